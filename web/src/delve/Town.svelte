<!-- The shop. What the hero cannot buy is shown with the reason. -->
<script lang="ts">
  import Emblem from "../kit/Emblem.svelte";
  import { labelOf } from "../kit/format";
  import { useDelve } from "./delve.svelte";
  import { statusLines } from "./details";

  const delve = useDelve();
  const { plan, session } = delve;
</script>

<section class="panel" aria-label="The shop">
  <p class="won">{session.log.findLast(({ kind }) => kind === "ended")?.text}</p>
  <h2>The shop</h2>
  <ul>
    {#each delve.catalog.items as [id, price] (id)}
      {const label = $derived(labelOf(session.game.statuses, id))}
      {const owner = $derived(delve.board.sheets.find(({ items }) => items.includes(id)))}
      {const option = $derived(
        plan.options.find(({ action }) => action.kind === "buy" && action.item === id),
      )}
      {const refusal = $derived(
        owner ? `${delve.hero(owner.seat).name} has it.` : `It costs ${price} gold.`,
      )}
      <li>
        <button
          class={{ affordable: option }}
          aria-pressed={!!option && option.id === plan.planned?.id}
          onclick={() => (option ? plan.take(option, false) : (session.notice = refusal))}
        >
          <span class="emblem"><Emblem name={label.emblem ?? "swap-bag"} /></span>
          <strong>{label.name}</strong>
          <span class="price">{owner ? "Sold" : `${price} gold`}</span>
          <span class="text soft">{statusLines(delve, id).join(" ")}</span>
        </button>
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    min-height: 0;
    padding: 0.6rem;
    overflow-y: auto;
  }

  .won {
    color: var(--good);
    font-size: 1.1rem;
    font-weight: 700;
    text-align: center;
  }

  h2 {
    margin-bottom: 0.5rem;
    color: var(--gold);
    font-size: 1.15rem;
    text-align: center;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(16rem, 1fr));
    gap: 0.4rem;
  }

  button {
    display: grid;
    grid-template: auto 1fr / auto minmax(0, 1fr) auto;
    column-gap: 0.6rem;
    width: 100%;
    height: 100%;
    padding: 0.45rem 0.6rem;
    border: 1px dashed var(--line);
    border-radius: var(--radius);
  }

  .affordable {
    border: 1px solid var(--gold-deep);
    background: var(--panel-raised);
  }

  [aria-pressed="true"] {
    box-shadow: 0 0 0 2px var(--gold);
  }

  .emblem {
    grid-row: span 2;
    font-size: 2.4rem;
  }

  .affordable :is(.emblem, .price) {
    color: var(--gold);
  }

  .text {
    grid-column: span 2;
    font-size: 0.9rem;
    line-height: 1.1;
  }
</style>
