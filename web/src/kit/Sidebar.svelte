<!-- A list of figures, the log and the tip: one above the other, or on a phone one at a time. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Narration } from "../api/wire";
  import Log from "./Log.svelte";
  import Tip from "./Tip.svelte";

  interface Props {
    folded: boolean;
    /** What the list's tab says. */
    name: string;
    hasList: boolean;
    log: (Narration & { kind: string })[];
    tip: string | null | undefined;
    children: Snippet;
  }

  const { folded, name, hasList, log, tip, children }: Props = $props();

  let showsLog = $state(false);
  /** A second press on a tab draws its panel up over the board. */
  let isTall = $state(false);
  let panel = $state<HTMLElement>();

  function press(isLog: boolean): void {
    if (showsLog === isLog) isTall = !isTall;
    showsLog = isLog;
  }
</script>

<svelte:window onclick={({ target }) => (isTall &&= !!panel?.contains(target as Node))} />

<div class={["sidebar", { folded }]}>
  {#if folded}
    <div class={["panel both", { tall: isTall }]} bind:this={panel}>
      <div class="tabs">
        {#each [false, true] as isLog (isLog)}
          <button aria-pressed={showsLog === isLog} onclick={() => press(isLog)}>
            {isLog ? "Log" : name}
          </button>
        {/each}
      </div>
      {#if showsLog || !hasList}<Log events={log} />{:else}{@render children()}{/if}
    </div>
  {:else}
    {#if hasList}<div class="panel list">{@render children()}</div>{/if}
    <div class="panel log"><Log events={log} /></div>
  {/if}
  <div class="tip"><Tip {tip} /></div>
</div>

<style>
  .sidebar {
    position: relative;
    display: flex;
    flex-direction: column;
    overflow: hidden;
    gap: 0.5rem;
    min-width: 0;
    min-height: 0;
  }

  .panel {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }

  .list {
    flex: none;
    max-height: 58%;
  }

  .log,
  .both {
    flex: 1;
  }

  .both {
    grid-template-columns: 4.4rem minmax(0, 1fr);
  }

  .tabs {
    display: grid;
    border-right: 1px solid var(--line);
  }

  .tabs button {
    color: var(--ink-soft);
    font-size: 0.9rem;
    text-align: center;
  }

  .tabs [aria-pressed="true"] {
    color: var(--gold);
    background: var(--panel-raised);
    box-shadow: 3px 0 0 var(--gold) inset;
    font-weight: 700;
  }

  .tabs [aria-pressed="true"]::after {
    content: "▲" / "";
    display: block;
    font-size: 0.6rem;
  }

  .tall .tabs [aria-pressed="true"]::after {
    content: "▼" / "";
  }

  .tall {
    position: absolute;
    inset: auto 0 0;
    z-index: 6;
    height: max(100%, 45dvh);
  }

  /* The tabs stay under the finger that drew the panel up. */
  .tall .tabs {
    grid-auto-rows: 2.75rem;
    align-content: end;
  }

  .sidebar div.tip:not(:has(:global(*))) {
    display: none;
  }

  .folded .tip {
    position: absolute;
    inset: auto 0 0;
    z-index: 5;
    display: grid;
    min-height: 100%;
  }

  /* A long tip reaches up over the board. */
  .folded {
    overflow: visible;
  }
</style>
