<script lang="ts">
  import { api, explain } from "../api/client";
  import { keys } from "../api/keys";
  import type { TableEntry } from "../api/wire";
  import Dialog from "../kit/Dialog.svelte";
  import Emblem from "../kit/Emblem.svelte";
  import { counted, listed } from "../kit/format";
  import AskForNotices from "../kit/people/AskForNotices.svelte";
  import { route } from "../kit/route.svelte";

  interface Props {
    title: string;
    tables: TableEntry[];
    isGuest?: boolean;
  }

  let { title, tables, isGuest = false }: Props = $props();

  const isDue = (table: TableEntry): boolean => table.is_your_turn && table.company.length > 0;
  const inOrder = $derived(tables.toSorted((one, other) => +isDue(other) - +isDue(one)));

  let doomed = $state<TableEntry>();
  let problem = $state("");

  const FIRST = 4;
  let showsAll = $state(false);

  function standing({ result, round, players, company }: TableEntry): string {
    const [rounds, going] = [counted(round, "round"), round > 0 ? `Round ${round}` : "Setting up"];
    const how = result ? `${result === "win" ? "Won" : "Lost"} after ${rounds}` : going;
    return `${how} · ${company.length > 0 ? `with ${listed(company)}` : counted(players, "player")}`;
  }

  function played(table: TableEntry): string {
    const when = new Date(table.updated * 1000).toLocaleString([], {
      dateStyle: "medium",
      timeStyle: "short",
    });
    if (isDue(table)) return `Your turn, since ${when}`;
    return table.waits_for.length > 0
      ? `Waiting for ${listed(table.waits_for)}, since ${when}`
      : when;
  }

  async function remove({ id }: TableEntry): Promise<void> {
    try {
      await api.remove(id);
      tables = tables.filter((table) => table.id !== id);
    } catch (error) {
      problem = explain(error);
    }
    doomed = undefined;
  }
</script>

{#if problem}<p role="alert">{problem}</p>{/if}

{#if tables.length > 0}
  <section>
    <h2 class="heading">{title}</h2>
    <ul>
      {#each showsAll ? inOrder : inOrder.slice(0, FIRST) as table (table.id)}
        <li class="panel">
          <a
            href={route.linkTo("table", table.id)}
            onclick={() => isGuest || keys.dropSeat(table.id)}
          >
            <span class="emblem"><Emblem name={table.emblem ?? "rolling-dices"} /></span>
            <span>
              <strong>{table.title ?? table.name}</strong> · {standing(table)}
            </span>
            <span class={isDue(table) ? "due" : "soft"}>{played(table)}</span>
          </a>
          {#if !isGuest}<button
              class="button quiet"
              aria-label="Delete {table.title ?? table.name}, {standing(table)}"
              onclick={() => (doomed = table)}
            >
              <Emblem name="trash-can" />
            </button>{/if}
        </li>
      {/each}
    </ul>
    {#if tables.length > FIRST && !showsAll}
      <button class="button quiet" onclick={() => (showsAll = true)}>
        Show all {tables.length}
      </button>
    {/if}
    {#if tables.some(({ company, result }) => company.length > 0 && !result)}<AskForNotices />{/if}
  </section>
{/if}

{#if doomed}
  {const table = $derived(doomed)}
  <Dialog title="Delete this game?" onclose={() => (doomed = undefined)}>
    <p>
      {table.title ?? table.name} · {standing(table)}. It cannot be brought back, for you or for any
      guest.
    </p>
    {#snippet actions()}
      <button class="button" onclick={() => (doomed = undefined)}>Keep it</button>
      <button class="button" onclick={() => remove(table)}>Delete</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr));
    gap: 0.6rem;
    margin-block: 0.5rem;
  }

  li {
    display: flex;
    align-items: center;
  }

  li:has(a:hover) {
    border-color: var(--gold-deep);
  }

  a {
    display: grid;
    flex: 1;
    grid-template-columns: auto minmax(0, 1fr);
    column-gap: 0.7rem;
    padding: 0.6rem 0 0.6rem 0.7rem;
    color: inherit;
    overflow-wrap: anywhere;
    text-decoration: none;
  }

  .due {
    color: var(--gold);
    font-weight: 700;
  }

  .emblem {
    grid-row: span 2;
    align-self: center;
    color: var(--gold);
    font-size: 2.2rem;
  }
</style>
