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

  function encounterSheet({ name, emblem, about, deck, packet }: EncounterInfo): Details {
    const piles = [deck, ...(packet ? [packet] : [])].map((zone) => pileDetails(lethe, zone));
    const sections = piles.map(({ title, sections }) => ({
      heading: title,
      lines: sections[0]?.lines ?? [],
    }));
    return { title: name, emblem, sections: [{ lines: [about] }, ...sections] };
  }
</script>

<section class={{ narrow }} aria-label="Enemies">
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
  <div class="line" style:--slots={slots}>
    {#each { length: slots }, slot (slot)}<Standee place="front-{slot + 1}" />{/each}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template:
      "climb boss decks" 4.5rem
      "line line line" 6.9rem
      / minmax(0, 1fr) minmax(0, 29rem) minmax(0, 1fr);
    gap: 0.6rem;
  }

  section.narrow {
    grid-template: "boss" 3.4rem "line" 7.2rem / minmax(0, 1fr);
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

  .behind {
    grid-area: boss;
  }

  .line {
    display: grid;
    grid-area: line;
    grid-template: minmax(0, 1fr) / repeat(var(--slots), minmax(0, 1fr));
    gap: 0.5rem;
  }

  .narrow .line {
    gap: 0.2rem;
  }
</style>
