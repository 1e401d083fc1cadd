<!-- How a try at a scenario ended: the loot, the experience, the new hit points, and what comes next. -->
<script lang="ts">
  import Dialog from "../kit/Dialog.svelte";
  import Emblem from "../kit/Emblem.svelte";
  import { useDelve } from "./delve.svelte";
  import type { EndedTry } from "./journal";
  import Medallion from "./Medallion.svelte";

  const { ended, onclose }: { ended: EndedTry; onclose: () => void } = $props();

  const delve = useDelve();

  const { isWon, says, heroes, hasKey } = $derived(ended);
  const scenario = $derived(delve.scenarioCalled(ended.scenario));
</script>

<Dialog
  title="{scenario?.name} is {isWon ? 'won' : 'lost'}"
  emblem={isWon ? "laurel-crown" : "broken-shield"}
  {onclose}
>
  <p class="says soft">{says}</p>
  <ul>
    {#each heroes as { seat, gold, xp, hp: [before, after] } (seat)}
      {const sheet = $derived(delve.board.sheets[seat - 1])}
      <li class="panel">
        <span class="portrait"><Medallion emblem={delve.hero(seat).emblem} {seat} /></span>
        <h3>{delve.hero(seat).name}</h3>
        <p><Emblem name="two-coins" /><strong>+{gold}</strong> gold, {sheet?.gold} in all</p>
        <p><Emblem name="round-star" /><strong>+{xp}</strong> experience, {sheet?.xp} in all</p>
        <p class={{ grown: after > before }}>
          <Emblem name="hearts" />
          {#if after > before}<strong>{before} → {after}</strong> hit points{:else}{after} hit points{sheet?.next_level
              ? `; more at ${sheet.next_level} experience`
              : ""}{/if}
        </p>
      </li>
    {/each}
  </ul>
  {#if hasKey}
    <p class="key">
      <Emblem name="key" />{isWon ? "You carry the key out." : "The key is left behind."}
    </p>
  {/if}
  <p class={["next", { dire: !isWon && delve.outlook?.is_last_try }]}>
    {#if !isWon}
      You keep all that, and begin again. {delve.outlook?.is_last_try
        ? "This is your last try."
        : ""}
    {:else}
      Next: {delve.board.in_town ? "the town, and then" : ""} {delve.upcoming?.name ?? "onward"}.
    {/if}
  </p>
  {#snippet actions()}
    <button class="button primary" onclick={onclose}>
      {isWon ? (delve.board.in_town ? "To town" : "Go on") : "Try again"}
    </button>
  {/snippet}
</Dialog>

<style>
  .says,
  .next,
  .key {
    justify-content: center;
    text-align: center;
  }

  .says {
    margin-top: -0.5rem;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
    gap: 0.5rem;
  }

  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 0.2rem 0.5rem;
    padding: 0.6rem;
    background: var(--panel-raised);
  }

  .portrait {
    font-size: 2.2rem;
  }

  li p,
  .key {
    --emblem-fill: var(--gold);
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    gap: 0.35rem;
    font-size: 0.95rem;
  }

  .grown {
    --emblem-fill: var(--good);
    color: var(--good);
  }

  .next {
    color: var(--gold);
    font-size: 1.1rem;
    font-weight: 700;
  }

  .dire {
    color: var(--danger);
  }
</style>
