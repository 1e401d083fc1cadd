<!-- One seed of a comparison, as both versions played it, side by side. -->
<script lang="ts">
  import { api } from "../api/client";
  import { route } from "../kit/route.svelte";
  import Unopened from "./Unopened.svelte";

  const { report, game }: { report: number; game: number } = $props();

  /** Each press lays the tables out afresh, wherever they have been stepped to. */
  let chosen = $state.raw({ nth: 0 });
</script>

<svelte:head><title>Game {game}, both ways · Undercroft</title></svelte:head>

{#await api.pair(report, game)}
  <p class="waiting soft" role="status">Playing game {game} again, both ways…</p>
{:then { sides, tables, landmarks }}
  <div class="page">
    <header class="top-bar">
      <button class="button quiet" onclick={() => history.back()}>Back</button>
      <h1>Game {game}</h1>
      {#each landmarks as { title }, nth (nth)}
        <button
          class={["button", { primary: chosen.nth === nth }]}
          aria-pressed={chosen.nth === nth}
          onclick={() => (chosen = { nth })}
        >
          {title}
        </button>
      {:else}
        <p class="soft">These two games never part.</p>
      {/each}
    </header>
    <main>
      {#key chosen}
        {#each tables as table, side (table)}
          {const moment = $derived(String(landmarks[chosen.nth]?.moments[side] ?? 0))}
          <section>
            <h2 class="heading clipped">{sides[side]}</h2>
            <iframe title={sides[side]} src="/{route.linkTo('table', table, 'replay', moment)}"
            ></iframe>
          </section>
        {/each}
      {/key}
    </main>
  </div>
{:catch error}
  <Unopened what="pair of games" {error} />
{/await}

<style>
  .waiting {
    padding: 2rem;
    text-align: center;
  }

  .page {
    display: grid;
    grid-template-rows: auto 1fr;
    min-height: 100dvh;
  }

  header {
    flex-wrap: wrap;
    gap: 0.4rem;
    height: auto;
    padding: 0.3rem 0.5rem;
  }

  h1 {
    margin-right: auto;
    color: var(--gold);
    font-size: 1.25rem;
  }

  main {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr));
    gap: 0.5rem;
    padding: 0.3rem 0.5rem;
  }

  section {
    display: grid;
    grid-template: auto minmax(36rem, 1fr) / minmax(0, 1fr);
    overflow: clip;
  }

  h2 {
    font-size: 0.95rem;
    text-align: center;
  }

  iframe {
    width: 100%;
    height: 100%;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }

  /* A table that is this narrow needs the height of a phone. */
  @media (height < 900px) {
    iframe {
      width: 125%;
      height: 125%;
      transform: scale(0.8);
      transform-origin: 0 0;
    }
  }
</style>
