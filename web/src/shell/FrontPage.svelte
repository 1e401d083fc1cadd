<script lang="ts">
  import { api, explain, failedAs } from "../api/client";
  import { keys } from "../api/keys";
  import type { CopyEntry, GameEntry, TableEntry } from "../api/wire";
  import Credits from "../kit/Credits.svelte";
  import { notices } from "../kit/people/turns.svelte";
  import { route } from "../kit/route.svelte";
  import { families } from "./families";
  import GameBox from "./GameBox.svelte";
  import GuestPage from "./GuestPage.svelte";
  import icon from "./icon.svg";
  import NewGame from "./NewGame.svelte";
  import OlderCopies from "./OlderCopies.svelte";
  import SavedTables from "./SavedTables.svelte";
  import Upload from "./Upload.svelte";

  /** So many copies have a box, the most recently edited first. */
  const BOXED_COPIES = 4;
  const LATEST_SEATS = 30;

  let lists = $state.raw<[GameEntry[], TableEntry[], CopyEntry[]]>();
  /** Older copies that have been brought out. */
  let picked = $state.raw<GameEntry[]>([]);
  let problem = $state("");
  let isGuest = $state(false);

  /** A table, and those after it at which a place has been kept for this guest. */
  async function withSequels(id: string): Promise<TableEntry[]> {
    const entry = await api.entry(id);
    const follow = async (later: string): Promise<TableEntry[]> => {
      keys.keepSeat(later, (await api.follow(id, later)).key);
      return withSequels(later);
    };
    return [entry, ...(await thoseFound(entry.later.filter((it) => !keys.seat(it)).map(follow)))];
  }

  async function thoseFound(searches: Promise<TableEntry[]>[]): Promise<TableEntry[]> {
    const found = await Promise.allSettled(searches);
    return found.flatMap((it) => (it.status === "fulfilled" ? it.value : []));
  }

  async function guestsTables(): Promise<TableEntry[]> {
    const tables = await thoseFound(keys.seatedAt().slice(-LATEST_SEATS).map(withSequels));
    return tables.sort((one, other) => other.updated - one.updated);
  }

  /** What has not changed is kept, and with it all that was chosen in its box. */
  async function load(): Promise<void> {
    const before = lists;
    try {
      const [games, tables, copies] = await Promise.all([
        api.games(BOXED_COPIES),
        api.tables(),
        api.copies(),
      ]);
      const same = (entry: GameEntry): GameEntry =>
        lists?.[0].find((old) => JSON.stringify(old) === JSON.stringify(entry)) ?? entry;
      [lists, problem, isGuest] = [[games.map(same), tables, copies], "", false];
    } catch (error) {
      if (failedAs(error, "forbidden"))
        [lists, problem, isGuest] = [[[], await guestsTables(), []], "", true];
      else problem = explain(error);
    }
    for (const { id, title, name, is_your_turn, company } of lists?.[1] ?? []) {
      const wasWaiting = before?.[1].every((it) => it.id !== id || !it.is_your_turn);
      if (is_your_turn && wasWaiting && company.length > 0)
        notices.tell(id, title ?? name, () => route.go("table", id));
    }
  }

  async function pick(id: string): Promise<void> {
    try {
      const entry = await api.gameEntry(id);
      picked = [entry, ...picked.filter(({ key }) => key !== id)];
      scrollTo(0, 0);
    } catch (error) {
      problem = explain(error);
    }
  }

  /** The built-in games stand together, in the order of their families. */
  function inOrder(games: GameEntry[]): GameEntry[] {
    const isOwn = ({ is_copy, path }: GameEntry): boolean => is_copy || !!path;
    const place = ({ game }: GameEntry): number => Object.keys(families).indexOf(game.ruleset);
    const builtIn = games
      .filter((it) => !isOwn(it))
      .sort((one, other) => place(one) - place(other));
    return games.map((entry) => (isOwn(entry) ? entry : (builtIn.shift() ?? entry)));
  }

  const unfinished = $derived(lists?.[1].filter(({ result }) => !result) ?? []);
  const shared = $derived(unfinished.filter(({ company }) => company.length > 0));
  const latest = $derived(unfinished.find((it) => it.is_your_turn) ?? unfinished[0]);

  // A model on disk may be saved at any time, and a friend may move.
  $effect(() => {
    const isWatched = lists?.[0].some(({ path }) => path);
    if (!isWatched && !isGuest && shared.length === 0) return;
    const timer = setInterval(() => void load(), isWatched ? 2000 : 10_000);
    return () => clearInterval(timer);
  });

  void load();
</script>

<svelte:head><title>Undercroft</title></svelte:head>
<svelte:window onfocus={load} />

<div class="page">
  <header>
    <img src={icon} alt="" />
    <h1>Undercroft</h1>
    <p class="soft">Cooperative tabletop games, to play alone, around one screen or online.</p>
    {#if latest}
      <a
        class="button"
        href={route.linkTo("table", latest.id)}
        onclick={() => isGuest || keys.dropSeat(latest.id)}
      >
        <span class="clipped">Go on with {latest.title ?? latest.name}</span>
      </a>
    {/if}
    {#if lists && !isGuest}<NewGame />{/if}
  </header>

  <main>
    {#if problem}<p role="alert">{problem}</p>{/if}
    {#if isGuest}
      <GuestPage tables={lists?.[1] ?? []} />
    {:else if lists}
      {const [games, tables, copies] = $derived(lists)}
      {const boxed = $derived([
        ...picked.filter(({ key }) => games.every((it) => it.key !== key)),
        ...inOrder(games),
      ])}
      {#if shared.length > 0}<SavedTables title="Your games" tables={unfinished} />{/if}
      <ul class="games">
        {#each boxed as entry (entry.key)}
          <li><GameBox {entry} /></li>
        {/each}
      </ul>
      {#if shared.length === 0}<SavedTables title="Your games" tables={unfinished} />{/if}
      <OlderCopies
        copies={copies.filter(
          ({ id, playable }) => playable && boxed.every(({ key }) => key !== id),
        )}
        onpick={pick}
      />
      <Upload drafts={copies.filter(({ playable }) => !playable)} />
      <SavedTables title="Finished" tables={tables.filter(({ result }) => result)} />
    {/if}
  </main>

  <Credits />
</div>

<style>
  .page {
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    gap: clamp(0.6rem, 5vh - 1.5rem, 1.75rem);
    max-width: 78rem;
    min-height: 100dvh;
    margin: auto;
    padding: clamp(0.6rem, 8vh - 2.6rem, 2.5rem) 1rem 1.25rem;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.3rem 0.9rem;
    text-align: center;
  }

  header .button {
    max-width: min(18rem, 100%);
  }

  img {
    width: 2.6rem;
  }

  h1 {
    color: var(--gold);
    font-size: 2.1rem;
    letter-spacing: 0.08em;
    text-shadow: 0 0.15rem 1.2rem rgb(227 160 70 / 30%);
  }

  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 1.5rem;
  }

  .games {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(max(19.5rem, 30%), 100%), 1fr));
    gap: 1rem;
  }

  .games li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
</style>
