<script lang="ts">
  import { api, explain } from "../api/client";
  import GameBox from "./GameBox.svelte";
  import SavedTables from "./SavedTables.svelte";
  import icon from "./icon.svg";
</script>

<svelte:head><title>Undercroft</title></svelte:head>

<div class="page">
  <header>
    <img src={icon} alt="" />
    <h1>Undercroft</h1>
    <p class="soft">Cooperative tabletop games, to play alone or around one screen.</p>
  </header>

  <main>
    {#await Promise.all([api.games(), api.tables()]) then [games, tables]}
      <SavedTables title="Go on with" tables={tables.filter(({ result }) => !result)} />
      <ul class="games">
        {#each games as entry (entry.key)}
          <li><GameBox {entry} /></li>
        {/each}
      </ul>
      <SavedTables title="Finished" tables={tables.filter(({ result }) => result)} />
    {:catch error}
      <p role="alert">{explain(error)}</p>
    {/await}
  </main>

  <footer class="soft">
    Emblems by Lorc, Delapouite, Skoll and the other artists of
    <a href="https://game-icons.net" rel="noreferrer">game-icons.net</a>, under
    <a href="https://creativecommons.org/licenses/by/3.0/" rel="noreferrer">CC BY 3.0</a>, and
    recoloured here. Set in Cinzel by Natanael Gama and Alegreya Sans by Juan Pablo del Peral, under
    the SIL Open Font License.
  </footer>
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

  header,
  footer {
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

  footer {
    font-size: 0.85rem;
  }
</style>
