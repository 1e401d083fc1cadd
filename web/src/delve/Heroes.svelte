<!-- The heroes' plates and piles, and the two modifier decks. On a phone they fold to chips. -->
<script lang="ts">
  import Emblem from "../kit/Emblem.svelte";
  import { counted, labelOf } from "../kit/format";
  import { inspect, inspectOnPress, type Details } from "../kit/inspection.svelte";
  import Plate from "../kit/Plate.svelte";
  import { settings } from "../kit/settings.svelte";
  import Statuses from "../kit/Statuses.svelte";
  import { useDelve } from "./delve.svelte";
  import Medallion from "./Medallion.svelte";
  import { figureDetails, modifierDetails, pilesDetails } from "./details";

  const { folded }: { folded: boolean } = $props();

  const delve = useDelve();
  const { plan, session } = delve;

  /** The piles of a hero who has chosen would tell the other player of a rest. */
  const isSecret = (seat: number): boolean =>
    settings.current.covered && session.view.ready.includes(seat);
</script>

{#snippet pile(emblem: string, words: string, short: string, read: () => Details)}
  <button class="pile soft" aria-label={words} {@attach inspectOnPress(read)}>
    <Emblem name={emblem} />
    {folded ? short : words}
  </button>
{/snippet}

<div class={["heroes", { folded, crowded: folded && delve.board.sheets.length > 2 }]}>
  {#each delve.board.sheets as { seat, gold, xp, items, rounds_left } (seat)}
    {const hero = $derived(delve.figures.find((figure) => figure.seat === seat))}
    {const showsPiles = $derived(!delve.board.in_town && !isSecret(seat))}
    {const label = $derived(delve.hero(seat))}
    {const count = (zone: string): number => delve.countIn(zone, seat)}
    <section
      class={["panel", { "in-hand": plan.seat === seat }]}
      aria-label={label.name}
      data-inspect-beside
    >
      <Plate
        name={label.name}
        hp={hero?.hp ?? 0}
        full={hero?.full_hp ?? 0}
        shape={folded ? "chip" : "row"}
        aria-pressed={plan.seat === seat}
        onclick={() => plan.pickSeat(seat)}
        {@attach inspect(() => hero && figureDetails(delve, hero))}
      >
        {#snippet portrait()}<Medallion emblem={label.emblem} {seat} />{/snippet}
        {#snippet tokens()}
          {#if hero}<Statuses held={delve.conditions(hero)} labels={session.game.statuses} />{/if}
        {/snippet}
        {#if !hero}Exhausted{:else if session.view.ready.includes(seat)}Has chosen{:else}{gold} gold ·
          {xp} XP{/if}
      </Plate>
      {#if !folded}
        {#if showsPiles && hero}<p class="soft">
            Cards for {counted(rounds_left, "more round")}
          </p>{/if}
        {#each items as item (item)}
          {const { name, emblem } = $derived(labelOf(session.game.statuses, item))}
          <p class="item"><Emblem name={emblem ?? "swap-bag"} /> {name}</p>
        {/each}
      {/if}
      {#if showsPiles}
        {@render pile(
          "card-discard",
          `Hand ${count("hand")} · Discard ${count("discard")} · Lost ${count("lost")}`,
          `${count("hand")}·${count("discard")}·${count("lost")}`,
          () => pilesDetails(delve, seat),
        )}
      {/if}
    </section>
  {/each}
  <div class="panel decks" data-inspect-beside>
    {#if delve.board.key_found && !folded}<p class="key"><Emblem name="key" /> Key found</p>{/if}
    {#each ["hero_mod_deck", "monster_mod_deck"] as zone, side (zone)}
      {const name = $derived(labelOf(session.game.zones, zone).name)}
      {@render pile(
        "card-random",
        `${name}: ${delve.countIn(zone)}`,
        `${name.split(" ")[0]} ${delve.countIn(zone)}`,
        () => modifierDetails(delve, zone, !!delve.board.reshuffle_due[side]),
      )}
    {/each}
  </div>
</div>

<style>
  .heroes {
    display: grid;
    grid-auto-rows: max-content;
    gap: 0.5rem;
    min-height: 0;
    overflow-y: auto;
  }

  .panel {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding: 0.35rem 0.2rem;
  }

  .in-hand {
    border-color: var(--gold);
    background: var(--panel-raised);
  }

  p,
  .pile {
    display: flex;
    align-items: center;
    gap: 0.35rem;
    padding: 0.1rem 0.5rem;
    font-size: 0.92rem;
  }

  .key {
    color: var(--gold);
  }

  .pile {
    min-height: 26px;
    cursor: help;
  }

  .folded {
    grid-auto-columns: auto;
    grid-auto-flow: column;
    gap: 0.25rem;
  }

  .folded .panel {
    align-items: center;
    padding: 0 0.2rem;
  }

  .folded section {
    grid-template-columns: minmax(5.2rem, 1fr) auto;
  }

  .folded :is(.pile, .key) {
    gap: 0.15rem;
    min-height: 24px;
    padding: 0 0.1rem;
    font-size: 0.78rem;
    white-space: nowrap;
  }

  .folded section .pile {
    flex-direction: column;
    justify-content: center;
    height: 100%;
    padding-left: 0.25rem;
  }

  .crowded section {
    grid-template-columns: minmax(4.2rem, 1fr) auto;
  }

  .crowded section .pile {
    display: none;
  }
</style>
