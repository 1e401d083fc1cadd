<!-- What a sweep varies, and the win rate that it looks for. -->
<script lang="ts">
  import type { NumberInfo } from "../api/wire";
  import type { LabState, SweepRange } from "./state.svelte";

  const { lab, numbers }: { lab: LabState; numbers: NumberInfo[] } = $props();

  const { form } = $derived(lab);
  const params = $derived(numbers.filter(({ bounds }) => bounds));
  const listId = $props.id();

  /** About nine points around a parameter's own value. */
  function around(name: string): SweepRange | undefined {
    const { value, bounds } = params.find(({ id }) => id === name) ?? {};
    if (!bounds) return undefined;
    const step = Math.max(1, Math.round(Math.abs(Number(value)) / 5));
    const from = Math.max(bounds[0], Number(value) - 4 * step);
    return { name, from, to: Math.min(bounds[1], from + 8 * step), step };
  }

  function add(): void {
    const unused = params.find(({ id }) => form.ranges.every(({ name }) => name !== id));
    form.ranges.push(around(unused?.id ?? "") ?? { name: "", from: 1, to: 5, step: 1 });
  }

  $effect(() => {
    if (form.ranges.length === 0) add();
  });
</script>

<datalist id={listId}>
  {#each params as { id, about } (id)}<option value={id}>{about}</option>{/each}
</datalist>
{#each form.ranges as range, nth (nth)}
  <div class="wide" role="group" aria-label={nth === 0 ? "Across" : "Up"}>
    <label class="wide">
      Parameter, or a path into the model
      <input
        class="field"
        required
        list={listId}
        spellcheck="false"
        autocapitalize="off"
        bind:value={range.name}
        oninput={({ currentTarget }) => Object.assign(range, around(currentTarget.value))}
      />
    </label>
    <label>From <input class="field" type="number" required bind:value={range.from} /></label>
    <label>To <input class="field" type="number" required bind:value={range.to} /></label>
    <label>
      Step <input class="field" type="number" required min="1" bind:value={range.step} />
    </label>
  </div>
{/each}
<label>
  Target, in % <input
    class="field"
    type="number"
    min="0"
    max="100"
    step="any"
    bind:value={form.target}
  />
</label>
<button
  type="button"
  class="button"
  onclick={() => (form.ranges.length < 2 ? add() : form.ranges.pop())}
>
  {form.ranges.length < 2 ? "Vary another" : "Vary only one"}
</button>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.3rem 0.5rem;
  }
</style>
