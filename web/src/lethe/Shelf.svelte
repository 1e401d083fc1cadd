<!-- The row of the hero in hand. A card that can be bought is lifted, and wears its price. -->
<script lang="ts">
  import Emblem from "../kit/Emblem.svelte";
  import { inspect } from "../kit/inspection.svelte";
  import DieFace from "./DieFace.svelte";
  import { useLethe } from "./lethe.svelte";
  import PrintedCard from "./PrintedCard.svelte";
  import { cardDetails } from "./details";

  const { narrow }: { narrow: boolean } = $props();

  const lethe = useLethe();
  const { box, controls } = lethe;

  const row = $derived(lethe.cardsIn("row", lethe.seat));
  const slots = $derived(Math.max(row.length, Math.min(box.catalog.row_slots, 6)));
  const lettingGo = $derived(
    controls.step === "let_go" ? controls.picked.map((it) => lethe.cardOf(it)) : [],
  );
</script>

<ul class={{ narrow }} aria-label="{lethe.hero(lethe.seat)?.name}'s row" style:--slots={slots}>
  {#each { length: slots }, slot (slot)}
    {const id = $derived(row[slot])}
    <li>
      {#if id}
        {const card = $derived(box.card(id))}
        {const left = $derived(
          lethe.cardsIn("supply", lethe.seat).filter((it) => it === id).length,
        )}
        {const option = $derived(controls.option(`buy:${id}`))}
        {const lifted = $derived(controls.shows("lift", !!option))}
        <button
          class={{ chosen: lettingGo.includes(id), "sold-out": left === 0 }}
          data-highlight={lifted}
          data-spot={id}
          aria-label="{option?.label ?? card.name}; {left === 0 ? 'sold out' : `${left} left`}"
          onclick={() => controls.take(`buy:${card.id}`)}
          {...controls.pointing(() => `buy:${card.id}`)}
          {@attach inspect(() => cardDetails(box, card.id))}
        >
          <PrintedCard {card} brief={narrow} />
          {#if lifted}<span class="price">{card.buy}<Emblem name="power-lightning" /></span>{/if}
          <span class="stock">
            {#if left === 0}Sold out{:else}<span class="die">
                <DieFace {card} small />
              </span>×{left}{/if}
          </span>
        </button>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    align-items: end;
    justify-content: center;
    gap: 0.55rem;
    height: 100%;
    border-bottom: 0.35rem solid #5d4a2b;
    border-radius: 0 0 0.3rem 0.3rem;
    container-type: size;
  }

  li {
    display: flex;
    width: 2.5em;
    height: 3.5em;
    border-radius: 0.24em;
    background: rgb(0 8 12 / 32%);
    font-size: min((100cqh - 0.7rem) / 3.5, (100cqw / var(--slots) - 0.55rem) / 2.5);
  }

  button {
    position: relative;
    border-radius: inherit;
    filter: brightness(0.84);
    cursor: help;
    transition:
      translate calc(1.5 * var(--beat)),
      filter calc(1.5 * var(--beat));
  }

  [data-highlight="lift"],
  .chosen {
    box-shadow: 0 0.6rem 0.7rem #000;
    filter: none;
    translate: 0 -0.6rem;
    cursor: pointer;
  }

  .price,
  .stock {
    position: absolute;
    top: 1.55rem;
    display: flex;
    align-items: center;
    justify-content: center;
    font-weight: 700;
  }

  .price {
    left: -0.35rem;
    width: 2.3rem;
    height: 2.3rem;
    border: 2px solid #fff0c0;
    border-radius: 50%;
    color: #241a05;
    background: radial-gradient(circle at 35% 30%, #fbe7a8, #d3a444) #e3c070;
    box-shadow: 0 0.15rem 0.35rem #000a;
    font-size: 1.2rem;
  }

  .price :global(svg) {
    font-size: 0.65em;
  }

  .stock {
    right: 0.25rem;
    gap: 0.1rem;
    padding: 0.1rem 0.25rem 0.1rem 0.15rem;
    border-radius: 0.3rem;
    color: var(--paper-ink);
    background: var(--paper);
    font-size: 0.9rem;
    line-height: 1;
  }

  .die {
    font-size: 1.1rem;
  }

  ul.narrow {
    gap: 0.25rem;
  }

  .narrow li {
    font-size: min((100cqh - 0.6rem) / 3.5, (100cqw / var(--slots) - 0.25rem) / 2.5);
  }

  .narrow .price {
    top: auto;
    bottom: 1rem;
    left: -0.2rem;
    width: 1.6rem;
    height: 1.6rem;
    font-size: 0.9rem;
  }

  .narrow .stock {
    top: auto;
    right: 0.1rem;
    bottom: 1.05rem;
    padding: 0 0.1rem;
    font-size: 0.75rem;
  }

  .narrow .die {
    display: none;
  }
</style>
