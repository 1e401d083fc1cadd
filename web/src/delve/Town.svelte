<!-- The town: its street, and a stall with the wares on shelves. What cannot be bought says why. -->
<script lang="ts">
  import Emblem from "../kit/Emblem.svelte";
  import { labelOf } from "../kit/format";
  import { useDelve } from "./delve.svelte";
  import { statusLines } from "./details";
  import Medallion from "./Medallion.svelte";
  import Street from "./scenery/Street.svelte";

  const delve = useDelve();
  const { plan, session } = delve;

  const buyer = $derived(delve.board.sheets[(plan.seat ?? 0) - 1]);
</script>

<section aria-label="The shop">
  <div class="street">
    <Street />
    <h2>The night market</h2>
    {#if delve.upcoming}
      <p class="signpost"><Emblem name="direction-sign" /> On to {delve.upcoming.name}</p>
    {/if}
  </div>
  <div class="awning"></div>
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
          class={{ affordable: option, sold: owner }}
          data-spot={id}
          aria-pressed={!!option && option.id === plan.planned?.id}
          onclick={() => (option ? plan.take(option, false) : (session.notice = refusal))}
        >
          <strong>{label.name}</strong>
          <span class="ware"><Emblem name={label.emblem ?? "swap-bag"} /></span>
          <span class="price">{owner ? "Sold" : `${price} gold`}</span>
          <span class="text">{statusLines(delve, id).join(" ")}</span>
        </button>
      </li>
    {/each}
  </ul>
  <div class="counter">
    <span class="keeper"><Emblem name="cowled" /></span>
    <p>“One of each, and no credit. What will it be?”</p>
    {#if buyer}
      <span class="buyer">
        <Medallion emblem={delve.hero(buyer.seat).emblem} seat={buyer.seat} />
      </span>
      <p class="purse"><Emblem name="shiny-purse" />{buyer.gold} gold</p>
    {/if}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-rows: minmax(3rem, 1fr) auto minmax(0, max-content) auto;
    min-height: 0;
    overflow: hidden;
    border-radius: var(--radius);
    background:
      radial-gradient(ellipse at 50% 35%, rgb(255 170 70 / 16%), transparent 70%),
      repeating-linear-gradient(90deg, #20150d 0 3.4rem, #130c07 0 3.5rem) #20150d;
  }

  .street {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    align-content: end;
    justify-content: space-between;
    gap: 0 0.6rem;
    padding: 0.3rem 0.7rem;
  }

  .street::after {
    content: "";
    position: absolute;
    inset: auto 0 0;
    height: 3rem;
    background: linear-gradient(transparent, #0d0910 60%);
  }

  h2,
  .signpost {
    position: relative;
    z-index: 1;
    color: var(--gold);
    text-shadow: 0 1px 4px #000;
  }

  h2 {
    font-size: clamp(1rem, 2.2vw, 1.6rem);
  }

  .signpost,
  .purse {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    font-weight: 700;
  }

  .awning {
    height: 1.5rem;
    background: repeating-linear-gradient(90deg, #8a2a1c 0 2rem, #d9c39a 0 4rem);
    mask:
      linear-gradient(#000 0 0) 0 0 / 100% 0.6rem no-repeat,
      radial-gradient(circle at 50% 30%, #000 1rem, transparent 1.03rem) 0 0 / 2rem 100%;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(7.2rem, 19%), 1fr));
    padding: 0.3rem 0.4rem;
    overflow-y: auto;
  }

  button {
    display: grid;
    grid-template: "ware" auto "price" 0 "name" auto "text" 1fr / minmax(0, 1fr);
    justify-items: center;
    width: 100%;
    height: 100%;
    padding: 0.3rem 0 0.5rem;
    border-radius: var(--radius);
    color: var(--ink-soft);
    line-height: 1.05;
    text-align: center;
  }

  .ware {
    display: grid;
    grid-area: ware;
    justify-self: stretch;
    justify-items: center;
    border-bottom: 0.55rem solid #6b4523;
    color: #8d7f70;
    box-shadow: 0 0.3rem 0.3rem -0.1rem #000;
    font-size: clamp(2.4rem, 8vh, 4rem);
  }

  .affordable {
    color: var(--ink);
  }

  .affordable .ware {
    color: #ffe2a0;
    background: radial-gradient(circle closest-side, rgb(255 190 90 / 28%), transparent);
  }

  .sold .ware :global(svg) {
    opacity: 0.15;
  }

  .price {
    grid-area: price;
    height: 1.25em;
    padding: 0.1em 0.45em;
    border-radius: 0.15em;
    color: var(--paper-ink);
    background: #b3a68d;
    font-size: 0.9rem;
    font-weight: 700;
    translate: 0 -0.55rem;
    rotate: -3deg;
  }

  .affordable .price {
    background: var(--gold);
  }

  strong {
    grid-area: name;
    padding-top: 0.8rem;
  }

  .text {
    grid-area: text;
    padding: 0.1rem 0.3rem 0;
    font-size: 0.86rem;
  }

  [aria-pressed="true"] {
    background: rgb(255 200 90 / 12%);
    box-shadow: 0 0 0 2px var(--gold) inset;
  }

  .counter {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    padding: 0.2rem 0.8rem;
    border-top: 0.4rem solid #7d5229;
    background: #3d2612;
  }

  .keeper,
  .buyer {
    font-size: 2.4rem;
  }

  .keeper + p {
    flex: 1;
    font-style: italic;
  }

  .purse {
    color: var(--gold);
    font-size: 1.2rem;
    white-space: nowrap;
  }

  :global(.narrow) ul {
    grid-template-columns: repeat(auto-fill, minmax(5.6rem, 1fr));
    padding: 0;
    font-size: 0.85rem;
  }

  :global(.narrow) .ware {
    font-size: clamp(1.7rem, 5vh, 3rem);
  }

  :global(.narrow) .text {
    font-size: 0.76rem;
    line-height: 0.95;
  }

  :global(.narrow) .counter {
    display: none;
  }
</style>
