<!-- One fixed place and whoever stands in it: an enemy's plate, a hero's, or an ally. -->
<script lang="ts">
  import Emblem from "../kit/Emblem.svelte";
  import { hyphenated, span } from "../kit/format";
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
  const effects = $derived(
    controls.preview?.effects.filter((it) => it.figure === figure?.id) ?? [],
  );
  const wounds = $derived(effects.filter(({ kind }) => kind !== "status"));
  const gains = $derived(effects.flatMap((it) => (it.kind === "status" ? [it] : [])));
  const isActing = $derived(lethe.session.view.players > 1 && place === `hero-${lethe.turn.seat}`);
  const highlight = $derived(
    controls.shows("pad", !!option) ??
      controls.shows("blocker", !!option && option === controls.main) ??
      controls.shows("lunge", !!standing && standing.id === controls.attacker),
  );
</script>

<div class={["place", place.split("-")[0], { empty: !figure }]} data-place={place}>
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
          <span class={["heart", { crowded: wounds.length > 0 }]}><Emblem name="hearts" /></span>
          <strong>{shown.limit - shown.wounds}</strong>
          {#if wounds.length > 0}
            <Forecast effects={wounds} />
          {:else}
            <span class="limit">/{shown.limit}</span>
          {/if}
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
          {#each gains as { status, least, most } (status)}
            <span class="gain">
              +{span(least, most)}<Emblem name={lethe.box.status(status).emblem ?? "sparkles"} />
            </span>
          {/each}
        </span>
        {#if place === "boss"}
          <span class="rule">{shown.label.rules.join(" ") || shown.label.about}</span>
        {/if}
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
    container: place / inline-size;
  }

  .empty {
    background: rgb(0 8 12 / 22%);
    box-shadow: 0 0 0 1px rgb(160 210 220 / 5%) inset;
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
    animation: arrive calc(2 * var(--beat)) ease-out;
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
    font-size: 2.1rem;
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
    margin-left: 0.1em;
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

  .rule {
    grid-area: rule;
    padding-top: 0.2em;
    border-top: 1px solid #5a4032;
    color: #f3d9b4;
    font-size: max(0.88em, 11.5px);
    line-height: 1;
  }

  .statuses {
    position: absolute;
    z-index: 1;
    top: -1em;
    right: -0.15rem;
    left: -0.15rem;
    display: flex;
    flex-wrap: wrap-reverse;
    align-content: flex-start;
    justify-content: flex-end;
    height: 1.3em;
    font-size: 0.76rem;
  }

  .gain {
    display: flex;
    align-items: center;
    padding: 0 0.25em;
    border-radius: 1em;
    color: #10202a;
    background: #cfe6fb;
    font-weight: 700;
    line-height: 1.3;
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
      "portrait name name name intention" auto
      "portrait life meter stats intention" auto
      "portrait rule rule rule rule" auto
      / auto auto minmax(0, 1fr) auto 38%;
    align-content: center;
    gap: 0.1rem 0.5rem;
    font-size: 1rem;
  }

  .boss .portrait {
    font-size: var(--boss-portrait, clamp(3.4rem, min(11vh, 15cqw), 6rem));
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
    font-size: min(2.7rem, 21cqw);
  }

  .hero .statuses {
    top: auto;
    bottom: -1.1em;
  }

  .ally .standee {
    grid-template: "portrait portrait" minmax(0, 1fr) "stats life" "meter meter" / auto auto;
    justify-content: stretch;
    gap: 0.1rem 0;
    padding: 0.15rem 0.1rem 0.2rem;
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

  .ally :is(.name, .limit, .crowded),
  .ally .standee:has(.crowded) .stats {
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
    translate: 0 0.4rem;
    scale: 1.03;
  }

  /* A minion with room to spare is drawn large. */
  @container place (min-width: 10.5rem) {
    :global(.wide) .front .standee {
      grid-template-rows: auto 1fr auto 1fr 2.7rem;
      column-gap: 0.5rem;
      padding: 0.3rem 0.55rem 0.2rem;
      font-size: 1.05rem;
    }

    :global(.wide) .front .portrait {
      font-size: min(34cqw, 9.5vh);
    }
  }

  @container place (width > 5.8rem) {
    :global(.narrow) .front .standee {
      grid-template-rows: auto 1fr auto 1fr minmax(1.6rem, 1fr);
    }

    :global(.narrow) .front .portrait {
      font-size: min(40cqw, 8.5vh);
    }
  }

  /* In a full line on a tall screen it is drawn above its numbers. */
  @media (min-height: 760px) {
    @container place (5.8rem < width < 10.5rem) {
      :global(.wide) .front .standee {
        grid-template:
          "name name" "portrait portrait" minmax(0, 1fr) "life meter" "stats stats"
          "intention intention" 3.8rem / auto minmax(0, 1fr);
      }

      :global(.wide) .front .portrait {
        justify-self: center;
        font-size: min(55cqw, 8vh);
      }
    }
  }

  @container place (max-width: 8rem) {
    .front .crowded {
      display: none;
    }
  }

  /* One in a full line on a small screen has its numbers one above the other. */
  @container place (max-width: 5.8rem) {
    .front .standee {
      grid-template:
        "name" 1.3rem
        "portrait" minmax(0, 1fr) "life" "meter" "stats" "intention" / minmax(0, 1fr);
      justify-items: center;
      gap: 1px;
      padding: 0.15rem 0.1rem;
      font-size: 0.8rem;
    }

    .front .standee .portrait {
      display: grid;
      align-self: stretch;
      justify-self: stretch;
      place-items: center;
      container-type: size;
    }

    .front .portrait :global(svg) {
      font-size: 100cqmin;
    }

    .front .meter {
      justify-self: stretch;
    }

    .front .name {
      max-height: 100%;
      font-size: 11.5px;
      font-weight: 400;
      line-height: 0.9;
      letter-spacing: -0.04em;
      word-spacing: 0.1em;
      overflow-wrap: anywhere;
      text-align: center;
      white-space: normal;
    }
  }

  :global(.narrow) :is(.boss, .hero) .standee {
    gap: 0 0.3rem;
    padding-block: 0.1rem;
    font-size: 0.82rem;
  }

  :global(.narrow) .boss .standee {
    grid-template:
      "portrait name name intention" auto
      "portrait life stats intention" auto
      "rule rule rule rule" auto
      / auto auto minmax(0, 1fr) 48%;
  }

  :global(.narrow) .boss .meter {
    display: none;
  }

  :global(.narrow) :is(.boss, .hero) .portrait {
    font-size: var(--boss-portrait, 1.9rem);
  }

  /* There is no room beneath the plate. */
  :global(.narrow) .hero .statuses {
    top: -0.85em;
    bottom: auto;
  }

  :global(.narrow) .ally .portrait {
    font-size: 1.15rem;
  }

  /* On a short screen an ally is one row, and its Attack is read by holding it. */
  @media (max-height: 700px) {
    :global(.narrow) .ally .standee {
      grid-template: "portrait life" minmax(0, 1fr) "meter meter" / auto auto;
      padding-block: 0.1rem;
    }

    :global(.narrow) .ally .stats {
      display: none;
    }
  }

  @keyframes arrive {
    from {
      scale: 0.6;
    }
  }
</style>
