<!-- The reports that have been kept, each with the version of the model that it measured. -->
<script lang="ts">
  import type { ReportEntry } from "../api/wire";
  import { counted } from "../kit/format";
  import type { Bench } from "./bench.svelte";

  const { bench }: { bench: Bench } = $props();

  const clock = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

  function notes({ id, created, model, partial, problem }: ReportEntry): string {
    const state = problem
      ? "failed"
      : bench.list?.running.includes(id)
        ? "running"
        : partial && "partial";
    const version = model === bench.list?.model ? "today's model" : "an earlier model";
    return [clock.format(1000 * created), version, state].filter(Boolean).join(" · ");
  }
</script>

{#if bench.list?.reports.length}
  <details>
    <summary>{counted(bench.list.reports.length, "kept report")}</summary>
    <ul>
      {#each bench.list.reports as entry (entry.id)}
        <li>
          <button
            aria-current={bench.shown?.entry.id === entry.id}
            onclick={() => bench.show(entry.id)}
          >
            {entry.title}
            <small class="soft">{notes(entry)}</small>
          </button>
        </li>
      {/each}
    </ul>
  </details>
{/if}

<style>
  summary {
    padding: 0.5rem 0;
    color: var(--gold);
    cursor: pointer;
  }

  button {
    display: grid;
    width: 100%;
    padding: 0.4rem 0.6rem;
    border-left: 3px solid var(--line);
    overflow-wrap: anywhere;
  }

  button:hover,
  [aria-current="true"] {
    border-color: var(--gold);
    background: var(--panel-raised);
  }
</style>
