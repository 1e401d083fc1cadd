<!-- The copy's errors and warnings, each by its line or by the component that it is in. -->
<script lang="ts">
  import type { EditorProblem, Entry } from "../api/wire";
  import type { DraftEditor } from "./draftEditor.svelte";
  import { labelOf, nameOf } from "./forms/labels";
  import { isSame } from "./shelves";

  interface Props {
    draft: DraftEditor;
    byLine: boolean;
    onpick: (problem: EditorProblem, entry: Entry | undefined) => void;
  }

  const { draft, byLine, onpick }: Props = $props();

  const entries = $derived(draft.shelves.flatMap((it) => it.entries));

  /** With the names that the forms have, in place of the YAML's paths and keys. */
  function inLabels(text: string): string {
    return text
      .replace(/`(\w+(?:\.\w+)+)`(?= has no)/, (_, path: string) =>
        path.split(".").length > 2 ? nameOf(draft.model, path.split(".")) : "it",
      )
      .replace(
        /(has no|add|give the card a|give it another|the step a|take out) `(\w+)(?:: …)?`/g,
        (_, lead: string, key: string) => `${lead} “${labelOf(key)}”`,
      );
  }

  function entryOf({ at }: EditorProblem): Entry | undefined {
    if (!at || byLine) return undefined;
    const before = draft.text.split("\n", at[0] - 1);
    const [section = "", id = ""] = draft.typed.entryAt(before.join("\n").length + at[1]);
    return entries.some((it) => isSame(it, { section, id })) ? { section, id } : undefined;
  }
</script>

{#if draft.saved.problems.length > 0}
  <ul aria-label="Problems">
    {#each draft.saved.problems as problem, nth (nth)}
      {const entry = $derived(entryOf(problem))}
      {const line = $derived(problem.at ? `Line ${problem.at[0]}:` : "")}
      <li>
        <button class={{ warning: problem.warning }} onclick={() => onpick(problem, entry)}>
          <strong>
            {entry ? `${nameOf(draft.model, [entry.section, entry.id])}:` : line}
            {entry ? inLabels(problem.message) : problem.message}
          </strong>
          <span class="soft">{entry ? inLabels(problem.hint ?? "") : problem.hint}</span>
        </button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    max-height: 22dvh;
    overflow-y: auto;
    border-top: 1px solid var(--danger-deep);
    background: var(--panel);
  }

  button {
    width: 100%;
    padding: 0.3rem 0.7rem;
    color: var(--danger);
    outline-offset: -3px;
    overflow-wrap: anywhere;
  }

  .warning {
    color: var(--gold);
  }
</style>
