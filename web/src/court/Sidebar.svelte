<!-- The enemies and the log: one above the other, or on a phone one at a time. -->
<script lang="ts">
  import Log from "../kit/Log.svelte";
  import Tip from "../kit/Tip.svelte";
  import { useCourt } from "./court.svelte";
  import Enemies from "./Enemies.svelte";

  const { folded }: { folded: boolean } = $props();

  const court = useCourt();
  const { session } = court;

  let showsLog = $state(false);
</script>

<div class={["sidebar", { folded }]}>
  {#if folded}
    <div class="panel both">
      <div class="tabs">
        <button aria-pressed={!showsLog} onclick={() => (showsLog = false)}>Enemies</button>
        <button aria-pressed={showsLog} onclick={() => (showsLog = true)}>Log</button>
      </div>
      {#if showsLog}<Log events={session.log} />{:else}<Enemies />{/if}
    </div>
  {:else}
    {#if court.enemies.length > 0}<div class="panel enemies"><Enemies /></div>{/if}
    <div class="panel log"><Log events={session.log} /></div>
  {/if}
  <div class="tip"><Tip tip={session.position.ask?.tip} /></div>
</div>

<style>
  .sidebar {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    min-width: 0;
    min-height: 0;
  }

  .panel {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }

  .enemies {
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

  .tip:not(:has(*)) {
    display: none;
  }

  .folded .tip {
    position: absolute;
    inset: 0;
    display: grid;
    overflow-y: auto;
  }
</style>
