<!-- All that is not on a map or in the hand, with cards as large as there is room for. -->
<script lang="ts">
  import Emblem from "../kit/Emblem.svelte";
  import Die from "../kit/Die.svelte";
  import { labelOf } from "../kit/format";
  import Statuses from "../kit/Statuses.svelte";
  import { figureDetails } from "./details";
  import { fitCards } from "./fit";
  import Gauge from "./Gauge.svelte";
  import Pressable from "./Pressable.svelte";
  import { useScene } from "./scene.svelte";
  import SeatMat from "./SeatMat.svelte";
  import Zone from "./Zone.svelte";

  const scene = useScene();
  const { session, catalog } = scene;
  const { game, view } = $derived(session);

  const isZone = (id: string): boolean => id in catalog.zones;
  const gauges = $derived([
    ...view.counters
      .filter(({ id }) => catalog.tracks[id] !== 0)
      .map(({ id, amount }) => ({ label: labelOf(game.counters, id), value: amount })),
    ...scene
      .attributesWhere(({ seat, figure, place }) => !seat && !figure && !place)
      .map(({ id, value }) => ({ label: scene.attribute(id), value })),
    ...scene.board.readouts
      .filter(({ id }) => !isZone(id))
      .map(({ id, name, value }) => ({ label: { ...labelOf([], id), name }, value })),
  ]);
  const zones = $derived(scene.zonesOf(null));
  const stacks = $derived(zones.filter((pile) => scene.lookOf(pile).shape === "stack"));
  const spread = $derived(zones.filter((pile) => !stacks.includes(pile)));
  const figures = $derived(
    view.figures.filter(({ id }) => !scene.placeOf((it) => it.figure === id)),
  );
  const roll = $derived(session.log.findLast((event) => event.kind === "rolled"));
  const hasMats = $derived(
    view.players > 1 ||
      scene.attributesWhere(({ seat }) => !!seat).length > 0 ||
      scene.zonesOf(1).some((pile) => !scene.isInHand(pile)),
  );
</script>

<div class="things" data-inspect-above {@attach fitCards}>
  <div class="all">
    {#if gauges.length > 0}
      <div class="band gauges">
        {#each gauges as { label, value }, nth (nth)}<Gauge {label} {value} />{/each}
      </div>
    {/if}
    <div class="band">
      {#if stacks.length > 0}
        <div class="band stacks">
          {#each stacks as pile (pile.zone)}<Zone {pile} />{/each}
        </div>
      {/if}
      {#if roll?.kind === "rolled"}
        {#key roll}
          <div class="roll" role="group" aria-label="The last roll">
            {#each roll.faces as face, nth (nth)}<Die {face} sides={roll.sides} />{/each}
          </div>
        {/key}
      {/if}
      {#if spread.length > 0}
        <div class="band spread">
          {#each spread as pile (pile.zone)}<Zone {pile} />{/each}
        </div>
      {/if}
    </div>
    {#if figures.length > 0}
      <div class="band">
        {#each figures as figure (figure.id)}
          <div class="figure panel">
            <Pressable
              thing={{ spot: figure.id, name: figure.name }}
              read={() => figureDetails(scene, figure)}
              tabindex={0}
            >
              <Emblem name={labelOf(game.figures, figure.kind).emblem ?? "meeple"} />
            </Pressable>
            <div>
              <strong>{figure.name}</strong>
              {#each scene.attributesWhere((it) => it.figure === figure.id) as { id, value } (id)}
                <Gauge label={scene.attribute(id)} {value} />
              {/each}
              <Statuses held={figure.statuses} labels={game.statuses} />
            </div>
          </div>
        {/each}
      </div>
    {/if}
    {#if hasMats}
      <div class="band mats">
        {#each scene.seats as seat (seat)}<SeatMat {seat} />{/each}
      </div>
    {/if}
  </div>
</div>

<style>
  .things {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    min-width: 0;
    min-height: 0;
    overflow: hidden auto;
  }

  .all {
    display: flex;
    flex-direction: column;
    justify-content: space-evenly;
    gap: 0.3em;
    padding: 0.4rem;
  }

  .band {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.25em 0.4em;
    min-width: 0;
    max-width: 100%;
  }

  :global(.narrow .mapped) .all {
    flex-flow: row wrap;
    align-content: space-evenly;
    gap: 0.1rem 0.4rem;
    padding: 0.15rem;
  }

  .stacks {
    gap: 0 0.1em;
    font-size: 0.8em;
  }

  .spread {
    align-items: stretch;
  }

  .gauges {
    gap: 0.3rem 1.2rem;
    font-size: 1.05rem;
  }

  :global(.narrow) .gauges {
    gap: 0.1rem 0.7rem;
    font-size: 0.86rem;
  }

  .mats {
    gap: 0.3rem;
    font-size: max(0.62em, 13px);
  }

  :global(.narrow .mapped) .mats {
    gap: 0.15rem;
  }

  .roll {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em;
    padding: 0.25em;
    font-size: 1.6em;
  }

  .figure {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    padding: 0.3rem 0.5rem;
    font-size: 0.9rem;
  }

  .figure > :global(.thing) {
    border-radius: var(--radius);
    color: var(--gold);
    font-size: 44px;
  }
</style>
