<!-- A member's deck: the pile, the last card flipped, which cards are still to come, and the odds. -->
<script lang="ts">
  import Card from "../kit/Card.svelte";
  import { inspectOnPress } from "../kit/inspection.svelte";
  import { useCourt } from "./court.svelte";
  import PlayingCard from "./PlayingCard.svelte";
  import { type Deck, deckDetails, nextFlip } from "./details";

  const { deck }: { deck: Deck } = $props();

  const court = useCourt();
  const read = () => deckDetails(deck);
  const last = $derived(deck.flipped.at(-1));
  const ranks = $derived.by(() => {
    const coming = deck.next.map((card) => ({ card, seen: false }));
    const gone = deck.pile.count === 0 ? [] : deck.flipped.map((card) => ({ card, seen: true }));
    return [...coming, ...gone].sort((one, other) => one.card.value - other.card.value);
  });
</script>

<button
  class="deck"
  aria-label="{deck.label.name}: {nextFlip(deck)}"
  {@attach inspectOnPress(read)}
>
  <span class={["place", { stacked: deck.pile.count > 1 }]}>
    {#if deck.pile.count > 0}<Card back={deck.label.emblem ?? undefined} />{/if}
  </span>
  <span class="place">
    {#key deck.flipped.length}
      {#if last}<PlayingCard game={court.session.game} card={last.id} deck={deck.label.id} />{/if}
    {/key}
  </span>
  <span class="odds">
    <span class="ranks">
      {#each ranks as { card, seen }, index (index)}
        <span class={{ seen }}>{card.rank}</span>
      {/each}
    </span>
    <span class="next soft clipped">{nextFlip(deck)}</span>
  </span>
</button>

<style>
  .deck {
    display: grid;
    grid-template-columns: auto auto minmax(0, 1fr);
    align-items: center;
    gap: 0.4rem;
    width: 100%;
    border-radius: 0.3rem;
    cursor: help;
  }

  .place {
    width: 2.5em;
    height: 3.5em;
    border-radius: 0.24em;
    background: var(--well);
    box-shadow: 0 0 0 1px var(--line) inset;
  }

  .stacked {
    box-shadow:
      1px 1px 0 #8d7d61,
      2px 2px 0 #d9cbab,
      3px 3px 0 #5d503b;
  }

  .odds {
    display: grid;
    gap: 0.25rem;
    padding-left: 0.15rem;
  }

  .ranks {
    display: grid;
    grid-template-columns: repeat(13, minmax(0, 1fr));
    gap: 2px;
    max-height: 2.9rem;
    overflow: hidden;
  }

  .ranks span {
    display: grid;
    place-content: center;
    height: 1.4rem;
    border-radius: 2px;
    color: var(--paper-ink);
    background: #e2d5b8;
    font-size: 0.85rem;
    font-weight: 700;
    letter-spacing: -0.06em;
  }

  .ranks .seen {
    color: #97886f;
    background: var(--well);
    font-weight: 400;
    text-decoration: line-through;
  }

  .next {
    font-size: 0.88rem;
  }
</style>
