<!-- The story and the goal of the scenario in hand, and where the campaign stands. -->
<script lang="ts">
  import Dialog from "../kit/Dialog.svelte";
  import { labelOf, listed } from "../kit/format";
  import { useDelve } from "./delve.svelte";
  import type { ScenarioInfo } from "./wire";
  import { GOALS } from "./words";

  const { scenario, onclose }: { scenario: ScenarioInfo; onclose: () => void } = $props();

  const delve = useDelve();
  const { session, catalog } = delve;

  const last = $derived(session.log.findLast((event) => event.kind === "ended"));
  const defeats = session.game.endings.filter(({ result }) => result === "loss");
  const counters = $derived(session.view.counters.filter(({ amount }) => amount > 0));
</script>

<Dialog title={scenario.name} emblem={scenario.emblem ?? undefined} {onclose}>
  {#if last?.kind === "ended" && last.result === "loss"}
    <p class="setback">
      {last.text} The campaign ends when {listed(
        defeats.map(({ says }) => says),
        "disjunction",
      )}.
    </p>
  {/if}
  <p class="story">{scenario.about}</p>
  <p class="goal">{GOALS[scenario.goal]} by the end of round {scenario.last_round}.</p>
  <div class="sheet soft">
    <p>The way down: {catalog.scenarios.map(({ name }) => name).join(", then ")}.</p>
    <p>
      {counters
        .map(({ id, amount }) => `${labelOf(session.game.counters, id).name}: ${amount}`)
        .join(" · ")}
    </p>
    {#each delve.board.sheets as { seat, gold, xp, next_level, items } (seat)}
      <p>
        <strong>{delve.hero(seat).name}:</strong>
        {gold} gold, {xp} experience{next_level === null
          ? ""
          : ` (more hit points at ${next_level})`}.
        {listed(items.map((item) => labelOf(session.game.statuses, item).name))}
      </p>
    {/each}
  </div>
  {#snippet actions()}<button class="button primary" onclick={onclose}>Go on</button>{/snippet}
</Dialog>

<style>
  .story {
    font-size: 1.1rem;
  }

  .setback {
    color: var(--danger);
    font-size: 1.1rem;
    font-weight: 700;
  }

  .goal {
    color: var(--gold);
    font-size: 1.1rem;
    font-weight: 700;
    text-align: center;
  }

  .sheet {
    padding-top: 0.8rem;
    border-top: 1px solid var(--line);
  }
</style>
