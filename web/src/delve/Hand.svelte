<!-- The cards in front of the player: a hand to choose from, or the two of the turn under way. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Card from "../kit/Card.svelte";
  import { input } from "../kit/input.svelte";
  import { settings } from "../kit/settings.svelte";
  import AbilityCard from "./AbilityCard.svelte";
  import { useDelve } from "./delve.svelte";
  import { cardDetails } from "./details";

  const delve = useDelve();
  const { plan, session } = delve;

  const seat = $derived(plan.seat ?? 1);
  const turn = $derived(delve.board.turn);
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

<div class="hand" role="group" aria-label="Cards" {@attach keepFocus}>
  {#if plan.step === "cards" && settings.current.covered && !plan.picks.uncovered}
    <span class="back"><Card back={delve.hero(seat).emblem ?? undefined} /></span>
    <button class="button primary" onclick={() => plan.change({ uncovered: true })}>
      Show {delve.hero(seat).name}'s cards
    </button>
  {:else if plan.step === "cards"}
    {#each cards.toSorted((one, other) => initiative(one) - initiative(other)) as id, nth (nth)}
      <AbilityCard
        game={delve.session.game}
        {id}
        details={() => cardDetails(delve, id)}
        badge={badge(id)}
        onpress={() => ready || plan.pickCard(id)}
      />
    {/each}
  {:else if turn}
    {#each turn.cards as id, nth (nth)}
      <AbilityCard
        game={delve.session.game}
        {id}
        halves={{ used: used(id), onpress: (side) => pickHalf(id, side) }}
      />
    {/each}
    {#if plan.step === "halves"}
      <div class="basics">
        {#each ["top", "bottom"] as const as side, nth (side)}
          {const on = $derived(plan.isBasic(side))}
          <button
            class={["button", { primary: on }]}
            aria-pressed={on}
            onclick={() => plan.change({ basic: { ...plan.picks.basic, [side]: !on } })}
          >
            Basic {side}: {delve.catalog.basics[nth]?.text.replace(/\.$/, "")}
          </button>
        {/each}
      </div>
    {/if}
  {/if}
</div>

<style>
  .hand {
    display: flex;
    justify-content: safe center;
    gap: 0.4rem;
    min-width: 0;
    height: 11.2rem;
    padding: 0.55rem 0.25rem;
    overflow-x: auto;
  }

  .back {
    font-size: 2.8rem;
  }

  .hand > .button {
    align-self: center;
  }

  .basics {
    display: grid;
    align-content: end;
    gap: 0.4rem;
  }

  .basics .button {
    min-height: 3.7rem;
    width: min(7.6rem, 27vw);
    padding: 0 0.3rem;
    font-size: 0.9rem;
    text-align: center;
    white-space: normal;
  }
</style>
