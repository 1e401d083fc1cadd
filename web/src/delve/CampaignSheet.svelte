<!-- The story and the goal of the scenario in hand or next to come, and where the campaign stands. -->
<script lang="ts">
  import Dialog from "../kit/Dialog.svelte";
  import Emblem from "../kit/Emblem.svelte";
  import { counted, labelOf, listed } from "../kit/format";
  import { useDelve } from "./delve.svelte";
  import { tries } from "./journal";
  import type { ScenarioInfo } from "./wire";
  import { GOALS } from "./words";

  const { scenario, onclose }: { scenario: ScenarioInfo; onclose: () => void } = $props();

  const delve = useDelve();
  const { session, catalog } = delve;

  const past = $derived(tries(session.log));
  const place = $derived(catalog.scenarios.findIndex(({ id }) => id === scenario.id));

  function standing(id: string, nth: number): string {
    const own = past.filter(({ scenario }) => scenario === id);
    const lost = own.filter(({ result }) => result === "loss").length;
    if (nth === place) return delve.board.in_town ? "Next" : `Try ${lost + 1}`;
    if (own.some(({ result }) => result === "win"))
      return `Won in ${own.length === 1 ? "1 try" : `${own.length} tries`}`;
    return nth < place ? "Passed over" : "To come";
  }
</script>

<Dialog title={scenario.name} emblem={scenario.emblem ?? undefined} {onclose}>
  <p class="story">{scenario.about}</p>
  <p class="goal">
    {GOALS[scenario.goal]} within {counted(scenario.last_round, "round")}.
    {#if delve.outlook?.is_last_try}<span class="dire">This is your last try.</span>{/if}
  </p>
  <ol aria-label="The way down">
    {#each catalog.scenarios as { id, name, emblem }, nth (id)}
      <li aria-current={nth === place ? "step" : undefined}>
        <span class="emblem"><Emblem name={emblem ?? "dungeon-gate"} /></span>
        <strong>{name}</strong>
        {standing(id, nth)}
      </li>
    {/each}
  </ol>
  <div class="soft">
    {#each delve.board.sheets as { seat, gold, xp, next_level, items } (seat)}
      <p>
        <strong>{delve.hero(seat).name}:</strong>
        {gold} gold, {xp} experience{next_level === null
          ? ""
          : ` (more hit points at ${next_level})`}.
        {listed(items.map((item) => labelOf(session.game.statuses, item).name))}
      </p>
    {/each}
    <details>
      <summary>The game's counters</summary>
      {#each session.view.counters as { id, amount } (id)}
        <p>{labelOf(session.game.counters, id).name}: {amount}</p>
      {/each}
    </details>
  </div>
  {#snippet actions()}<button class="button primary" onclick={onclose}>Go on</button>{/snippet}
</Dialog>

<style>
  .story {
    font-size: 1.05rem;
  }

  .goal {
    color: var(--gold);
    font-size: 1.1rem;
    font-weight: 700;
    text-align: center;
  }

  .dire {
    color: var(--danger);
  }

  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
    padding: 0.6rem 0;
    border-block: 1px solid var(--line);
  }

  li {
    display: grid;
    flex: 1 1 5rem;
    align-content: start;
    justify-items: center;
    color: var(--ink-soft);
    font-size: 0.9rem;
    line-height: 1.1;
    text-align: center;
  }

  [aria-current] {
    color: var(--gold);
  }

  .emblem {
    font-size: 1.8rem;
  }
</style>
