<!-- The numbers that a sweep or a tuning may change, each found by its component's name. -->
<script lang="ts">
  import { api, explain } from "../api/client";
  import type { Book, Dial } from "../api/wire";
  import type { LabState, SweepRange } from "./state.svelte";

  const { lab, book }: { lab: LabState; book: Book } = $props();

  /** A sweep plays every value, so it starts with about so many. */
  const SWEPT = 9;

  const listId = $props.id();
  const isSweep = $derived(lab.form.kind === "sweep");
  const ranges = $derived(isSweep ? lab.form.ranges : lab.form.dials);
  let dials = $state.raw<Dial[]>();

  $effect(() => {
    if (!book) return;
    api.dials(lab.key).then(
      (it) => (dials = it),
      (error: unknown) => (lab.notice = explain(error)),
    );
  });

  function rangeOf({ name, setting, value, from, to, step }: Dial): SweepRange {
    if (!isSweep) return { name, setting, from, to, step };
    const stride = Math.max(1, Math.round(Math.abs(value) / 5));
    const first = Math.max(from, value - Math.floor(SWEPT / 2) * stride);
    return {
      name,
      setting,
      from: first,
      to: Math.min(to, first + (SWEPT - 1) * stride),
      step: stride,
    };
  }

  function type(range: SweepRange, typed: string): void {
    const dial = dials?.find(({ name, setting }) => name === typed || setting === typed);
    Object.assign(range, dial && rangeOf(dial), { name: typed, setting: dial?.setting ?? typed });
  }

  function add(): void {
    const unused = dials?.find(({ setting }) => ranges.every((it) => it.setting !== setting));
    ranges.push(
      isSweep && unused ? rangeOf(unused) : { name: "", setting: "", from: 1, to: 5, step: 1 },
    );
  }

  $effect(() => {
    if (dials && ranges.length === 0) add();
  });
</script>

<datalist id={listId}>
  {#each dials ?? [] as { name, value } (name)}<option value={name}>now {value}</option>{/each}
</datalist>
{#each ranges as range, nth (nth)}
  <div class="wide" role="group" aria-label={isSweep ? ["Across", "Up"][nth] : `Number ${nth + 1}`}>
    <label class="wide">
      A number to change
      <input
        class="field"
        required
        list={listId}
        placeholder="Type a card's or a figure's name"
        spellcheck="false"
        autocapitalize="off"
        value={range.name}
        oninput={({ currentTarget }) => type(range, currentTarget.value)}
      />
    </label>
    <label>From <input class="field" type="number" required bind:value={range.from} /></label>
    <label>To <input class="field" type="number" required bind:value={range.to} /></label>
    <label>
      Step <input class="field" type="number" required min="1" bind:value={range.step} />
    </label>
  </div>
{/each}
{#if !isSweep || ranges.length < 2}<button type="button" class="button" onclick={add}>
    Vary another
  </button>{/if}
{#if ranges.length > 1}<button type="button" class="button" onclick={() => ranges.pop()}>
    Drop the last
  </button>{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.3rem 0.5rem;
  }
</style>
