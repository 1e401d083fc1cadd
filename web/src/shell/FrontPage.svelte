<script lang="ts">
  import { api, explain, failedAs } from "../api/client";
  import type { CopyEntry, GameEntry, TableEntry } from "../api/wire";
  import Credits from "../kit/Credits.svelte";
  import { route } from "../kit/route.svelte";
  import { families } from "./families";
  import GameBox from "./GameBox.svelte";
  import GuestPage from "./GuestPage.svelte";
  import icon from "./icon.svg";
  import SavedTables from "./SavedTables.svelte";
  import Upload from "./Upload.svelte";

  let lists = $state.raw<[GameEntry[], TableEntry[], CopyEntry[]]>();
  let problem = $state("");
  let isGuest = $state(false);

  /** What has not changed is kept, and with it all that was chosen in its box. */
  async function load(): Promise<void> {
    try {
      const [games, tables, copies] = await Promise.all([api.games(), api.tables(), api.copies()]);
      const same = (entry: GameEntry): GameEntry =>
        lists?.[0].find((old) => JSON.stringify(old) === JSON.stringify(entry)) ?? entry;
      lists = [games.map(same), tables, copies];
      problem = "";
    } catch (error) {
      isGuest = failedAs(error, "forbidden");
      problem = isGuest ? "" : explain(error);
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

  const latest = $derived(lists?.[1].find(({ result }) => !result));

  // A model on disk may be saved at any time.
  $effect(() => {
    if (!lists?.[0].some(({ path }) => path)) return;
    const timer = setTimeout(() => void load(), 2000);
    return () => clearTimeout(timer);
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
      <a class="button" href={route.linkTo("table", latest.id)}>
        <span class="clipped">Go on with {latest.title ?? latest.name}</span>
      </a>
    {/if}
  </header>

  <main>
    {#if problem}<p role="alert">{problem}</p>{/if}
    {#if isGuest}
      <GuestPage />
    {:else if lists}
      {const [games, tables, copies] = $derived(lists)}
      <ul class="games">
        {#each inOrder(games) as entry (entry.key)}
          <li><GameBox {entry} /></li>
        {/each}
      </ul>
      <SavedTables title="Go on with" tables={tables.filter(({ result }) => !result)} />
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
