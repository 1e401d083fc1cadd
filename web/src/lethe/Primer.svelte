<!-- For the rules: the table and a card, each with its parts numbered and named. -->
<script lang="ts">
  import type { Book } from "../api/wire";
  import Emblem from "../kit/Emblem.svelte";
  import Part from "../rules/Part.svelte";
  import { Box } from "./box";
  import DieFace from "./DieFace.svelte";
  import PrintedCard from "./PrintedCard.svelte";
  import type { LetheSide } from "./wire";

  const { book }: { book: Book } = $props();

  const box = $derived(new Box(book.game));
  const emblems = (side: LetheSide): string[] =>
    book.game.figures.flatMap(({ id, emblem }) =>
      box.catalog.figures[id]?.side === side && emblem ? [emblem] : [],
    );
  const kit = $derived(
    Object.values(box.catalog.figures)
      .find(({ kit }) => kit.length > 0)
      ?.kit.map((id) => box.card(id)) ?? [],
  );
  const sample = $derived(kit.find(({ sort }) => sort === "ability") ?? kit[0]);

  const TABLE = [
    ["The boss", "stands behind the line, with its die."],
    ["The frontline", "has the minions, each with its die. Attacks hit the leftmost."],
    ["Your allies", "stand in slots before you."],
    ["Your hero", "has its wounds, its potion and any equipment beside it."],
    ["Your bag", "holds the dice that you will draw."],
    ["The tray", "has this turn's dice."],
    ["The spent heap", "goes back into the bag when that is empty."],
    ["Your row", "has your cards, each with the dice that it still has to sell."],
  ];
  const CARD = [
    [
      "Its name,",
      "in the colour of its dice: red for a kit's ability, green for its ally, blue for a treasure.",
    ],
    [
      "The six faces of its die.",
      "A number is energy, the emblem is the plain line, and a star the boosted one.",
    ],
    ["The plain line,", "and beneath it, after a star, the boosted line."],
    ["Its kind and its costs:", "the energy to use one of its dice, and to buy one."],
  ];
</script>

{#snippet slots(number: number, count: number, held: string[], look = "")}
  <span class="zone {look}" data-number={number}>
    {#each { length: count }, nth (nth)}
      {const emblem = $derived(held[nth])}
      <span class="slot">
        {#if emblem}<Emblem name={emblem} />{/if}
      </span>
    {/each}
  </span>
{/snippet}

{#snippet key(entries: string[][])}
  <ol>
    {#each entries as [name, text], nth (name)}
      <li data-number={nth + 1}><strong>{name}</strong> {text}</li>
    {/each}
  </ol>
{/snippet}

<Part title="The table and a card">
  <div class="pair">
    <div class="table" role="img" aria-label="A plan of the table, with eight numbered places">
      {@render slots(1, 1, emblems("boss"), "large")}
      {@render slots(2, box.catalog.frontline_slots, emblems("minion").slice(2, 5))}
      {@render slots(3, box.catalog.ally_slots, emblems("ally").slice(0, 1), "own")}
      {@render slots(4, 1, emblems("hero"), "own large")}
      <span class="dice">
        {@render slots(5, 1, [], "own round")}
        <span class="zone" data-number="6">
          {#each kit as card (card.id)}<DieFace {card} />{/each}
        </span>
        {@render slots(7, 1, [], "own round")}
      </span>
      {@render slots(
        8,
        Math.min(box.catalog.row_slots, 6),
        kit.flatMap(({ emblem }) => emblem ?? []),
        "cards",
      )}
    </div>
    {@render key(TABLE)}
  </div>
  {#if sample}
    <div class="pair">
      <div class="card"><PrintedCard card={sample} isNumbered /></div>
      {@render key(CARD)}
    </div>
  {/if}
</Part>

<style>
  .pair {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 1em 2em;
    break-inside: avoid;
  }

  .table {
    display: grid;
    flex: 0 1 21em;
    justify-items: center;
    gap: 0.55em;
    padding: 0.9em 0.5em 0.9em 1em;
    border-radius: 0.8em;
    color: #f0deae;
    background: #0e2c35;
    print-color-adjust: exact;
  }

  .dice,
  .zone {
    position: relative;
    display: flex;
    gap: 0.12em;
  }

  .dice {
    gap: 1.5em;
  }

  .zone {
    font-size: 1.7em;
  }

  .slot {
    display: grid;
    place-items: center;
    width: 1.25em;
    height: 1.25em;
    border: 1px solid #9a6a6a;
    border-radius: 0.15em;
    background: #2a1d25;
  }

  .large .slot {
    width: 3em;
  }

  .own .slot {
    border-color: #6fa5b0;
    background: #17333c;
  }

  .round .slot {
    width: 1em;
    height: 1em;
    border-radius: 50%;
  }

  .cards .slot {
    height: 1.7em;
    border-color: #8a7a55;
    background: none;
  }

  .cards .slot:has(:global(svg)) {
    color: #8f2720;
    background: #f7efdd;
  }

  .card {
    flex: 0 1 21em;
    padding-left: 1.5em;
  }

  .card > :global(*) {
    margin: auto;
    overflow: visible;
    font-size: 4.6em;
  }

  ol {
    display: grid;
    flex: 1 1 18em;
    gap: 0.4em;
  }

  li {
    position: relative;
    margin-left: 1.8em;
  }

  .pair :global([data-number])::before {
    content: attr(data-number);
    position: absolute;
    top: calc(50% - 0.65em);
    right: calc(100% + 0.2em);
    display: grid;
    place-items: center;
    width: 1.3em;
    height: 1.3em;
    border-radius: 50%;
    color: #1f1913;
    background: #e3bd6d;
    font: 700 0.9rem / 1 "Alegreya Sans";
    print-color-adjust: exact;
  }
</style>
