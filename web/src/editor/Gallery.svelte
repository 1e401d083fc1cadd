<!-- Every component, by its kind, as it will look. -->
<script lang="ts">
  import type { Entry } from "../api/wire";
  import Emblem from "../kit/Emblem.svelte";
  import CardFace from "../rules/CardFace.svelte";
  import type { DraftEditor } from "./draftEditor.svelte";
  import { nameOf } from "./forms/labels";
  import { isSame, type Shelf } from "./shelves";
  import { getIn } from "./values";

  interface Props {
    draft: DraftEditor;
    shelves: Shelf[];
    chosen: Entry | undefined;
    onchoose: (entry: Entry) => void;
    onnew: (shelf: Shelf) => void;
  }

  const { draft, shelves, chosen, onchoose, onnew }: Props = $props();

  let search = $state("");

  const game = $derived(draft.saved.book?.game);
  const name = ({ section, id }: Entry): string => nameOf(draft.model, [section, id]);
  const isOwn = ({ section, id }: Entry): boolean =>
    !!draft.saved.base && getIn(draft.typed.values, [section, id]) !== undefined;
  const isFound = (entry: Entry): boolean =>
    name(entry).toLowerCase().includes(search.trim().toLowerCase());
</script>

<input
  class="field"
  type="search"
  aria-label="Find a component"
  placeholder="Find a component"
  bind:value={search}
/>
{#each shelves.filter((it) => !search || it.entries.some(isFound)) as shelf (shelf.name)}
  <div role="group" aria-label={shelf.name}>
    <h2 class="heading">
      {shelf.name}
      <button class="button quiet" aria-label="New in {shelf.name}" onclick={() => onnew(shelf)}>
        + New
      </button>
    </h2>
    <ul>
      {#each shelf.entries.filter(isFound) as entry (entry.id)}
        {const isCard = $derived(entry.group?.make === "cards")}
        <li class={{ plate: !isCard }}>
          {#if game && entry.item && isCard}
            <div inert><CardFace {game} item={entry.item} /></div>
          {:else}
            {#if entry.item?.emblem}<span class="emblem">
                <Emblem name={entry.item.emblem} />
              </span>{/if}
            <span aria-hidden="true">{name(entry)}</span>
          {/if}
          <button
            data-entry="{entry.section}.{entry.id}"
            aria-label={name(entry)}
            aria-pressed={isSame(entry, chosen)}
            onclick={() => onchoose({ section: entry.section, id: entry.id })}
          >
            {#if isOwn(entry) || entry.members}<small>
                {entry.members ? `A set of ${entry.members}` : "Yours"}
              </small>{/if}
          </button>
        </li>
      {/each}
    </ul>
  </div>
{/each}

<style>
  .field {
    max-width: 22rem;
  }

  h2 {
    display: flex;
    align-items: center;
    gap: 0.6rem;
  }

  ul {
    --card: 3.7rem;
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem;
  }

  li {
    position: relative;
  }

  .plate {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-height: 44px;
    padding: 0.3rem 0.8rem;
    border-radius: var(--radius);
    background: var(--panel-raised);
  }

  .emblem {
    color: var(--gold);
    font-size: 1.8rem;
  }

  li button {
    position: absolute;
    inset: 0;
    width: 100%;
    border-radius: 0.6rem;
  }

  li button:hover {
    box-shadow: 0 0 0 2px var(--gold-deep);
  }

  li button[aria-pressed="true"] {
    box-shadow: 0 0 0 4px var(--gold);
  }

  small {
    position: absolute;
    top: -0.5rem;
    right: -0.2rem;
    padding: 0 0.4rem;
    border-radius: 1rem;
    color: var(--paper-ink);
    background: var(--gold);
    font-weight: 700;
  }
</style>
