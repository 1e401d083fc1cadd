<!-- The prompt's buttons, for each kind of question. -->
<script lang="ts">
  import { pointing } from "../kit/input.svelte";
  import { useDelve } from "./delve.svelte";
  import { type Option, targetsOf } from "./plan.svelte";

  const delve = useDelve();
  const { plan, session } = delve;

  const takeBack = $derived(
    session.view.ready.includes(plan.seat ?? 0) ? plan.offers("take_back") : undefined,
  );
  const complete = $derived(
    plan.step === "halves" || plan.picks.cards?.length === plan.cardsWanted,
  );
  const canSwitch = $derived(plan.offers("rest") && plan.offers("lead"));

  /** Those that are hard to press on the map, or are not on it. */
  const listed = $derived(
    plan.options.filter(({ id, action }) => {
      if (id === plan.planned?.id) return false;
      if (action.kind === "move") return action.target === delve.figure(action.source)?.hex;
      return action.kind === "triangle" || (action.kind === "buy" && !action.item);
    }),
  );

  function caption(option: Option): string {
    if (option.action.kind === "move") return "Stay";
    if (option.action.kind === "buy") return "Done shopping";
    return targetsOf(option)
      .map((id) => delve.figure(id)?.name)
      .join(" + ");
  }

  function confirm(): void {
    if (complete) plan.confirmDraft();
    else session.notice = plan.resting ? "Press the card to lose." : "Press two cards first.";
  }
</script>

{#if takeBack}
  <button class="button" onclick={() => plan.take(takeBack, true)}>Choose again</button>
{:else if plan.step === "cards" || plan.step === "halves"}
  <button class="button primary" data-spot="main" aria-disabled={!complete} onclick={confirm}>
    Confirm
  </button>
  {#if canSwitch}
    <button class="button" onclick={() => plan.change({ resting: !plan.resting, cards: [] })}>
      {plan.resting ? "Play instead" : "Rest"}
    </button>
  {/if}
{:else}
  {#each plan.planned ? [plan.planned] : [] as option (option.id)}
    <button
      class="button primary"
      data-spot="main"
      aria-label="Confirm: {option.label}"
      onclick={() => plan.take(option, true)}
    >
      Confirm
    </button>
  {/each}
  {#each listed as option (option.id)}
    <button
      class="button"
      onclick={() => plan.take(option, true)}
      {...pointing((isOn) => (plan.pointedChoice = isOn ? option.id : undefined))}
    >
      <span class="clipped">{caption(option)}</span>
    </button>
  {/each}
{/if}

<style>
  .button {
    max-width: 100%;
  }
</style>
