<!-- A box to type a value in. While it has the focus it shows what was typed, whatever the model has. -->
<script lang="ts">
  interface Props {
    label: string;
    value: unknown;
    /** Digits stay text. */
    isText?: boolean;
    /** Only a whole number is passed on. */
    isWhole?: boolean;
    /** It stands in a sentence, and is as wide as its text. */
    isInline?: boolean;
    onchange: (value: string | number) => void;
    /** Without it, a box that is left empty gets its value back. */
    onclear?: () => void;
  }

  const { label, value, isText, isWhole, isInline, onchange, onclear }: Props = $props();

  let typing = $state<string>();
  const text = $derived(typing ?? String((value as string | number | null) ?? ""));

  function enter(typed: string): void {
    typing = typed;
    const isNumber = /^-?\d{1,15}$/.test(typed.trim());
    if (typed.trim() === "") onclear?.();
    else if (isNumber && !isText) onchange(Number(typed));
    else if (!isWhole) onchange(typed.trim());
  }
</script>

<input
  class={["field", { inline: isInline }]}
  aria-label={label}
  spellcheck={!!isText}
  autocapitalize={isText ? undefined : "off"}
  style:--letters={text.length}
  value={text}
  oninput={({ currentTarget }) => enter(currentTarget.value)}
  onblur={() => (typing = undefined)}
/>

<style>
  .field {
    min-height: 2.1rem;
  }

  .inline {
    width: min(100%, max(3rem, var(--letters) * 0.55em + 1.6rem));
  }
</style>
