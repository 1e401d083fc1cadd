<!-- The components of one kind as a grid, and all of them out to a spreadsheet and back. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { api, explain } from "../../api/client";
  import type { EditPlan, Spreadsheet } from "../../api/wire";
  import type { DraftEditor } from "../draftEditor.svelte";
  import PlanDialog from "../PlanDialog.svelte";
  import Cells from "./Cells.svelte";
  import { latestFigures, type Measured } from "./figures";

  const { draft }: { draft: DraftEditor } = $props();

  const UNSHOWN = ["section", "id", "reads", "picture"];

  let sheet = $state.raw<Spreadsheet>({ columns: [], rows: [] });
  let measured = $state.raw<Measured>();
  let kind = $state("");
  let problems = $state.raw<string[]>([]);
  let importing = $state.raw<{ name: string; plan: EditPlan }>();
  let picker = $state<HTMLInputElement>();
  /** Cells are taken in the order that they were typed. */
  let queue = Promise.resolve();

  const all = $derived(
    sheet.rows.map((row) =>
      Object.fromEntries(sheet.columns.map((key, nth) => [key, row[nth] ?? ""])),
    ),
  );
  const shelves = $derived(
    draft.shelves.filter((it) => all.some(({ section }) => section === it.section)),
  );
  const shelf = $derived(shelves.find(({ name }) => name === kind) ?? shelves[0]);
  const rows = $derived(
    all.filter((row) =>
      shelf?.entries.some(({ section, id }) => section === row.section && id === row.id),
    ),
  );
  const columns = $derived(
    sheet.columns.filter(
      (key) => key === "flavour" || (!UNSHOWN.includes(key) && rows.some((row) => row[key])),
    ),
  );

  const fail = (error: unknown): void => void (problems = [explain(error)]);

  $effect(() => {
    const { id, revision } = draft.saved;
    const isLatest = (): boolean => revision === draft.saved.revision;
    api.sheet(id).then((it) => isLatest() && (sheet = it), fail);
    untrack(() => latestFigures(id, measured)).then((it) => isLatest() && (measured = it), fail);
  });

  function edit(keys: string[], typed: { id: string; cells: string[] }[]): void {
    const { section = "cards", entries = [] } = shelf ?? {};
    const kept = (id: string, key: string): string =>
      rows.find((row) => row.id === id)?.[key] ?? "";
    // A new row takes what all of its kind have from the last of them.
    const usual = columns.filter(
      (key) => !["name", "emblem", ...keys].includes(key) && rows.every((row) => row[key]),
    );
    const lines = typed.map(({ id, cells }) => [
      section,
      id,
      ...keys.map((key, nth) => cells[nth] ?? kept(id, key)),
      ...usual.map((key) => kept(id || (rows.at(-1)?.id ?? ""), key)),
    ]);
    const name = typed.length === 1 && !typed[0]?.id && keys.length === 1 && typed[0]?.cells[0];
    const request = name
      ? { add: { section, name, among: entries.map(({ id }) => id) } }
      : { cells: [["section", "id", ...keys, ...usual], ...lines] };
    queue = queue
      .then(async () => {
        const plan = await draft.plan(request);
        problems = plan.problems;
        if (problems.length === 0) draft.edit(plan.changes);
        await draft.save();
      })
      .catch(fail);
  }

  async function read({ currentTarget }: { currentTarget: HTMLInputElement }): Promise<void> {
    const file = currentTarget.files?.[0];
    if (!file) return;
    problems = [];
    await draft.plan(file).then((plan) => (importing = { name: file.name, plan }), fail);
    currentTarget.value = "";
  }

  function apply({ changes }: EditPlan): void {
    draft.edit(changes);
    importing = undefined;
  }
</script>

<div class="bar">
  <select
    class="button"
    aria-label="Kind"
    value={shelf?.name}
    onchange={({ currentTarget }) => (kind = currentTarget.value)}
  >
    {#each shelves as { name } (name)}<option>{name}</option>{/each}
  </select>
  {#each ["csv", "xlsx"] as format (format)}
    <button
      class="button"
      onclick={() => draft.withSaved(() => api.saveSheet(draft.saved.id, format), false)}
    >
      Save {format.toUpperCase()}
    </button>
  {/each}
  <button class="button" onclick={() => picker?.click()}>Import a spreadsheet</button>
  <input type="file" hidden aria-label="File to import" bind:this={picker} onchange={read} />
  <p class="soft">
    {#if !measured}Press Simulate, and the lab's figures appear beside each.
    {:else}The figures in blue are from the lab's latest report{measured.isOfThisModel
        ? ""
        : ", of an earlier version"}.{/if}
  </p>
</div>
{#if problems.length > 0}<p class="problem" role="alert">
    Not changed. {problems.slice(0, 5).join("; ")}
  </p>{/if}
<div class="cells">
  {#key shelf?.name}<Cells
      {rows}
      {columns}
      measured={measured?.sections ?? []}
      onedit={edit}
    />{/key}
</div>

{#if importing}
  <PlanDialog
    title="Import {importing.name}"
    action="Make these changes"
    plan={importing.plan}
    onapply={apply}
    onclose={() => (importing = undefined)}
  />
{/if}

<style>
  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4rem;
  }

  .problem {
    color: var(--danger);
  }

  .cells {
    max-height: calc(100dvh - 12rem);
    overflow: auto;
  }
</style>
