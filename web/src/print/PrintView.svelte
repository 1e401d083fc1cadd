<!-- Everything that is needed to play without a screen, as pages at their true size. -->
<script lang="ts">
  import { SvelteSet } from "svelte/reactivity";
  import type { Book } from "../api/wire";
  import DieStrip from "../rules/DieStrip.svelte";
  import MapDrawing from "../rules/MapDrawing.svelte";
  import Token from "../rules/Token.svelte";
  import Aids from "./Aids.svelte";
  import CardChooser from "./CardChooser.svelte";
  import CardSheet from "./CardSheet.svelte";
  import { chosenOf, decksOf } from "./decks";
  import Export from "./Export.svelte";
  import { type Paper, PAPERS, sheetsOf, STICKER, TOKEN } from "./paper";
  import PrintedRules from "./PrintedRules.svelte";
  import Sheet from "./Sheet.svelte";

  interface Props {
    book: Book;
    paper?: Paper;
    onlyChanged?: boolean;
  }

  const usualPaper = /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4";
  let { book, paper = usualPaper, onlyChanged = false }: Props = $props();

  let duplex = $state(true);
  let onlyCards = $state(false);
  let oneBack = $state(false);
  let dialog = $state<"choose" | "export">();
  const left = new SvelteSet<string>();

  const changes = $derived(onlyChanged ? book.original : null);
  const { groups } = $derived(changes ?? book.rules);
  const decks = $derived(decksOf(book.game, groups));
  const chosen = $derived(chosenOf(decks, left, oneBack ? book.game : undefined));
  const sheets = $derived(sheetsOf(onlyCards ? [] : groups, chosen));
  const { width, height } = $derived(PAPERS[paper]);

  // No element can carry the size of a page. There is only the one, since Safari ignores a named page.
  $effect(() => {
    const rules = new CSSStyleSheet();
    rules.replaceSync(`@page { size: ${width}mm ${height}mm; margin: 0 }`);
    document.adoptedStyleSheets = [rules];
    return () => (document.adoptedStyleSheets = []);
  });
</script>

<!-- A sheet is a little short, so that rounding never carries a sliver over onto another page. -->
<main style:--page-width="{width}mm" style:--page-shape="{width} / {height - 0.4}">
  <div class="controls panel">
    <select class="button" aria-label="Paper" bind:value={paper}>
      {#each Object.entries(PAPERS) as [id, { name }] (id)}<option value={id}>{name}</option>{/each}
    </select>
    <label><input type="checkbox" bind:checked={duplex} /> Both sides, with card backs</label>
    {#if book.original}
      <label>
        <input type="checkbox" bind:checked={onlyChanged} /> Only what differs from {book.original
          .name}
      </label>
    {/if}
    <label><input type="checkbox" bind:checked={oneBack} /> One back for all decks</label>
    <label><input type="checkbox" bind:checked={onlyCards} /> Only the cards</label>
    <button class="button" disabled={decks.length === 0} onclick={() => (dialog = "choose")}>
      Choose cards
    </button>
    <button class="button" disabled={chosen.length === 0} onclick={() => (dialog = "export")}>
      Export images or a deck
    </button>
    <button class="button primary" onclick={() => print()}>Print, or save as PDF</button>
    <p class="soft">
      Print at 100%, not “fit to page”{duplex ? ", on both sides, flipping on the long edge" : ""}.
      Check the ruler beside the cards. The rules come last.
    </p>
  </div>

  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div class="pages thrifty" role="region" aria-label="The pages" tabindex="0">
    {#each sheets.cards as cards, nth (nth)}
      <CardSheet game={book.game} {cards} />
      {#if duplex}<CardSheet game={book.game} {cards} backs />{/if}
    {/each}
    {#each sheets.tokens as tokens, nth (nth)}
      <Sheet title="Counters" note="Glue this to card, and cut them out." blankBack={duplex}>
        <div class="grid" style:--across={TOKEN.across} style:font-size="{TOKEN.size}mm">
          {#each tokens as token, nth (nth)}<Token {...token} named />{/each}
        </div>
      </Sheet>
    {/each}
    {#each sheets.dice as dice, nth (nth)}
      <Sheet
        title="Dice"
        note="Each strip is one die. Stick its faces on a blank 16 mm die; or keep it whole, draw it in the die's place, and look up a plain d6 by the corner numbers."
        blankBack={duplex}
      >
        <div class="grid" style:--across={STICKER.across} style:font-size="{STICKER.size}mm">
          {#each dice as { item }, nth (nth)}<DieStrip {item} />{/each}
        </div>
      </Sheet>
    {/each}
    {#each sheets.maps as { item, map, part, width, place }, nth (nth)}
      <Sheet title={item.name} note={place} blankBack={duplex}>
        <div style:width="{width}mm">
          <MapDrawing {map} {part} name={item.name} picture={item.emblem} />
        </div>
      </Sheet>
    {/each}
    {#if !onlyCards}
      {#if !changes}<Aids {book} blankBack={duplex} />{/if}
      <PrintedRules {book} {changes} />
    {/if}
  </div>
</main>

{#if dialog === "choose"}
  <CardChooser {decks} {left} onclose={() => (dialog = undefined)} />
{:else if dialog === "export"}
  <Export game={book.game} decks={chosen} onclose={() => (dialog = undefined)} />
{/if}

<style>
  .controls {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.5rem 1.2rem;
    max-width: 54rem;
    margin: 1rem auto;
    padding: 0.8rem;
    text-align: center;
  }

  label {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    min-height: 44px;
  }

  .pages {
    --ink: #000;
    --ink-soft: #444;
    --gold: #4d3a12;
    --gold-deep: #8a7a55;
    --good: #1c5a28;
    --danger: #96200f;
    --ward: #1d4c80;
    --line: #bbb;
    --panel: #fff;
    --paper: #fff;
    --lift: none;
    --map-shade: #eee;
    --map-wall: #e4e4e4;
    overflow-x: auto;
    color: var(--ink);
    font-size: 10pt;
    print-color-adjust: exact;
  }

  .grid {
    display: grid;
    grid-template-columns: repeat(var(--across), auto);
    gap: 3mm;
  }

  @media screen {
    .pages > :global(*) {
      margin: 0 auto 1rem;
      background: #fff;
    }
  }

  @media print {
    :global(:root:has(.thrifty)),
    :global(body:has(.thrifty)) {
      min-height: 0;
      background: none;
      color-scheme: light;
    }

    .controls {
      display: none;
    }

    .pages {
      overflow: visible;
    }

    /* Safari prints 90 pixels to the inch, and shrinks a page that is too wide. This much makes it 96. */
    .pages::before {
      display: block;
      width: min(var(--page-width), 100% * 96 / 90);
      height: 0.1mm;
      margin-bottom: -0.1mm;
      content: "";
    }

    /* WebKit prints a black box for whatever has one. */
    .pages :global(*) {
      filter: none !important;
    }
  }
</style>
