<!-- A list of steps, to add to, take from and reorder. -->
<script lang="ts">
  import { type Edit, setting } from "../edits";
  import type { Path } from "../values";
  import Menu from "./Menu.svelte";
  import { getMenus } from "./menus";
  import Press from "./Press.svelte";
  import Step from "./Step.svelte";
  import { newSteps } from "./steps";
  import { isBefore, placing } from "./targets";

  const { path }: { path: Path } = $props();

  const menus = getMenus();
  const value = $derived(menus.draft.get(path));
  /** One step may stand without a list. */
  const isAlone = $derived(value != null && !Array.isArray(value));
  const steps = $derived(isAlone ? [value] : ((value ?? []) as unknown[]));
  const offered = $derived(newSteps(menus, isBefore(menus, path)));

  function change(...edits: Edit[]): void {
    menus.reshape(path, Array.isArray(value) ? edits : [setting(path, steps), ...edits]);
  }

  function add(name: string): void {
    const step = offered.find((it) => it.value === name)?.step;
    change(...placing(menus, [...path, steps.length], step));
  }
</script>

{#if steps.length > 0}
  <ol>
    {#each steps, nth (nth)}
      <li>
        <Step path={isAlone ? path : [...path, nth]} />
        {#if steps.length > 1}
          <Press
            label="Move step {nth + 1} up"
            sign="↑"
            disabled={nth === 0}
            onclick={() => change({ kind: "swap", path: [...path, nth - 1] })}
          />
          <Press
            label="Move step {nth + 1} down"
            sign="↓"
            disabled={nth === steps.length - 1}
            onclick={() => change({ kind: "swap", path: [...path, nth] })}
          />
        {/if}
        <Press
          label="Remove step {nth + 1}"
          sign="×"
          onclick={() => change({ kind: "remove", path: [...path, nth] })}
        />
      </li>
    {/each}
  </ol>
{/if}
<Menu label="Add a step" isAction options={offered} onpick={add} />

<style>
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25rem;
  }

  li {
    display: flex;
    align-items: start;
    padding: 0.25rem 0.1rem 0.25rem 0.5rem;
    border-radius: var(--radius);
    background: rgb(255 226 160 / 6%);
  }
</style>
