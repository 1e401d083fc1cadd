<!-- One fixed place and whoever stands in it: an enemy's plate, a hero's, or an ally. -->
<script lang="ts">
  import Emblem from "../kit/Emblem.svelte";
  import { hyphenated } from "../kit/format";
  import { inspect } from "../kit/inspection.svelte";
  import Meter from "../kit/Meter.svelte";
  import Statuses from "../kit/Statuses.svelte";
  import Forecast from "./Forecast.svelte";
  import Intention from "./Intention.svelte";
  import { useLethe } from "./lethe.svelte";
  import { figureDetails } from "./details";
  import Stats from "./Stats.svelte";
  import type { Place } from "./wire";
  import { spokenName } from "./words";

  const { place }: { place: Place } = $props();

  const lethe = useLethe();
  const { controls } = lethe;

  const standing = $derived(lethe.figureAt(place));
  const figure = $derived(standing ?? controls.promised.find((it) => it.place === place));
  const choice = $derived(controls.idForFigure(figure?.id ?? ""));
  const option = $derived(controls.option(choice));
  const isActing = $derived(lethe.session.view.players > 1 && place === `hero-${lethe.turn.seat}`);
  const highlight = $derived(
    controls.shows("pad", !!option) ??
      controls.shows("blocker", !!option && option === controls.main) ??
      controls.shows("lunge", !!standing && standing.id === controls.attacker),
  );
</script>

