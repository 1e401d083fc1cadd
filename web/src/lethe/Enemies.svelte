<!-- The far side of the table: the boss behind its frontline, between the climb and the decks. -->
<script lang="ts">
  import Emblem from "../kit/Emblem.svelte";
  import { inspect, type Details } from "../kit/inspection.svelte";
  import { useLethe } from "./lethe.svelte";
  import Pile from "./Pile.svelte";
  import { pileDetails } from "./details";
  import Standee from "./Standee.svelte";
  import type { EncounterInfo } from "./wire";

  const { narrow }: { narrow: boolean } = $props();

  const lethe = useLethe();
  const { encounters, frontline_slots: slots } = lethe.box.catalog;

  const isAlone = $derived(
    Array.from({ length: slots }).every((_, slot) => !lethe.isUsed(`front-${slot + 1}`)),
  );

  function encounterSheet({ name, emblem, about, deck, packet }: EncounterInfo): Details {
    const piles = [deck, ...(packet ? [packet] : [])].map((zone) => pileDetails(lethe, zone));
    const sections = piles.map(({ title, sections }) => ({
      heading: title,
      lines: sections[0]?.lines ?? [],
    }));
    return { title: name, emblem, sections: [{ lines: [about] }, ...sections] };
  }
</script>

<section class={{ narrow, alone: isAlone }} aria-label="Enemies">
  {#if !narrow}
    <ol aria-label="The climb">
      {#each encounters as encounter (encounter.id)}
        <li>
          <button
            aria-current={encounter.id === lethe.board.encounter ? "step" : undefined}
            {@attach inspect(() => encounterSheet(encounter))}
          >
            <span class="emblem"><Emblem name={encounter.emblem ?? "dungeon-gate"} /></span>
            {encounter.name}
          </button>
        </li>
      {/each}
    </ol>
    <div class="decks">
      <Pile zone="minions" emblem="card-draw" caption="Reserve" />
      <Pile zone="defeated" emblem="card-burn" caption="Defeated" />
      <Pile zone="treasures" emblem="locked-chest" caption="Treasures" />
    </div>
  {/if}
  <div class="behind"><Standee place="boss" /></div>
  <div class="line">
    {#each { length: slots }, slot (slot)}
      {const place = `front-${slot + 1}`}
      <div class={["slot", { used: lethe.isUsed(place) }]}><Standee {place} /></div>
    {/each}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template:
      "climb boss decks" auto
      "line line line" minmax(7rem, 1fr)
      / minmax(10.5rem, 1fr) minmax(0, 34rem) minmax(11rem, 1fr);
    flex: 1 1 auto;
    gap: 0.75rem 0.4rem;
    height: 13.4rem;
    max-height: 21rem;
  }

  section.narrow {
    flex: 1 1 0;
    grid-template: "boss" auto "line" minmax(5.7rem, 1fr) / minmax(0, 1fr);
    gap: 0.6rem;
    height: auto;
    max-height: 15rem;
    min-height: min-content;
  }

  /* A boss with no line before it takes the line's room. */
  section.alone {
    --boss-portrait: min(22vh, 26cqw);
    grid-template-rows: minmax(0, 1fr) 0.6rem;
  }

  .alone .slot {
    margin: 0;
  }

  ol,
  .decks {
    display: flex;
    align-items: center;
    justify-content: space-evenly;
  }

  ol {
    grid-area: climb;
    overflow: hidden;
  }

  li button {
    display: grid;
    justify-items: center;
    padding: 0 0.15rem;
    color: var(--ink-soft);
    font-size: 0.8rem;
    line-height: 1;
    text-align: center;
    cursor: help;
    outline-offset: -2px;
  }

  .emblem {
    font-size: 1.9rem;
    opacity: 0.4;
  }

  li [aria-current] {
    color: var(--gold);
    font-weight: 700;
  }

  [aria-current] .emblem {
    opacity: 1;
  }

  .decks {
    grid-area: decks;
  }

  @media (max-width: 1200px) {
    .decks :global(strong) {
      display: block;
      text-align: center;
    }
  }

  .behind {
    grid-area: boss;
  }

  .line {
    display: flex;
    grid-area: line;
    justify-content: center;
    gap: 0.4rem;
  }

  /* Every slot keeps its place in the line, but an empty one gives its room to the others. */
  .slot {
    flex: 0 0 1.1rem;
    min-width: 0;
    margin-block: 1.2rem;
  }

  .narrow .slot:not(.used) {
    flex-basis: 0.25rem;
  }

  .used {
    flex: 1 1 0;
    max-width: 15rem;
    margin: 0;
  }

  .narrow .line {
    gap: 0.2rem;
  }
</style>
