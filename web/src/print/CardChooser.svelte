<!-- Ticking the decks and the cards to print. -->
<script lang="ts">
  import type { SvelteSet } from "svelte/reactivity";
  import Dialog from "../kit/Dialog.svelte";
  import type { Deck } from "./decks";

  /** `left` has the keys of those that are left out. */
  const { decks, left, onclose }: { decks: Deck[]; left: SvelteSet<string>; onclose: () => void } =
    $props();

  function tick(cards: Deck["cards"], isWanted: boolean): void {
    for (const { key } of cards) left[isWanted ? "delete" : "add"](key);
  }
</script>

{#snippet box(name: string, cards: Deck["cards"])}
  {const wanted = $derived(cards.filter(({ key }) => !left.has(key)).length)}
  <label>
    <input
      type="checkbox"
      checked={wanted === cards.length}
      indeterminate={wanted > 0 && wanted < cards.length}
      onchange={({ currentTarget }) => tick(cards, currentTarget.checked)}
    />
    {name}
  </label>
{/snippet}

<Dialog title="Which cards?" isWide {onclose}>
  {@render box(
    "Every card",
    decks.flatMap(({ cards }) => cards),
  )}
  {#each decks as { back, cards } (back.name)}
    <fieldset>
      <legend>{@render box(back.name, cards)}</legend>
      {#each cards as card, nth (nth)}{@render box(card.item.name, [card])}{/each}
    </fieldset>
  {/each}
  {#snippet actions()}<button class="button primary" onclick={onclose}>Done</button>{/snippet}
</Dialog>

<style>
  fieldset {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(11rem, 1fr));
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }

  legend {
    color: var(--gold);
    font-weight: 700;
  }

  label {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    min-height: 2rem;
    text-align: left;
  }
</style>
