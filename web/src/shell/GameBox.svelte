<script lang="ts">
  import { api, explain } from "../api/client";
  import type { GameEntry } from "../api/wire";
  import Emblem from "../kit/Emblem.svelte";
  import { partySizes } from "../kit/format";
  import { route } from "../kit/route.svelte";
  import SeatPicker from "../kit/SeatPicker.svelte";
  import GameLinks from "./GameLinks.svelte";
  import Presets from "./Presets.svelte";
  import StartOptions from "./StartOptions.svelte";

  const { entry }: { entry: GameEntry } = $props();

  const game = $derived(entry.game);
  let players = $derived(game.min_players);
  let preset = $state<string>();
  let seated = $state.raw<(string | null)[]>([]);
  const bots = $derived(Array.from({ length: players }, (_, nth) => seated[nth] ?? null));
  const params = $state<Record<string, number>>({});
  const offered = $derived(game.params.filter(({ seat }) => (seat ?? 1) <= players));
  let starting = false;
  let problem = $state("");

  async function start(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (starting) return;
    starting = true;
    try {
      const set = Object.entries(params).filter(([id]) => offered.some((it) => it.id === id));
      const request = { game: entry.key, players, preset, bots, params: Object.fromEntries(set) };
      route.sitDown(await api.create(request));
    } catch (error) {
      problem = explain(error);
      starting = false;
    }
  }
</script>

<article class="panel">
  <div class={["lid", game.ruleset]}>
    <Emblem name={game.emblem ?? "rolling-dices"} />
  </div>
  <form onsubmit={start}>
    <h2>{game.name}</h2>
    {#if entry.path}<p class="soft">Your model, from {entry.path}</p>{/if}
    {#if entry.is_copy}<p class="soft">Your copy</p>{/if}
    {#if entry.problem}
      <details class="problem">
        <summary>What was last saved has errors, so this is the version before.</summary>
        <pre>{entry.problem}</pre>
      </details>
    {/if}
    <p class="summary">{game.summary}</p>
    {#if game.params.length > 0}
      <StartOptions {offered} chosen={params} onchange={(id, value) => (params[id] = value)} />
    {/if}
    <details>
      <summary class="more">Play with bots, or watch them</summary>
      <SeatPicker {bots} onchange={(changed) => (seated = changed)} />
    </details>
    {#if game.presets.length > 0}
      <Presets
        {entry}
        {players}
        isAsMeasured={offered.every(({ id, value }) => (params[id] ?? value) === value)}
        bind:chosen={preset}
      />
    {/if}
    <div class="choices">
      <div role="radiogroup" aria-label="Players" class="players">
        <span class="soft" aria-hidden="true">Players</span>
        {#each partySizes(game) as count (count)}
          <label class="button option">
            <input type="radio" name="players" value={count} bind:group={players} />
            {count}
          </label>
        {/each}
      </div>
      <button class="button primary play" aria-label="Play {game.name}">Play</button>
    </div>
    <GameLinks {entry} onerror={(error) => (problem = explain(error))} />
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  </form>
</article>

<style>
  article {
    display: grid;
    grid-template-columns: 14rem minmax(0, 1fr);
    overflow: hidden;
    overflow-wrap: anywhere;
  }

  .lid {
    display: grid;
    place-items: center;
    padding: 1rem;
    color: #0d0a08;
    background:
      radial-gradient(
        circle at 50% 45%,
        rgb(255 226 160 / 80%),
        rgb(120 70 25 / 45%) 50%,
        #0d0a08f0
      ),
      repeating-conic-gradient(#cdb88f 0 25%, #4b3826 0 50%) 50% / 5rem 5rem;
    font-size: 9.5rem;
  }

  .lid.delve {
    background: radial-gradient(circle, #ffd58a, #d9661f 38%, #3a2018 72%, #171414);
  }

  .lid.lethe {
    background: radial-gradient(circle at 50% 40%, #fbeebf, #7fb5ad 34%, #14485a 68%, #071419);
  }

  form {
    display: grid;
    gap: 0.7rem;
    padding: 1.4rem 1.6rem;
  }

  h2 {
    font-size: 1.8rem;
  }

  .summary {
    font-size: 1.1rem;
  }

  .choices,
  .players {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4rem;
  }

  .choices {
    gap: 0.8rem;
    margin-top: 0.5rem;
  }

  .play {
    flex: 1 0 8rem;
    max-width: 12rem;
    margin-left: auto;
    font-family: var(--display);
    font-size: 1.1rem;
  }

  details:has(.more) {
    margin-top: -0.7rem;
  }

  .more {
    padding: 0.7rem 0;
    color: var(--gold);
    cursor: pointer;
  }

  pre {
    font: 0.8rem var(--code);
    white-space: pre-wrap;
  }

  .problem {
    color: var(--danger);
  }

  @media (max-width: 640px) {
    article {
      grid-template-columns: minmax(0, 1fr);
    }

    .lid {
      font-size: 6rem;
    }

    .play {
      max-width: none;
    }
  }
</style>
