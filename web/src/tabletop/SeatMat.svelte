<!-- What one player has before them, but for the hand that lies at the foot of the table. -->
<script lang="ts">
  import { zoneSpot } from "../kit/choosing.svelte";
  import Emblem from "../kit/Emblem.svelte";
  import { labelOf } from "../kit/format";
  import type { Details } from "../kit/inspection.svelte";
  import { layout } from "../kit/screen";
  import { cardName, heldWords } from "./details";
  import Gauge from "./Gauge.svelte";
  import Pressable from "./Pressable.svelte";
  import { seatColour, useScene } from "./scene.svelte";
  import Zone from "./Zone.svelte";

  const { seat }: { seat: number } = $props();

  const scene = useScene();
  const { session } = scene;
  const thing = $derived({ spot: `player-${seat}`, name: session.room.playerOf(seat) });
  const isToMove = $derived(
    session.replaying === undefined && session.position.waits_for.includes(seat),
  );
  const held = $derived(scene.attributesWhere((it) => it.seat === seat));
  const zones = $derived(scene.zonesOf(seat).filter((pile) => !scene.isInHand(pile)));
  /** Beside a map on a small screen, a player's cards are read by a press, unless one is to be chosen. */
  const isFolded = $derived(layout.isNarrow && scene.catalog.places.length > 0);
  const isWanted = (spot: string): boolean =>
    scene.plan.asksOf(spot) || scene.plan.standing({ spot, name: "" }) !== "idle";
  const shown = $derived(zones.filter((pile) => !isFolded || isWanted(zoneSpot(pile))));

  function read(): Details {
    const cards = zones.map((pile) => ({
      heading: labelOf(session.game.zones, pile.zone).name,
      lines: scene
        .lyingIn(pile)
        .map((it) =>
          [`${cardName(scene, it)}.`, ...(scene.catalog.cards[it.card ?? ""]?.lines ?? [])].join(
            " ",
          ),
        ),
    }));
    const sections = [{ lines: held.map((it) => heldWords(scene, it)) }, ...cards];
    return { title: thing.name, emblem: "meeple", sections };
  }
</script>

<section
  class={["mat", { moving: isToMove, folded: isFolded, plain: zones.length === 1 }]}
  style:--seat={seatColour(seat)}
  aria-label={thing.name}
>
  <Pressable
    {thing}
    class={["owner", { whole: scene.plan.standing(thing) !== "idle" }]}
    {read}
    tabindex={0}
  />
  <div class="own">
    <h2>
      <Emblem name="meeple" /><span class="clipped">{thing.name}</span>
      {#if isToMove}<span class="turn" role="img" aria-label="to move">
          <Emblem name="sands-of-time" />
        </span>{/if}
    </h2>
    {#each held as { id, value } (id)}<Gauge label={scene.attribute(id)} {value} />{/each}
  </div>
  {#each shown as pile (pile.zone)}<Zone {pile} />{/each}
</section>

<style>
  .mat {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 0.2em;
    min-width: 0;
    max-width: 100%;
    padding: 0.2rem 0.4rem;
    border: 1px solid var(--line);
    border-top: 3px solid var(--seat);
    border-radius: var(--radius);
    background: rgb(14 10 7 / 60%);
  }

  .moving {
    border-color: var(--seat);
    background: rgb(52 41 31 / 85%);
  }

  .mat > :global(.owner) {
    position: absolute;
    inset: 0;
    border-radius: inherit;
  }

  .mat > :global(.whole) {
    z-index: 3;
  }

  .own {
    z-index: 1;
    display: grid;
    gap: 0.15rem;
    min-width: 0;
    font-size: 0.86rem;
  }

  .mat:not(:has(.own > :global(button))) {
    flex-flow: column;
  }

  h2 {
    display: flex;
    align-items: center;
    gap: 0.25rem;
    max-width: 9rem;
    color: var(--seat);
    font-family: inherit;
    font-size: 1.1em;
    pointer-events: none;
  }

  .plain > :global(.zone > p:not(:has(b))),
  .folded :global(:is(.track, .gauge .soft)) {
    display: none;
  }

  .folded {
    padding: 0.1rem 0.15rem;
  }

  .folded h2 {
    font-size: 1em;
  }

  .folded .own {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 0.15rem;
    max-width: 4.8rem;
    font-size: 0.76rem;
    pointer-events: none;
  }

  .turn {
    color: var(--ink);
  }
</style>
