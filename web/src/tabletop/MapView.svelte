<!-- Places with their tokens, the links between them, and the pawns. One that is too large for its box pans. -->
<script lang="ts">
  import type { AttributeView } from "../api/wire";
  import Emblem from "../kit/Emblem.svelte";
  import { hyphenated, labelOf } from "../kit/format";
  import { cardsAt, figureDetails, heldWords, placeDetails, placeName } from "./details";
  import { layOut } from "./mapLayout";
  import PlaceCards from "./PlaceCards.svelte";
  import Pressable from "./Pressable.svelte";
  import { seatColour, useScene } from "./scene.svelte";

  /** More tokens than this are one token and a number. */
  const MOST_TOKENS = 3;

  const scene = useScene();
  const { session, catalog } = scene;
  const { places, links, is_grid, looks } = catalog;

  let [width, height] = $state([0, 0]);
  let zoom = $state(1);
  /** How far apart two fingers last were. */
  let apart = 0;

  function pinch({ touches: [one, other] }: TouchEvent): void {
    const now =
      one && other ? Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) : 0;
    if (apart > 0 && now > 0) zoom = Math.min(3, Math.max(1, (zoom * now) / apart));
    apart = now;
  }

  const { centres, size, extent } = $derived(
    layOut(
      places.map(({ at }) => at),
      [width * zoom - 4, height * zoom - 4],
      is_grid,
    ),
  );

  /** A number is shown by its tokens, and leaves the place's colour alone. */
  function colourOf({ id, value }: AttributeView): string | null | undefined {
    return typeof value === "number" ? null : looks[value === true ? id : String(value)]?.colour;
  }

  const pawns = $derived.by(() => {
    const players = scene.seats.map((seat) => ({
      thing: { spot: `player-${seat}`, name: session.room.playerOf(seat) },
      place: scene.placeOf((it) => it.seat === seat),
      seat,
      figure: undefined,
    }));
    const figures = session.view.figures.map((figure) => ({
      thing: { spot: figure.id, name: figure.name },
      place: scene.placeOf((it) => it.figure === figure.id),
      seat: undefined,
      figure,
    }));
    return [...players, ...figures].filter(({ place }) => place);
  });

  /** Pawns stand in a line along the top of their place, or in a grid along its foot. */
  function standing(pawn: (typeof pawns)[number]): string {
    const here = pawns.filter(({ place }) => place === pawn.place);
    const [x, y] = centres[places.findIndex(({ label }) => label.id === pawn.place)] ?? [0, 0];
    const step = size[0] * Math.min(0.3, 0.95 / here.length);
    const along = (here.indexOf(pawn) - (here.length - 1) / 2) * step;
    return `${x + along}px ${y + size[1] * (is_grid ? 0.28 : -0.56)}px`;
  }

  let frame = $state<HTMLElement>();
  const inView = $derived(scene.placeOf((it) => it.seat === scene.ownSeat));

  // A map that is larger than its box follows the pawn that is to move.
  $effect(() => {
    const [x = 0, y = 0] = centres[places.findIndex(({ label }) => label.id === inView)] ?? [];
    frame?.scrollTo(x - width / 2, y - height / 2);
  });

  /** The walls of a grid: the sides of neighbouring cells that have no link. */
  const walls = $derived(
    places.flatMap(({ at: [x, y] }, one) =>
      places.flatMap(({ at }, other) => {
        const isNext = is_grid && other > one && Math.abs(at[0] - x) + Math.abs(at[1] - y) === 1;
        if (!isNext || links.some((it) => it[0] === one && it[1] === other)) return [];
        const [[left, top], half] = [centres[other] ?? [0, 0], size[0] / 2 + 1.5];
        return `M${left - half} ${top - half}${at[0] === x ? "h" : "v"}${2 * half}`;
      }),
    ),
  );
  const ways = $derived(
    links
      .filter((link) => {
        const [[x, y] = [0, 0], to = [0, 0]] = link.map((nth) => places[nth]?.at);
        return !is_grid || Math.max(Math.abs(to[0] - x), Math.abs(to[1] - y)) > 1;
      })
      .map((link) => `M${link.map((nth) => centres[nth]?.join(" ")).join("L")}`),
  );
</script>

<div
  class="window"
  role="group"
  aria-label="Map"
  ontouchstart={pinch}
  ontouchmove={pinch}
  bind:this={frame}
  bind:offsetWidth={width}
  bind:offsetHeight={height}
