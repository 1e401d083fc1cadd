<script lang="ts">
  import { api, explain, failedAs } from "../api/client";
  import type { CopyEntry, GameEntry, TableEntry } from "../api/wire";
  import Credits from "../kit/Credits.svelte";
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
  </header>

  <main>
    {#if problem}<p role="alert">{problem}</p>{/if}
    {#if isGuest}
      <GuestPage />
    {:else if lists}
      {const [games, tables, copies] = $derived(lists)}
      <SavedTables title="Go on with" tables={tables.filter(({ result }) => !result)} />
      <ul class="games">
        {#each games as entry (entry.key)}
          <li><GameBox {entry} /></li>
        {/each}
      </ul>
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
    gap: 1.75rem;
    max-width: 54rem;
    min-height: 100dvh;
    margin: auto;
    padding: 2.5rem 1rem 1.25rem;
  }

  header {
    text-align: center;
  }

  img {
    width: 3.25rem;
  }

  h1 {
    color: var(--gold);
    font-size: clamp(2.1rem, 9vw, 3.2rem);
    letter-spacing: 0.08em;
    text-shadow: 0 0.15rem 1.2rem rgb(227 160 70 / 30%);
  }

  header p {
    font-size: 1.15rem;
  }

  main,
  .games {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 1.5rem;
  }
</style>
