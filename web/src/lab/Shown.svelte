<!-- The report on show: how far its run has got, and what can be done with it. -->
<script lang="ts">
  import type { Change, Progress, ReportView } from "../api/wire";
  import { counted } from "../kit/format";
  import { route } from "../kit/route.svelte";
  import type { LabState } from "./state.svelte";
  import Findings from "./Findings.svelte";

  const {
    lab,
    report,
    onapply,
  }: { lab: LabState; report: ReportView; onapply: (changes: Change[]) => void } = $props();

  const { entry, page, progress } = $derived(report);
  let deleting = $state<number>();

  function duration(seconds: number): string {
    if (seconds < 90) return counted(Math.ceil(seconds), "second");
    return seconds < 5400
      ? counted(Math.round(seconds / 60), "minute")
      : counted(Math.round(seconds / 3600), "hour");
  }

  function howFar({ done, all, seconds_left, practising, waiting }: Progress): string {
    if (waiting) return "Waiting for another run to end";
    const games = `${done.toLocaleString("en")} of ${all.toLocaleString("en")} games`;
    const stage = practising ? "The bots are practising" : "Partial";
    return `${stage}: ${games}${seconds_left === null ? "" : `, about ${duration(seconds_left)} left`}`;
  }
</script>

{#snippet status()}
  {#if progress}
    <div class="bar">
      <label>
        <progress value={progress.done} max={progress.all}></progress>
        {howFar(progress)}
      </label>
      <button class="button" onclick={() => lab.cancel(entry.id)}>Cancel</button>
    </div>
  {:else}
    <div class="bar">
      {#if page.changes && lab.list?.model === entry.model}
        <button class="button primary" onclick={() => onapply(page.changes ?? [])}>Apply</button>
      {/if}
      {#each entry.problem ? [] : ["html", "csv", "json"] as format (format)}
        <button class="button quiet" onclick={() => lab.save(entry.id, format)}>
          Save {format.toUpperCase()}
        </button>
      {/each}
      {#if deleting === entry.id}
        <button class="button" onclick={() => lab.remove(entry.id)}>Delete for good</button>
        <button class="button quiet" onclick={() => (deleting = undefined)}>Keep</button>
      {:else}
        <button class="button quiet" onclick={() => (deleting = entry.id)}>Delete</button>
      {/if}
    </div>
    {#if entry.problem}
      <p class="warning" role="alert">The run failed: {entry.problem}</p>
    {:else if page.partial}
      <p class="warning">{page.partial}</p>
    {/if}
  {/if}
  {#if lab.list && lab.list.model !== entry.model}
    <p class="warning">
      The model has changed since. This report and its games are of the earlier one.
    </p>
  {/if}
{/snippet}

{#key entry.id}
  <Findings
    {page}
    {status}
    onwatch={(example) => lab.busy || lab.watch(entry.id, example)}
    pairLink={(game) => route.linkTo("pair", String(entry.id), String(game))}
  />
{/key}

<style>
  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.8rem;
  }

  .quiet {
    padding: 0;
  }

  label {
    display: grid;
    flex: 1;
  }

  progress {
    width: 100%;
    height: 0.5rem;
    overflow: hidden;
    border: 0;
    border-radius: 0.25rem;
    background: var(--line);
    appearance: none;
  }

  progress::-webkit-progress-bar {
    background: none;
  }

  /* Apart, since a browser drops a whole rule for a selector that it does not know. */
  progress::-webkit-progress-value {
    background: var(--gold);
  }

  progress::-moz-progress-bar {
    background: var(--gold);
  }

  .warning {
    color: var(--danger);
  }
</style>