<div class={["place", place.split("-")[0]]} data-place={place}>
  {#if figure}
    {#key figure.id}
      {const shown = $derived(figure)}
      <button
        class={[
          "standee",
          { promised: !standing, offered: option, fallen: shown.wounds >= shown.limit },
        ]}
        data-highlight={highlight}
        data-spot={shown.id}
        aria-label={[option?.label, spokenName(lethe, shown)].filter((it) => it).join(". ")}
        onclick={() => controls.pressFigure(shown.id)}
        {...controls.pointing(() => choice)}
        {@attach inspect(() => figure && figureDetails(lethe, figure))}
      >
        <span class="portrait"><Emblem name={shown.label.emblem ?? "ghost"} /></span>
        <span class={["name clipped", { acting: isActing }]}>{hyphenated(shown.name)}</span>
        <span class="life">
          <Emblem name="hearts" /><strong>{shown.limit - shown.wounds}</strong>
          <span class="limit">/{shown.limit}</span>
        </span>
        <span class="meter">
          <Meter
            value={shown.limit - shown.wounds}
            full={shown.limit}
            hostile={shown.seat === null}
          />
        </span>
        <span class="stats"><Stats figure={shown} /></span>
        {#if shown.seat === null}<span class="intention"><Intention figure={shown} /></span>{/if}
        {#if shown.level > 1}<span class="level"><Emblem name="round-star" /></span>{/if}
        <span class="statuses">
          <Statuses held={shown.statuses} labels={lethe.box.game.statuses} />
        </span>
        <Forecast figure={shown} />
      </button>
    {/key}
  {/if}
</div>

<style>
  .place {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-width: 0;
    height: 100%;
    border-radius: var(--radius);
    background: rgb(0 8 12 / 32%);
    box-shadow: 0 0 0 1px rgb(160 210 220 / 7%) inset;
  }

  .standee {
    --edge: #7b4a4a;
    position: relative;
    display: grid;
    grid-template:
      "name name"
      "portrait life"
      "portrait meter"
      "portrait stats"
      "intention intention" minmax(0, 1fr)
      / auto minmax(0, 1fr);
    align-items: center;
    gap: 0.08rem 0.3rem;
    padding: 0.2rem 0.35rem;
    border: 1px solid var(--edge);
    border-radius: inherit;
    background: linear-gradient(#33222a, #1c1820) #2a1d25;
    box-shadow: var(--lift);
    font-size: 0.88rem;
    line-height: 1.05;
    cursor: help;
    transition: translate calc(1.5 * var(--beat));
    animation: arrive calc(3 * var(--beat)) ease-out;
  }

  .offered {
    cursor: pointer;
  }

  .offered:hover {
    border-color: var(--gold);
  }

  .promised {
    border-style: dotted;
    filter: saturate(0.3);
  }

  .promised .portrait,
  .fallen .portrait {
    opacity: 0.45;
  }

  .portrait {
    grid-area: portrait;
    color: #e9c4b4;
    font-size: 2.3rem;
  }

  .name {
    grid-area: name;
    font-weight: 700;
    line-height: 1.15;
  }

  .acting {
    color: var(--gold);
  }

  .acting::before {
    content: "▸ ";
  }

  .life {
    --emblem-fill: #ef7d6c;
    display: flex;
    grid-area: life;
    align-items: center;
  }

  .life strong {
    margin-left: 0.15em;
    font-size: 1.15em;
  }

  .limit {
    color: var(--ink-soft);
  }

  .meter {
    grid-area: meter;
  }

  .stats {
    grid-area: stats;
    min-width: 0;
  }

  .intention {
    grid-area: intention;
    align-self: stretch;
    min-height: 0;
  }

  .statuses {
    position: absolute;
    z-index: 1;
    top: -0.8em;
    right: -0.15rem;
    left: -0.15rem;
    display: flex;
    flex-wrap: wrap-reverse;
    align-content: flex-start;
    justify-content: flex-end;
    height: 1.3em;
    font-size: 0.76rem;
  }

  .level {
    position: absolute;
    top: 0.15rem;
    left: 0.15rem;
    color: var(--gold);
    font-size: 0.8rem;
  }

  .boss .standee {
    --edge: #b9855a;
    grid-template:
      "portrait name name intention" auto
      "portrait life meter intention" auto
      "portrait stats stats intention" auto
      / auto auto minmax(0, 1fr) 44%;
    align-content: center;
    gap: 0.1rem 0.5rem;
    font-size: 1rem;
  }

  .boss .portrait {
    font-size: 3.7rem;
  }

  :is(.boss, .hero) .name {
    font-family: var(--display);
    font-size: 1.05em;
  }

  :is(.hero, .ally) .standee {
    --edge: #4f8590;
    background: linear-gradient(#1b3c46, #122a32) #17333c;
  }

  :is(.hero, .ally) .portrait {
    color: #f0deae;
  }

  .hero .standee {
    grid-template:
      "portrait name name"
      "portrait life meter"
      "portrait stats stats"
      / auto auto minmax(0, 1fr);
    row-gap: 0;
    padding-block: 0.1rem;
    font-size: 0.95rem;
  }

  .hero .portrait {
    font-size: 2.7rem;
  }

  .hero .statuses {
    top: auto;
    bottom: -1.1em;
  }

  .ally .standee {
    grid-template: "portrait portrait" minmax(0, 1fr) "stats life" "meter meter" / auto auto;
    justify-content: stretch;
    gap: 0.1rem 0;
    padding: 0.2rem 0.2rem 0.25rem;
    font-size: 0.82rem;
  }

  .ally .portrait {
    justify-self: center;
    font-size: 1.9rem;
  }

  .ally .life {
    justify-self: end;
  }

  .ally .life strong {
    margin: 0;
    font-size: 1em;
  }

  .ally :is(.name, .limit) {
    display: none;
  }

  [data-highlight="pad"]::before {
    content: "";
    position: absolute;
    inset: -5px;
    border: 3px dashed var(--gold);
    border-radius: 0.75rem;
  }

  .place .standee[data-highlight="blocker"] {
    --edge: #fff3cf;
    background: linear-gradient(#2f6a78, #225361) #295e6c;
    box-shadow:
      0 0 0 2px #fff3cf,
      0 0 1.1rem #ffe9a8aa;
    --ink-soft: #f1e7d3;
  }

  .standee[data-highlight="lunge"] {
    --edge: #ff8b70;
    z-index: 2;
    box-shadow: 0 0.35rem 1.1rem #ff50309c;
    translate: 0 0.65rem;
    scale: 1.04;
  }

  :global(.narrow) .front .standee {
    grid-template:
      "name" 1.3rem
      "portrait" minmax(0, 1fr) "life" "meter" "stats" "intention" / minmax(0, 1fr);
    justify-items: center;
    padding: 0.15rem 0.1rem;
    font-size: 0.8rem;
  }

  :global(.narrow) .front .standee .portrait {
    font-size: 1.25rem;
  }

  :global(.narrow) .front .meter {
    justify-self: stretch;
  }

  :global(.narrow) .front .name {
    max-height: 100%;
    font-size: 0.72rem;
    font-weight: 400;
    line-height: 0.9;
    letter-spacing: -0.04em;
    word-spacing: 0.1em;
    overflow-wrap: anywhere;
    text-align: center;
    white-space: normal;
  }

  :global(.narrow) .front .statuses {
    top: -1.2em;
  }

  /* There is no room beneath the plate, and the numbers matter more than the end of the name. */
  :global(.narrow) .hero .statuses {
    top: -0.15rem;
    bottom: auto;
  }

  :global(.narrow) .ally .portrait {
    font-size: 1.45rem;
  }

  :global(.narrow) :is(.boss, .hero) .standee {
    gap: 0.1rem 0.3rem;
    padding-block: 0.1rem;
    font-size: 0.82rem;
  }

  :global(.narrow) :is(.boss, .hero) .portrait {
    font-size: 1.9rem;
  }

  @keyframes arrive {
    from {
      scale: 0.6;
    }
  }
</style>