>
  <div
    class={["map", { grid: is_grid }]}
    style:width="{extent[0]}px"
    style:height="{extent[1]}px"
    style:font-size="{size[0]}px"
  >
    <svg aria-hidden="true">
      <path class="bed" d={ways.join("")} /><path class="way" d={ways.join("")} />
    </svg>
    {#each places as { label }, nth (label.id)}
      {const held = $derived(
        scene.attributesWhere((it) => it.place === label.id && it.value !== 0),
      )}
      {const here = $derived(pawns.filter(({ place }) => place === label.id))}
      {const tint = $derived(held.map(colourOf).findLast((it) => it))}
      {const name = $derived(placeName(scene, label))}
      <Pressable
        thing={{ spot: label.id, name: label.name }}
        class="place"
        style="left: {centres[nth]?.[0]}px; top: {centres[
          nth
        ]?.[1]}px; height: {size[1]}px; --tint: {tint ?? '#3a3026'}"
        aria-label={[
          label.name,
          ...cardsAt(scene, label.id),
          ...held.map((it) => heldWords(scene, it)),
          ...here.map(({ thing }) => thing.name),
        ].join(", ")}
        tabindex={nth === 0 ? 0 : -1}
        read={() => placeDetails(scene, label)}
      >
        <span class="name">{hyphenated(name)}</span>
        <span class="tokens">
          {#if label.emblem}<Emblem name={label.emblem} />{/if}
          <PlaceCards place={label.id} />
          {#each held as { id, value } (id)}
            {const emblem = $derived(
              looks[String(value)]?.emblem ?? scene.emblemOf(scene.attribute(id)),
            )}
            {#if typeof value === "number"}
              {const isFew = $derived(value > 0 && value <= MOST_TOKENS && held.length < 3)}
              {#each { length: isFew ? value : 1 }, one (one)}
                <span class="token" style:--own={looks[id]?.colour}>
                  <Emblem name={emblem} />{#if !isFew}<b>{value}</b>{/if}
                </span>
              {/each}
            {:else}
              <Emblem name={emblem} />
            {/if}
          {/each}
        </span>
      </Pressable>
    {/each}
    <svg aria-hidden="true"><path class="wall" d={walls.join("")} /></svg>
    {#each pawns as pawn (pawn.thing.spot)}
      {const { figure, seat, thing } = $derived(pawn)}
      <div
        class={["pawn", { moving: seat && session.position.waits_for.includes(seat) }]}
        style:translate={standing(pawn)}
        style:color={seat ? seatColour(seat) : undefined}
      >
        {#if figure}
          <Pressable {thing} read={() => figureDetails(scene, figure)}>
            <Emblem name={labelOf(session.game.figures, figure.kind).emblem ?? "meeple"} />
          </Pressable>
        {:else}
          <Emblem name="meeple" /><b aria-hidden="true">{seat}</b>
        {/if}
      </div>
    {/each}
  </div>
</div>

<style>
  .window {
    display: grid;
    min-width: 0;
    min-height: 0;
    overflow: auto;
    contain: size;
    touch-action: pan-x pan-y;
  }

  .map {
    position: relative;
    margin: auto;
  }

  .map > svg {
    position: absolute;
    width: 100%;
    height: 100%;
    fill: none;
    stroke-linecap: round;
    pointer-events: none;
  }

  .bed {
    stroke: rgb(0 0 0 / 40%);
    stroke-width: 0.09em;
  }

  .way {
    stroke: #b79f70;
    stroke-dasharray: 0.02em 0.07em;
    stroke-width: 0.035em;
  }

  .wall {
    stroke: #e8d5ab;
    stroke-width: 5px;
  }

  .map > :global(.place) {
    position: absolute;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 0.02em;
    width: 1em;
    border: 1px solid #8b744a;
    border-radius: 0.2em;
    background: linear-gradient(#0002, #0008), var(--tint);
    translate: -50% -50%;
  }

  .grid > :global(.place) {
    align-content: start;
    border-color: var(--line);
    border-radius: 0.07em;
  }

  .name {
    font-size: max(0.15em, 11px);
    font-weight: 700;
    line-height: 0.92;
    text-align: center;
  }

  .tokens {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.08em;
    font-size: 0.25em;
  }

  .token {
    display: flex;
    align-items: center;
    padding: 0.13em;
    border-radius: 1em;
    color: #fff;
    background: var(--own, #8f2f1c);
    box-shadow: 0 0 0 1px #fffa;
    font-size: 0.82em;
    line-height: 1;
    animation: drop calc(3 * var(--beat)) ease-out;
  }

  .pawn {
    --emblem-edge: #000;
    --emblem-edge-width: 50;
    position: absolute;
    top: -0.5em;
    left: -0.5em;
    color: #f3d9c0;
    font-size: max(0.33em, 20px);
    pointer-events: none;
    transition: translate calc(3 * var(--beat)) ease-in-out;
  }

  .pawn > :global(.thing) {
    display: block;
    min-width: 24px;
    min-height: 24px;
    border-radius: 50%;
    pointer-events: auto;
  }

  .moving {
    z-index: 1;
    filter: drop-shadow(0 0 0.15em #fff);
  }

  .pawn b {
    position: absolute;
    inset: 0.55em 0 0;
    color: #000;
    font-size: 0.5em;
    line-height: 1;
    text-align: center;
  }

  @keyframes drop {
    from {
      scale: 2.5;
      opacity: 0;
    }
  }
</style>
