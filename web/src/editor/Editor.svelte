<!-- A copy's YAML beside the forms that change it. Both are saved as they are typed. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Draft } from "../api/wire";
  import { route } from "../kit/route.svelte";
  import { labStateFor } from "../lab/state.svelte";
  import Changes from "./Changes.svelte";
  import CodeEditor from "./CodeEditor.svelte";
  import { DraftEditor } from "./draftEditor.svelte";
  import EditorBar from "./EditorBar.svelte";
  import Params from "./Params.svelte";
  import Parts from "./Parts.svelte";
  import Versions from "./Versions.svelte";

  const { first }: { first: Draft } = $props();

  const TABS = ["Components", "Parameters", "Changes", "Lab", "Versions"];

  const draft = new DraftEditor(untrack(() => first));
  let code = $state<CodeEditor>();
  let tab = $state(TABS.find((name) => name === route.parts[2]) ?? TABS[0]);
  /** A section and an id. */
  let chosen = $state.raw<string[]>([]);

  function open(name: string): void {
    tab = name;
    route.note("edit", draft.saved.id, name);
  }

  async function simulate(players: number): Promise<void> {
    open("Lab");
    await labStateFor(draft.saved.id).run({ kind: "sim", players });
  }

  function choose(entry: string[]): void {
    chosen = entry;
    const offset = draft.typed.offsetOf(entry);
    if (offset !== undefined) code?.reveal(offset);
  }

  function follow(offset: number): void {
    const entry = draft.typed.entryAt(offset);
    const items = draft.saved.book?.rules.groups.flatMap(({ items }) => items);
    if (entry.length === 2 && items?.some(({ section }) => section === entry[0])) chosen = entry;
  }
</script>

<svelte:window onbeforeunload={(event) => draft.isSaved || event.preventDefault()} />

<div class="page">
  <EditorBar {draft} onsimulate={simulate} />
  <div class="alerts" role="alert">
    {#if draft.conflict}
      <p>This copy has been changed in another tab. Whichever you leave is kept under Versions.</p>
      <button class="button" onclick={() => draft.resolve("mine")}>Keep mine</button>
      <button class="button" onclick={() => draft.resolve("theirs")}> Take the other tab's </button>
    {:else if draft.notice}
      <p>{draft.notice}</p>
    {/if}
  </div>
  <main class={{ measuring: tab === "Lab" }}>
    <div class="text">
      <CodeEditor {draft} onmove={follow} bind:this={code} />
      {#if draft.saved.problems.length > 0}
        <ul aria-label="Problems">
          {#each draft.saved.problems as problem, nth (nth)}
            <li>
              <button class={{ warning: problem.warning }} onclick={() => code?.goTo(problem)}>
                <strong>{problem.at ? `Line ${problem.at[0]}:` : ""} {problem.message}</strong>
                <span class="soft">{problem.hint}</span>
              </button>
            </li>
          {/each}
        </ul>
      {/if}
    </div>
    <div class="forms">
      <div class="tabs">
        {#each TABS as name (name)}
          <button class="button quiet" aria-pressed={tab === name} onclick={() => open(name)}>
            {name}{name === "Changes" && draft.saved.upgrade ? " (upgrade)" : ""}
          </button>
        {/each}
      </div>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
      <section aria-label={tab} tabindex="0">
        {#if tab === "Components"}
          <Parts {draft} {chosen} onchoose={choose} />
        {:else if tab === "Parameters"}
          <Params {draft} />
        {:else if tab === "Changes"}
          <Changes {draft} />
        {:else if tab === "Lab"}
          {#await import("../lab/Lab.svelte") then { default: Lab }}
            {#if draft.saved.book}
              <Lab
                key={draft.saved.id}
                book={draft.saved.book}
                prepared={(work) => draft.withSaved(work)}
              />
            {:else}
              <p class="soft">There is nothing to measure until the model has no errors.</p>
            {/if}
          {/await}
        {:else}
          <Versions {draft} />
        {/if}
      </section>
    </div>
  </main>
</div>

<style>
  .page {
    display: grid;
    grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100dvh;
    /* A report that grows must not push the view down to the text below it. */
    overflow-anchor: none;
  }

  .alerts:has(p) {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.6rem;
    padding: 0.4rem 0.8rem;
    background: #55231a;
  }

  main {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(24rem, 40%);
  }

  .measuring {
    grid-template-columns: minmax(0, 1fr) minmax(24rem, 55%);
  }

  .text {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }

  ul {
    max-height: 22dvh;
    overflow-y: auto;
    border-top: 1px solid var(--danger-deep);
    background: var(--panel);
  }

  li button {
    width: 100%;
    padding: 0.3rem 0.7rem;
    color: var(--danger);
    outline-offset: -3px;
    overflow-wrap: anywhere;
  }

  li .warning {
    color: var(--gold);
  }

  .forms {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    border-left: 1px solid var(--line);
    background: var(--panel);
  }

  .tabs {
    display: flex;
    overflow-x: auto;
    border-bottom: 1px solid var(--line);
  }

  .tabs .button {
    flex: 1 0 auto;
    padding: 0 0.4rem;
    border-radius: 0;
    outline-offset: -3px;
  }

  .tabs .button[aria-pressed="true"] {
    box-shadow: 0 -3px 0 var(--gold) inset;
  }

  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.8rem;
    padding: 0.8rem;
    overflow-y: auto;
    overflow-wrap: anywhere;
    outline-offset: -3px;
  }

  @media (max-width: 800px) {
    .page {
      height: auto;
    }

    main,
    .measuring {
      grid-template: auto 70dvh / minmax(0, 1fr);
    }

    .forms {
      order: -1;
    }
  }
</style>
