<!-- Each hero's plate, with its ally slots in front of it and its markers beside it. -->
<script lang="ts">
  import Emblem from "../kit/Emblem.svelte";
  import { inspect } from "../kit/inspection.svelte";
  import { useLethe } from "./lethe.svelte";
  import { cardDetails } from "./details";
  import Standee from "./Standee.svelte";

  const { narrow }: { narrow: boolean } = $props();

  const lethe = useLethe();
  const { box, session } = lethe;
  const slots = box.catalog.ally_slots;

  const players = $derived(session.view.players);
  const hasAllies = $derived(
    Array.from(
      { length: players * slots },
      (_, nth) => `ally-${Math.floor(nth / slots) + 1}-${(nth % slots) + 1}`,
    ).some((place) => lethe.isUsed(place)),
  );
  const LEAD = {
    title: "The lead",
    emblem: "laurels",
    sections: [{ lines: ["Goes first in a round, and enters the party's choices."] }],
  };
</script>

<ul
  class={{ narrow, allied: hasAllies }}
  aria-label="The party"
  style:--slots={slots}
  style:--players={players}
>
  {#each { length: players }, nth (nth)}
    {const seat = nth + 1}
    {const held = $derived([...lethe.cardsIn("equipment", seat), ...lethe.cardsIn("potion", seat)])}
    <li>
      <div class="plate"><Standee place="hero-{seat}" /></div>
      <div class="allies">
        {#each { length: slots }, slot (slot)}<Standee place="ally-{seat}-{slot + 1}" />{/each}
      </div>
      <div class="markers">
        {#if players > 1 && lethe.board.lead === seat}
          <span class="lead" role="img" aria-label="The lead" {@attach inspect(() => LEAD)}>
            <Emblem name="laurels" />
          </span>
        {/if}
        {#each lethe.hero(seat) ? held : [] as id, at (at)}
          {const card = $derived(box.card(id))}
          <span role="img" aria-label={card.name} {@attach inspect(() => cardDetails(box, id))}>
            <Emblem name={card.emblem ?? "swap-bag"} />
          </span>
        {/each}
      </div>
    </li>
  {/each}
</ul>

<style>
  /* The allies' slots recede until there is an ally in one. */
  ul {
    --allies: 0.6rem;
    display: grid;
    grid-template-columns: repeat(var(--players), minmax(0, 17rem));
    justify-content: center;
    gap: 0.7rem;
  }

  li {
    display: grid;
    grid-template: "allies allies" var(--allies) "plate markers" 3.6rem / minmax(0, 1fr) 1.2rem;
    gap: 0.3rem 0.2rem;
  }

  .allied {
    --allies: 3.7rem;
  }

  .plate {
    grid-area: plate;
  }

  .allies {
    display: grid;
    grid-area: allies;
    grid-template: minmax(0, 1fr) / repeat(var(--slots), minmax(0, 1fr));
    gap: 0.2rem;
  }

  .markers {
    display: grid;
    grid-area: markers;
    align-content: space-evenly;
    color: #b9d6dc;
    font-size: 1.15rem;
    cursor: help;
  }

  .lead {
    color: var(--gold);
  }

  ul.narrow {
    --allies: 0.2rem;
    grid-template-columns: repeat(min(var(--players), 2), minmax(0, 15rem));
    gap: 0.3rem;
  }

  ul.narrow.allied {
    --allies: 2.6rem;
  }

  .narrow li {
    grid-template: "allies allies" var(--allies) "plate markers" 2.95rem / minmax(0, 1fr) 0.9rem;
    gap: 0.15rem 0.1rem;
  }

  @media (max-height: 700px) {
    ul.narrow.allied {
      --allies: 1.65rem;
      row-gap: 0.15rem;
    }

    .narrow.allied li {
      grid-template-rows: var(--allies) 2.7rem;
    }
  }

  .narrow .markers {
    font-size: 0.9rem;
  }
</style>
