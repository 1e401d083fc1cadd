<!-- A copy's components and numbers, with its YAML beside them if that is asked for. All is saved as it is typed. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import { api, explain } from "../api/client";
  import type { Change, Draft, EditorProblem, Entry } from "../api/wire";
  import { route } from "../kit/route.svelte";
  import { labStateFor } from "../lab/state.svelte";
  import Builder from "./Builder.svelte";
  import Changes from "./Changes.svelte";
  import CodeEditor from "./CodeEditor.svelte";
  import { DraftEditor } from "./draftEditor.svelte";
  import EditorBar from "./EditorBar.svelte";
  import { Menus, setMenus } from "./forms/menus";
  import GameForm from "./GameForm.svelte";
  import Grid from "./grid/Grid.svelte";
  import { pending } from "./pending";
  import Problems from "./Problems.svelte";
  import type { Schema } from "./schema";
  import Versions from "./Versions.svelte";

  const { first }: { first: Draft } = $props();

  const TABS = ["Components", "Spreadsheet", "Game", "Changes", "Lab", "Versions"];

  const draft = new DraftEditor(untrack(() => first));
  const { id } = draft.saved;
  let schema = $state.raw<Schema>({});
  setMenus(new Menus(draft, () => schema));
  let code = $state<CodeEditor>();
  let tab = $state(TABS.find((name) => name === route.parts[2]) ?? "Components");
  let hasText = $state(route.parts[3] === "yaml" || !draft.saved.book);
  let chosen = $state.raw<Entry>();

  draft.edit(pending.get(id) ?? []);
  pending.delete(id);

  const game = $derived(draft.saved.book?.game);
  /** The schema has the model's own attributes among its keys, and names seats by their figures. */
  const declared = $derived(
    JSON.stringify([game?.ruleset, game?.attributes, game?.figures.map(({ name }) => name)]),
  );
  $effect(() => {
    if (!declared || !untrack(() => draft.saved.book)) return;
    api.gameSchema(id).then(
      (it) => (schema = it as Schema),
      (error: unknown) => (draft.notice = explain(error)),
    );
  });

  function open(name: string, withText = hasText): void {
    [tab, hasText] = [name, withText];
    route.note("edit", id, name, ...(withText ? ["yaml"] : []));
  }

  async function simulate(players: number): Promise<void> {
    open("Lab");
    await labStateFor(id).simulate(players);
  }

  function choose(entry: Entry | undefined): void {
    chosen = entry;
    const offset = entry && draft.typed.offsetOf([entry.section, entry.id]);
    if (offset !== undefined) code?.reveal(offset);
  }

  function follow(offset: number): void {
    const [section, id] = draft.typed.entryAt(offset);
    if (section && id) chosen = { section, id };
  }

  async function show(problem: EditorProblem, entry: Entry | undefined): Promise<void> {
    if (entry) open("Components");
    else open(tab, true);
    chosen = entry ?? chosen;
    await tick();
    code?.goTo(problem);
  }

  function apply(changes: Change[]): void {
    draft.edit(changes);
    open("Changes");
  }

  /** A box that is being typed in has the browser's own undo. */
  function shortcut(event: KeyboardEvent): void {
    const isTyping = (event.target as Element).closest("input, textarea, .cm-editor, dialog");
    if (isTyping || !(event.ctrlKey || event.metaKey) || !/^[yz]$/i.test(event.key)) return;
    event.preventDefault();
    draft.step(event.shiftKey || event.key === "y" ? "future" : "past");
  }
</script>

<svelte:window
  onbeforeunload={(event) => draft.isSaved || event.preventDefault()}
  onkeydown={shortcut}
/>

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
  <main>
    <div class="tabs">
      {#each TABS as name (name)}
        <button class="button quiet" aria-pressed={tab === name} onclick={() => open(name)}>
          {name}{name === "Changes" && draft.saved.upgrade ? " (upgrade)" : ""}
        </button>
      {/each}
      <span></span>
      <button
        class="button quiet"
        disabled={draft.history.past.length === 0}
        onclick={() => draft.step("past")}
      >
        Undo
      </button>
      <button
        class="button quiet"
        disabled={draft.history.future.length === 0}
        onclick={() => draft.step("future")}
      >
        Redo
      </button>
      <button class="button quiet" aria-pressed={hasText} onclick={() => open(tab, !hasText)}>
        YAML
      </button>
    </div>
    <div class={["panes", { both: hasText }]}>
      {#if hasText}<CodeEditor {draft} onmove={follow} bind:this={code} />{/if}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
      <section class={{ filled: tab === "Components" }} aria-label={tab} tabindex="0">
        {#if tab === "Components"}
          <Builder {draft} {chosen} onchoose={choose} />
        {:else if tab === "Game"}
          <GameForm />
        {:else if tab === "Changes"}
          <Changes {draft} />
        {:else if tab === "Versions"}
          <Versions {draft} />
        {:else if !draft.saved.book}
          <p class="soft">There is nothing here until the model has no errors.</p>
        {:else if tab === "Spreadsheet"}
          <Grid {draft} />
        {:else}
          {#await import("../lab/Lab.svelte") then { default: Lab }}
            <Lab
              key={id}
              book={draft.saved.book}
              prepared={(work) => draft.withSaved(work)}
              onapply={apply}
            />
          {/await}
        {/if}
      </section>
    </div>
    <Problems {draft} byLine={hasText} onpick={show} />
  </main>
</div>

<style>
  .page {
    display: grid;
    grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100dvh;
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
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  }

  .panes {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  .both {
    grid-template-columns: minmax(0, 1fr) minmax(24rem, 45%);
  }

  .tabs {
    display: flex;
    flex-wrap: wrap;
    border-bottom: 1px solid var(--line);
    background: var(--panel);
  }

  .tabs span {
    flex: 1;
  }

  .tabs .button {
    padding: 0 0.7rem;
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
    /* A report that grows must not push the view down. */
    overflow-anchor: none;
    overflow-wrap: anywhere;
    outline-offset: -3px;
  }

  .filled {
    grid-template-rows: minmax(0, 1fr);
    padding: 0;
  }

  @media (max-width: 800px) {
    .both {
      grid-template: minmax(0, 2fr) minmax(0, 3fr) / minmax(0, 1fr);
    }
  }
</style>
