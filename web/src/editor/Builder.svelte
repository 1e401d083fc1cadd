<!-- The gallery, the form of the component that is chosen in it, and New, Duplicate and Delete. -->
<script lang="ts">
  import { explain } from "../api/client";
  import type { EditPlan, EditRequest, Entry } from "../api/wire";
  import Dialog from "../kit/Dialog.svelte";
  import type { DraftEditor } from "./draftEditor.svelte";
  import { nameOf } from "./forms/labels";
  import Gallery from "./Gallery.svelte";
  import Part from "./Part.svelte";
  import PlanDialog from "./PlanDialog.svelte";
  import { isSame, type Shelf } from "./shelves";

  interface Props {
    draft: DraftEditor;
    chosen: Entry | undefined;
    onchoose: (entry: Entry | undefined) => void;
  }

  const { draft, chosen, onchoose }: Props = $props();

  const shelves = $derived(draft.shelves);
  const entry = $derived(
    shelves.flatMap(({ entries }) => entries).find((it) => isSame(it, chosen)),
  );
  const name = $derived(entry ? nameOf(draft.model, [entry.section, entry.id]) : "");

  let adding = $state.raw<Shelf>();
  let newName = $state("");
  /** The id of the one that it starts as. With none, it is the plainest. */
  let like = $state("");
  let deleting = $state.raw<EditPlan>();
  let latest = $state.raw<EditPlan>();
  let isBusy = false;

  async function plan(request: EditRequest, then: (plan: EditPlan) => void): Promise<void> {
    if (isBusy) return;
    isBusy = true;
    await draft.plan(request).then(then, (error: unknown) => (draft.notice = explain(error)));
    [isBusy, adding] = [false, undefined];
  }

  /** One that still lacks something is made all the same, and its errors say what. */
  function apply(made: EditPlan): void {
    draft.edit(made.changes);
    void draft.save();
    [latest, deleting] = [made, undefined];
    onchoose(made.added ?? undefined);
  }

  function add(event: Event, { section, entries }: Shelf): void {
    event.preventDefault();
    void plan(
      { add: { section, name: newName, among: like ? [like] : entries.map(({ id }) => id) } },
      apply,
    );
  }
</script>

<div class="frame">
  <div class={["builder", { open: entry }]}>
    <div class="gallery">
      <Gallery
        {draft}
        {shelves}
        {chosen}
        {onchoose}
        onnew={(shelf) => ([adding, newName, like] = [shelf, "", ""])}
      />
    </div>
    {#if entry && chosen}
      {#key `${entry.section}.${entry.id}`}
        <div class="form" role="group" aria-label="Component">
          <div class="bar">
            <h2 class="clipped">{name}</h2>
            <button
              class="button"
              onclick={({ detail }) => detail > 1 || plan({ duplicate: chosen }, apply)}
            >
              Duplicate
            </button>
            <button
              class="button"
              onclick={() => plan({ delete: chosen }, (it) => (deleting = it))}
            >
              Delete
            </button>
            <button class="button quiet" onclick={() => onchoose(undefined)}>Close</button>
          </div>
          {#if isSame(latest?.added ?? undefined, entry) && latest?.notes.length}
            <p class="notes">{latest.notes.join(" ")}</p>
          {/if}
          <Part {entry} />
        </div>
      {/key}
    {/if}
  </div>
</div>

{#if adding}
  {const shelf = $derived(adding)}
  <Dialog title="New in {shelf.name}" onclose={() => (adding = undefined)}>
    <form id="naming" onsubmit={(event) => add(event, shelf)}>
      <label>
        Its name
        <input
          class="field"
          required
          pattern=".*\S.*"
          bind:value={newName}
          {@attach (box) => void requestAnimationFrame(() => box.focus())}
        />
      </label>
      {#if shelf.entries.length > 1}
        <label>
          It starts like
          <select class="field" bind:value={like}>
            <option value="">The plainest of them</option>
            {#each shelf.entries as { section, id } (id)}<option value={id}>
                {nameOf(draft.model, [section, id])}
              </option>{/each}
          </select>
        </label>
      {/if}
    </form>
    {#snippet actions()}
      <button class="button" onclick={() => (adding = undefined)}>Cancel</button>
      <button class="button primary" form="naming">Make it</button>
    {/snippet}
  </Dialog>
{:else if deleting}
  <PlanDialog
    title="Delete {name}?"
    action="Delete it"
    plan={deleting}
    onapply={apply}
    onclose={() => (deleting = undefined)}
  />
{/if}

<style>
  .frame {
    height: 100%;
    container-type: inline-size;
  }

  .builder {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }

  .open {
    grid-template-columns: minmax(0, 1fr) 36rem;
  }

  .gallery,
  .form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.6rem;
    padding: 0.8rem;
    overflow-y: auto;
  }

  .form {
    border-left: 1px solid var(--line);
    background: var(--panel);
  }

  .bar {
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }

  h2 {
    flex: 1;
    font-size: 1.1rem;
  }

  form {
    display: grid;
    gap: 0.6rem;
    text-align: left;
  }

  .notes {
    color: var(--good);
  }

  @container (width < 56rem) {
    .open {
      grid-template-columns: minmax(0, 1fr);
    }

    .open .gallery {
      display: none;
    }
  }
</style>
