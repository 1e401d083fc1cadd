<script lang="ts">
  import { api, explain } from "../api/client";
  import type { GameEntry } from "../api/wire";
  import Emblem from "../kit/Emblem.svelte";
  import Flavour from "../kit/Flavour.svelte";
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

  /** The browser would refuse in silence where the bad field is folded away. */
  function isSound(form: HTMLFormElement): boolean {
    const bad = form.querySelector<HTMLInputElement>("input:invalid");
    const param = offered.find(({ id }) => id === bad?.name);
    if (!bad || !param) return true;
    problem = `${param.name} must be a whole number from ${param.min} to ${param.max}.`;
    bad.closest("details")?.setAttribute("open", "");
    bad.focus();
    return false;
  }

  async function start(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (starting || !isSound(event.target as HTMLFormElement)) return;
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
  <div
    class={["lid", `of-${game.ruleset}`]}
    style:--felt={(game.catalog as { felt?: string } | null)?.felt}
  >
    <Emblem name={game.emblem ?? "rolling-dices"} />
    <h2>{game.name}</h2>
  </div>
  <form novalidate onsubmit={start} oninput={() => (problem = "")}>
    {#if entry.path}<p class="soft">Your model, from {entry.path}</p>{/if}
    {#if entry.is_copy}<p class="soft">Your copy</p>{/if}
    {#if entry.problem}
      <details class="problem">
        <summary>What was last saved has errors, so this is the version before.</summary>
        <pre>{entry.problem}</pre>
      </details>
    {/if}
    <p class="summary">{game.summary}<Flavour text={game.flavour} /></p>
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
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    <div class="choices">
      <div role="radiogroup" aria-label="Players" class="players">
        <span class="soft" aria-hidden="true" title="Players"><Emblem name="meeple" /></span>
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
  </form>
</article>

<style>
  article {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    overflow: hidden;
    overflow-wrap: anywhere;
  }

  .lid {
    display: grid;
    justify-items: center;
    padding-top: 0.6rem;
    color: #0d0a08;
    background:
      radial-gradient(
        circle at 50% 45%,
        rgb(255 226 160 / 80%),
        rgb(120 70 25 / 45%) 50%,
        #0d0a08f0
      ),
      repeating-conic-gradient(#cdb88f 0 25%, #4b3826 0 50%) 50% / 5rem 5rem;
    font-size: clamp(4rem, 34vh - 9.5rem, 10rem);
  }

  .lid:has(:global(image)) {
    padding-top: 0;
  }

  .lid > :global(svg:has(image)) {
    --picture-corner: 0;
    width: 100%;
    height: calc(1em + 0.6rem);
  }

  .of-delve {
    background: radial-gradient(circle, #ffd58a, #d9661f 38%, #3a2018 72%, #171414);
  }

  .of-tabletop {
    --own: var(--felt, #17301f);
    background: radial-gradient(
      circle at 50% 40%,
      #fbeebf,
      color-mix(in srgb, var(--own), #cbb98a 45%) 34%,
      var(--own) 72%
    );
  }

  .of-lethe {
    background: radial-gradient(circle at 50% 40%, #fbeebf, #7fb5ad 34%, #14485a 68%, #071419);
  }

  form {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    padding: 0.7rem 0.9rem 1rem;
  }

  h2 {
    justify-self: stretch;
    padding: 0.5rem 0.5rem 0.25rem;
    color: var(--ink);
    background: linear-gradient(transparent, rgb(8 6 4 / 80%) 35%);
    font-size: 1.55rem;
    text-align: center;
  }

  .summary {
    flex: 1;
  }

  .choices,
  .players {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4rem;
  }

  .choices {
    gap: 0.5rem;
  }

  .play {
    flex: 1 0 4rem;
    font-family: var(--display);
    font-size: 1.1rem;
  }

  details:has(.more) {
    margin: -0.5rem 0;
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

  .players .soft {
    font-size: 1.4rem;
  }
</style>
