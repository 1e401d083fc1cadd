<!-- The reports that have been kept, each with the version of the model that it measured. -->
<script lang="ts">
  import type { ReportEntry } from "../api/wire";
  import { counted } from "../kit/format";
  import type { LabState } from "./state.svelte";

  const { lab }: { lab: LabState } = $props();

  const clock = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

  function notes({ id, created, model, partial, problem }: ReportEntry): string {
    const state = problem
      ? "failed"
      : lab.list?.running.includes(id)
        ? "running"
        : partial && "partial";
    const version = model === lab.list?.model ? "today's model" : "an earlier model";
    return [clock.format(1000 * created), version, state].filter(Boolean).join(" · ");
  }
</script>

{#if lab.list?.reports.length}
  <details>
    <summary>{counted(lab.list.reports.length, "kept report")}</summary>
    <ul>
      {#each lab.list.reports as entry (entry.id)}
        <li>
          <button
            aria-current={lab.shown?.entry.id === entry.id}
            onclick={() => lab.show(entry.id)}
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
