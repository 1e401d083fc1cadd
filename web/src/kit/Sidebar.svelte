<!-- A list of figures and the log: one above the other, or on a small screen one at a time. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Narration } from "../api/wire";
  import Log from "./Log.svelte";
  import { layout } from "./screen";

  interface Props {
    /** What the list's tab says. */
    name: string;
    hasList: boolean;
    log: (Narration & { kind: string })[];
    /** What stands beside the tabs where there is room for only one row. */
    brief?: Snippet;
    children?: Snippet;
  }

  const { name, hasList, log, brief, children }: Props = $props();

  /** In pixels, the least that has room for one tab above the other. */
  const TWO_TABS = 90;

  let showsLog = $state(false);
  /** A second press on a tab draws its panel up over the board. In one row, the first does. */
  let isTall = $state(false);
  let panel = $state<HTMLElement>();
  let height = $state(0);
  const isOneRow = $derived(height < TWO_TABS);

  function press(isLog: boolean): void {
    isTall = showsLog === isLog ? !isTall : isTall || isOneRow;
    showsLog = isLog;
  }
</script>

<svelte:window onclick={({ target }) => (isTall &&= !!panel?.contains(target as Node))} />

<div class="sidebar" bind:clientHeight={height}>
  {#if layout.isNarrow}
    <div class={["panel both", { tall: isTall, row: isOneRow }]} bind:this={panel}>
      <div class="tabs">
        {#each hasList ? [false, true] : [true] as isLog (isLog)}
          {const isShown = $derived((showsLog || !hasList) === isLog && (isTall || !isOneRow))}
          <button aria-pressed={isShown} data-repeats onclick={() => press(isLog)}>
            {isLog ? "Log" : name}
          </button>
        {/each}
      </div>
      {#if isOneRow}
        <div class="brief">
          {#if brief}{@render brief()}{:else}<p class="soft">{log.at(-1)?.text}</p>{/if}
        </div>
      {/if}
      {#if isTall || !isOneRow}
        <div class="shown">
          {#if showsLog || !hasList}<Log events={log} />{:else}{@render children?.()}{/if}
        </div>
      {/if}
    </div>
  {:else}
    {#if hasList}<div class="panel list">{@render children?.()}</div>{/if}
    <div class="panel log"><Log events={log} /></div>
  {/if}
</div>

<style>
  .sidebar {
    position: relative;
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    gap: 0.5rem;
    min-width: 0;
    min-height: 0;
  }

  .panel,
  .shown {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }

  .list {
    flex: 0 1 auto;
  }

  .log {
    flex: 1 0 4.5rem;
  }

  .both {
    position: absolute;
    inset: 0;
    grid-template: "tabs shown" minmax(0, 1fr) / 3.9rem minmax(0, 1fr);
  }

  .row {
    grid-template: "shown shown" minmax(0, 1fr) "tabs brief" 44px / auto minmax(0, 1fr);
  }

  .shown {
    grid-area: shown;
  }

  .brief {
    display: flex;
    grid-area: brief;
    align-items: center;
    min-width: 0;
    overflow: hidden;
  }

  .brief p {
    padding: 0 0.4rem;
    font-size: 0.86rem;
    line-height: 1.05;
  }

  .tabs {
    display: grid;
    grid-area: tabs;
    border-right: 1px solid var(--line);
  }

  .row .tabs {
    grid-auto-flow: column;
  }

  .tabs button {
    min-width: 44px;
    padding: 0 0.25rem;
    color: var(--ink-soft);
    font-size: 0.86rem;
    text-align: center;
  }

  .tabs [aria-pressed="true"] {
    color: var(--gold);
    background: var(--panel-raised);
    font-weight: 700;
  }

  .row .tabs button::after,
  .tabs [aria-pressed="true"]::after {
    content: "▲" / "";
    display: block;
    font-size: 0.6rem;
  }

  .panel.tall .tabs [aria-pressed="true"]::after {
    content: "▼" / "";
  }

  .tall {
    top: auto;
    z-index: 6;
    height: max(100%, 45dvh);
  }

  /* The tabs stay under the finger that drew the panel up. */
  .tall .tabs {
    grid-auto-rows: 44px;
    align-content: end;
  }

  :global(.sideways) .tall {
    position: fixed;
    inset: var(--bar) env(safe-area-inset-right) env(safe-area-inset-bottom) 50%;
    height: auto;
  }
</style>
