<!-- The details of whatever is being inspected. -->
<script lang="ts">
  import { autoPlacement, autoUpdate, computePosition, offset, shift } from "@floating-ui/dom";
  import Emblem from "./Emblem.svelte";
  import Flavour from "./Flavour.svelte";
  import { percent } from "./format";
  import Meter from "./Meter.svelte";
  import { input } from "./input.svelte";
  import { inspection } from "./inspection.svelte";

  const details = $derived(inspection.open?.read());

  function place(element: HTMLElement): (() => void) | undefined {
    const anchor = inspection.open?.anchor;
    if (!anchor) return;
    const isInRow = !!anchor.closest("[data-inspect-above]");
    const sideways = window.innerWidth > 760 && !(isInRow && window.innerHeight > 500);
    const middleware = [
      offset(10),
      autoPlacement({ allowedPlacements: sideways ? ["right", "left"] : ["top", "bottom"] }),
      shift({ padding: 8, crossAxis: true }),
    ];
    return autoUpdate(anchor, element, () => {
      void computePosition(anchor, element, { strategy: "fixed", middleware }).then(({ x, y }) => {
        Object.assign(element.style, { left: `${x}px`, top: `${y}px`, visibility: "visible" });
      });
    });
  }
</script>

<svelte:window onkeydown={({ key }) => key === "Escape" && inspection.close()} />

<div role="status">
  {#if details}
    <div
      class={["details panel", { touched: input.by === "touch" }]}
      role="tooltip"
      {@attach place}
    >
      <div class="top">
        {#if details.emblem}<span class="emblem"><Emblem name={details.emblem} /></span>{/if}
        <div>
          <h2>{details.title}</h2>
          {#if details.subtitle}<p class="soft">{details.subtitle}</p>{/if}
        </div>
      </div>
      {#each details.sections.filter(({ lines }) => lines.length > 0) as section (section)}
        <div>
          {#if section.heading}<h3 class="heading">{section.heading}</h3>{/if}
          {#each section.lines as line, index (index)}<p>{line}</p>{/each}
        </div>
      {/each}
      <Flavour text={details.flavour} />
      {#if details.odds}
        <div>
          <h3 class="heading">{details.odds.heading}</h3>
          {#each details.odds.bars as [name, chance] (name)}
            <p class="bar">
              <span>{name}</span>
              <Meter value={chance} full={1} />
              {percent(chance)}
            </p>
          {/each}
        </div>
      {/if}
    </div>
  {/if}
</div>

<style>
  .details {
    position: fixed;
    z-index: 20;
    top: 0;
    left: 0;
    display: grid;
    gap: 0.55rem;
    width: min(20rem, 100vw - 1rem);
    max-height: calc(100dvh - 1rem);
    padding: 0.8rem 0.9rem;
    overflow-y: auto;
    border-color: var(--gold-deep);
    background: #1c1611;
    box-shadow: 0 0.6rem 2rem #000;
    overflow-wrap: anywhere;
    visibility: hidden;
    pointer-events: none;
  }

  /* A finger can scroll a long one. */
  .touched {
    pointer-events: auto;
    user-select: none;
  }

  @media (max-height: 500px) {
    .details {
      width: min(28rem, 100vw - 1rem);
      font-size: 0.9rem;
    }
  }

  .top {
    display: flex;
    align-items: center;
    gap: 0.6rem;
  }

  .emblem {
    color: var(--gold);
    font-size: 2.4rem;
  }

  .bar {
    display: grid;
    grid-template-columns: 7.5rem 1fr 2.6rem;
    align-items: center;
    gap: 0.5rem;
    line-height: 1.1;
  }

  h2 {
    font-size: 1.15rem;
  }
</style>
