<!-- The cards in front of the player: a hand to choose from, or the two of the turn under way. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Card from "../kit/Card.svelte";
  import { input } from "../kit/input.svelte";
  import AbilityCard from "./AbilityCard.svelte";
  import { useDelve } from "./delve.svelte";
  import { cardDetails } from "./details";

  const delve = useDelve();
  const { plan, session } = delve;

  const seat = $derived(plan.seat ?? 1);
  const turn = $derived(delve.board.turn);
  const sheet = $derived(
    delve.board.sheets[
      (plan.step === "cards" ? seat : (delve.figure(turn?.hero)?.seat ?? seat)) - 1
    ],
  );
  const ready = $derived(session.view.ready.includes(seat));
  const played = $derived(delve.cardsIn("played", seat));
  const picked = $derived(ready ? played : (plan.picks.cards ?? []));
  const cards = $derived(
    ready ? played : [...delve.cardsIn(plan.resting ? "discard" : "hand", seat), ...played],
  );
  const initiative = (card: string): number => delve.catalog.abilities[card]?.initiative ?? 0;

  function badge(card: string): string | undefined {
    const rests = ready ? played.length === 1 : plan.resting;
    return (rests ? ["To lose"] : ["Leads", "Second"])[picked.indexOf(card)];
  }

  function used(card: string): "top" | "bottom" | undefined {
    const side = card === plan.topCard ? "top" : "bottom";
    const basic =
      plan.step === "halves" ? plan.isBasic(side) : !turn?.chosen[side === "top" ? 0 : 1];
    return basic ? undefined : side;
  }

  function pickHalf(card: string, side: "top" | "bottom"): void {
    if (plan.step === "halves") plan.pickHalf(card, side);
  }

  function basicText(side: "top" | "bottom"): string {
    const altered = sheet?.altered?.find((it) => it.card === null && it.side === side);
    const lines = altered?.lines ?? delve.catalog.basics[side === "top" ? 0 : 1].lines;
    return lines.map(({ text }) => text).join(", ");
  }

  /** The keyboard starts each choice of cards or halves on the first card. */
  function keepFocus(hand: HTMLElement): void {
    const usesCards = (plan.step === "cards" || plan.step === "halves") && session.asking;
    const dock = document.activeElement?.closest("[aria-label=Prompt], [data-hex]");
    const adrift = dock ?? document.activeElement === document.body;
    if (usesCards && adrift && untrack(() => input.by) === "keyboard") {
      hand.querySelector("button")?.focus();
    }
  }
</script>

<div
  class={["hand", { choosing: plan.step === "cards" && !plan.isCovered, many: cards.length > 4 }]}
  style:--across={Math.min(5, Math.max(4, Math.ceil(cards.length / 2)))}
  role="group"
  aria-label="Cards"
  data-spot="hand"
  data-inspect-above
  {@attach keepFocus}
>
  {#if plan.isCovered}
    <span class="back"><Card back={delve.hero(seat).emblem ?? undefined} /></span>
    <button class="button primary" onclick={() => plan.change({ uncovered: true })}>
      Show {delve.hero(seat).name}'s cards
    </button>
  {:else if plan.step === "cards"}
    {#each cards.toSorted((one, other) => initiative(one) - initiative(other)) as id, nth (nth)}
      <AbilityCard
        game={delve.session.game}
        {id}
        {sheet}
        details={() => cardDetails(delve, id, sheet)}
        badge={badge(id)}
        onpress={() => ready || plan.pickCard(id)}
      />
    {/each}
  {:else if turn}
    {#each turn.cards as id, nth (nth)}
      <AbilityCard
        game={delve.session.game}
        {id}
        {sheet}
        details={() => cardDetails(delve, id, sheet)}
        halves={{ used: used(id), onpress: (side) => pickHalf(id, side) }}
      />
    {/each}
    {#if plan.step === "halves"}
      <div class="basics">
        {#each ["top", "bottom"] as const as side (side)}
          {const on = $derived(plan.isBasic(side))}
          <button
            class="button"
            aria-pressed={on}
            onclick={() => plan.change({ basic: { ...plan.picks.basic, [side]: !on } })}
          >
            Basic {side}: {basicText(side)}
          </button>
        {/each}
      </div>
    {/if}
  {/if}
</div>

<style>
  .hand {
    display: grid;
    grid-auto-columns: minmax(0, 12rem);
    grid-auto-flow: column;
    justify-content: safe center;
    gap: 0.4rem;
    min-width: 0;
    padding: 0.55rem 0.25rem;
    overflow: auto;
  }

  .choosing {
    grid-auto-columns: minmax(4rem, 8.4rem);
  }

  .back {
    place-self: center end;
    font-size: 2.2rem;
  }

  .hand > .button {
    align-self: center;
    white-space: normal;
  }

  .basics {
    display: grid;
    align-content: end;
    gap: 0.3rem;
    max-width: 8.5rem;
  }

  .basics .button {
    min-height: max(44px, 3.2rem);
    padding: 0 0.3rem;
    font-size: 0.9rem;
    text-align: center;
    white-space: normal;
  }

  .basics [aria-pressed="true"] {
    color: var(--paper-ink);
    background: #fbefcf;
    box-shadow: 0 0 0 3px var(--gold-deep) inset;
  }

  .basics [aria-pressed="true"]::after {
    content: "✓" / "";
  }

  :global(.narrow) .hand {
    grid-template-columns: none;
    gap: 0.3rem;
    padding: 0.3rem 3px 3px;
  }

  /* Up to ten show at once, in two rows. */
  :global(.narrow) .hand.choosing.many {
    grid-auto-flow: row;
    grid-auto-rows: calc(50% - 0.15rem);
    grid-template-columns: repeat(var(--across), minmax(0, 1fr));
  }
</style>
