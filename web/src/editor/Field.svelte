<!-- One value of the model, as a box to type in or tick. -->
<script lang="ts">
  interface Props {
    label: string;
    about?: string;
    value: unknown;
    min?: number;
    max?: number;
    /** The names of its values, from `min` up. */
    options?: string[];
    isText?: boolean;
    onchange: (value: unknown) => void;
  }

  const { label, about, value, min, max, options, isText = false, onchange }: Props = $props();

  function enter({ currentTarget: box }: { currentTarget: HTMLInputElement }): void {
    if (isText) onchange(box.value);
    else if (Number.isFinite(box.valueAsNumber)) onchange(box.valueAsNumber);
  }
</script>

<label class={{ wide: isText || options }}>
  <span>
    {label}{#if about}<small class="soft">{about}</small>{/if}
  </span>
  {#if typeof value === "boolean"}
    <input type="checkbox" checked={value} onchange={() => onchange(!value)} />
  {:else if options}
    <select
      class="field"
      value={Number(value)}
      onchange={(event) => onchange(Number(event.currentTarget.value))}
    >
      {#each options as name, nth (nth)}<option value={(min ?? 0) + nth}>{name}</option>{/each}
    </select>
  {:else}
    <input
      class="field"
      type={isText ? "text" : "number"}
      value={isText ? value : Number(value)}
      {min}
      {max}
      oninput={enter}
    />
  {/if}
</label>

<style>
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 5rem;
    align-items: center;
    gap: 0.6rem;
    min-height: 2.1rem;
  }

  .wide {
    grid-template-columns: auto minmax(0, 1fr);
  }

  small {
    display: block;
  }

  .field {
    min-height: 2.1rem;
  }

  [type="checkbox"] {
    width: 1.5rem;
    height: 1.5rem;
  }
</style>
