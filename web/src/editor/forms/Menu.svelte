<!-- A choice among values, or a button that opens on things to add. -->
<script lang="ts">
  import { titled } from "./labels";
  import type { Option } from "./menus";

  interface Props {
    label: string;
    options: Option[];
    value?: unknown;
    isAction?: boolean;
    onpick: (value: string) => void;
  }

  const { label, options, value, isAction = false, onpick }: Props = $props();

  const now = $derived(String((value as string | number | null) ?? ""));
  const groups = $derived([...new Set(options.map(({ group }) => group))]);

  function pick({ currentTarget: menu }: { currentTarget: HTMLSelectElement }): void {
    const picked = menu.value;
    if (isAction) menu.value = "";
    onpick(picked);
  }
</script>

{#snippet some(group: string | undefined)}
  {#each options.filter((it) => it.group === group) as option (option.value)}<option
      value={option.value}
    >
      {option.text}
    </option>{/each}
{/snippet}

<select class={["field", { action: isAction }]} aria-label={label} value={now} onchange={pick}>
  {#if options.every((it) => it.value !== now)}
    <option value={now} disabled={isAction}>{isAction ? `+ ${label}` : titled(now)}</option>
  {/if}
  {#each groups as group (group ?? "")}
    {#if group}<optgroup label={group}>{@render some(group)}</optgroup>
    {:else}{@render some(group)}{/if}
  {/each}
</select>

<style>
  .field {
    width: auto;
    max-width: 100%;
    min-height: 2.1rem;
    field-sizing: content;
  }

  .action {
    justify-self: start;
    max-width: 11rem;
    border-style: dashed;
    color: var(--ink-soft);
    background-color: transparent;
  }
</style>
