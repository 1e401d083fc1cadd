<!-- One component: how it will look, and a form for its numbers. -->
<script lang="ts">
  import Emblem from "../kit/Emblem.svelte";
  import CardFace from "../rules/CardFace.svelte";
  import Group from "../rules/Group.svelte";
  import type { DraftEditor } from "./draftEditor.svelte";
  import { duplicate } from "./duplicate";
  import EmblemPicker from "./EmblemPicker.svelte";
  import Field from "./Field.svelte";
  import { componentFields, titled } from "./fields";
  import Painter from "./Painter.svelte";
  import { getIn, isRecord, keysIn, type Path } from "./values";

  interface Props {
    draft: DraftEditor;
    /** A section and an id. */
    chosen: string[];
    onchoose: (entry: string[]) => void;
  }

  const { draft, chosen, onchoose }: Props = $props();

  const book = $derived(draft.saved.book);
  const groups = $derived(book?.rules.groups ?? []);
  const items = $derived(groups.flatMap((group) => group.items.map((item) => ({ group, item }))));
  const sections = $derived([
    ...new Set(["cards", ...items.flatMap(({ item }) => item.section ?? [])]),
  ]);
  const entries = $derived(
    sections.flatMap((section) => keysIn(draft.model, [section]).map((id) => [section, id])),
  );
  /** What an expansion adds or changes. It is listed first. */
  const own = $derived(
    getIn(draft.typed.values, ["extends"])
      ? entries.filter((it) => getIn(draft.typed.values, it) !== undefined)
      : [],
  );
  const lists = $derived(
    [
      { title: "In this expansion", list: own },
      ...sections.map((section) => ({
        title: titled(section),
        list: entries.filter((it) => it[0] === section && !own.includes(it)),
      })),
    ].filter(({ list }) => list.length > 0),
  );
  const entry = $derived(chosen.length > 0 ? chosen : (own[0] ?? entries[0] ?? []));
  const [section, id = ""] = $derived(entry);
  const shown = $derived(items.find(({ item }) => item.section === section && item.id === id));
  const map = $derived(draft.typed.get([...entry, "map"]));
  const emblem = $derived(draft.typed.get([...entry, "emblem"]));

  let picking = $state(false);

  function nameOf(entry: Path): string {
    const name = draft.typed.get([...entry, "name"]);
    return typeof name === "string" || typeof name === "number"
      ? String(name)
      : titled(String(entry[1]));
  }
</script>

{#if entries.length === 0}
  <p class="soft">The components appear here once the model can be read.</p>
{:else}
  <select
    class="button"
    aria-label="Component"
    value={entry.join(".")}
    onchange={({ currentTarget }) => onchoose(currentTarget.value.split("."))}
  >
    {#each lists as { title, list } (title)}
      <optgroup label={title}>
        {#each list as each (each.join("."))}
          <option value={each.join(".")}>
            {nameOf(each)}{list === own ? ` (${each[0]})` : ""}
          </option>
        {/each}
      </optgroup>
    {/each}
  </select>

  {#if shown?.item.map && typeof map === "string"}
    <Painter
      {map}
      printed={shown.item.map}
      onpaint={(painted) => draft.set([...entry, "map"], painted)}
    />
  {/if}

  <div class="part">
    {#if book && shown && !shown.item.map}
      <div class={["preview", shown.group.make]} role="group" aria-label="As it will look">
        {#if shown.group.make === "cards"}
          <CardFace game={book.game} item={shown.item} />
        {:else}
          <Group game={book.game} group={{ ...shown.group, items: [shown.item] }} />
        {/if}
        {#if draft.errors > 0}<p class="soft">As it was before the errors.</p>{/if}
      </div>
    {/if}
    {#if isRecord(getIn(draft.model, entry))}
      <div class="form">
        <Field
          label="Name"
          isText
          value={nameOf(entry)}
          onchange={(name) => draft.set([...entry, "name"], name)}
        />
        {#each componentFields(draft.typed, entry) as { path, ...field } (`${entry.join()} ${field.label}`)}
          <Field
            {...field}
            value={draft.typed.get(path)}
            onchange={(value) => draft.set(path, value)}
          />
        {/each}
        <div class="buttons">
          <button class="button" onclick={() => (picking = true)}>
            {#if typeof emblem === "string" && emblem === shown?.item.emblem}<Emblem
                name={emblem}
              />{/if}
            Choose an emblem
          </button>
          {#if section === "cards" || shown?.group.make === "cards"}
            <button
              class="button"
              onclick={() => onchoose([section ?? "", duplicate(draft, entry)])}
            >
              Duplicate card
            </button>
          {/if}
        </div>
      </div>
    {/if}
  </div>
{/if}

{#if picking}
  <EmblemPicker
    onclose={() => (picking = false)}
    onpick={(name) => {
      draft.set([...entry, "emblem"], name);
      picking = false;
    }}
  />
{/if}

<style>
  .part,
  .buttons {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.8rem;
  }

  .preview:not(.cards) {
    flex-basis: 100%;
  }

  .cards {
    --card: 84px;
  }

  .form {
    flex: 1 1 13rem;
  }

  .buttons {
    justify-content: start;
    gap: 0.4rem;
    margin-top: 0.6rem;
  }

  optgroup {
    background: var(--panel);
  }
</style>
