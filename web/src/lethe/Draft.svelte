<!-- The break: the three cards that a hero drafts from, where the enemies stood. -->
<script lang="ts">
  import { inspect } from "../kit/inspection.svelte";
  import { useLethe } from "./lethe.svelte";
  import PrintedCard from "./PrintedCard.svelte";
  import { cardDetails } from "./details";

  const lethe = useLethe();
  const { box, controls } = lethe;

  const offer = $derived(lethe.cardsIn("offer"));
  const encounters = box.catalog.encounters;
  const next = $derived(
    encounters[encounters.findIndex(({ id }) => id === lethe.board.encounter) + 1],
  );
</script>

<section aria-label="The break">
  <div class="words">
    <p class="soft">{lethe.encounter?.name} is cleared.</p>
    <h2>A break</h2>
    {#if next}<p class="soft">Ahead: <strong>{next.name}</strong>. {next.about}</p>{/if}
  </div>
  {#each offer as id, nth (nth)}
    {const card = $derived(box.card(id))}
    <button
      aria-label="{card.name}. {[...card.lines, ...card.traits].join(' ')}"
      aria-pressed={nth === controls.lifted}
      onclick={() => controls.pressOffered(id, nth)}
      {@attach inspect(() => cardDetails(box, id))}
    >
      <PrintedCard {card} />
    </button>
  {/each}
</section>

<style>
  section {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 1rem;
    height: 12rem;
  }

  .words {
    width: 15rem;
    text-align: center;
  }

  h2 {
    color: var(--gold);
    font-size: 1.7rem;
  }

  button {
    border-radius: 0.24em;
    font-size: 3.5rem;
    transition: translate calc(1.5 * var(--beat));
    animation: deal calc(3 * var(--beat)) ease-out;
  }

  [aria-pressed="true"] {
    box-shadow: 0 0.7rem 0.9rem #000;
    translate: 0 -0.45rem;
    scale: 1.06;
  }

  section:has([aria-pressed="true"]) [aria-pressed="false"] {
    filter: brightness(0.8);
  }

  :global(.narrow) section {
    gap: 0.3rem;
    height: 11.2rem;
  }

  :global(.narrow) button {
    font-size: min(3rem, 12.4vw);
  }

  :global(.narrow) .words:has(+ button) {
    display: none;
  }

  @keyframes deal {
    from {
      transform: perspective(12em) translateX(60%) rotateY(80deg);
    }
  }
</style>
