<!-- One hex of floor: what lies on it, and what pressing it would do. -->
<script lang="ts">
  import { shape } from "../kit/cells";
  import Emblem from "../kit/Emblem.svelte";
  import { pointing } from "../kit/input.svelte";
  import { inspect } from "../kit/inspection.svelte";
  import { useDelve } from "./delve.svelte";
  import { over } from "./hexes";
  import { targetsOf } from "./plan.svelte";
  import { hexDetails } from "./details";
  import type { Hex } from "./wire";
  import { featuresOn, spokenHex } from "./words";

  const { hex, isCursor }: { hex: Hex; isCursor: boolean } = $props();

  const delve = useDelve();
  const { plan } = delve;

  const pressable = $derived(plan.optionAt(hex) !== undefined);
  const inReach = $derived(delve.outlook?.reach.includes(hex));
  const chosen = $derived.by(() => {
    const option = plan.shown;
    if (option?.action.kind === "triangle") return option.action.hexes.includes(hex);
    if (option?.action.kind === "move") return option.action.target === hex;
    return !!option && targetsOf(option).includes(delve.figureOn(hex)?.id ?? "");
  });
</script>

<button
  class={{ pressable, chosen, "in-reach": inReach, dark: delve.board.dark?.includes(hex) }}
  style:translate={over(hex)}
  data-hex={hex}
  data-spot={hex}
  tabindex={isCursor ? 0 : -1}
  aria-label={spokenHex(delve, hex)}
  onclick={() => plan.press(hex)}
  {...pointing((isOn) => (plan.pointedHex = isOn ? hex : undefined))}
  {@attach inspect(() => hexDetails(delve, hex))}
>
  <svg class="edge" viewBox="-.5 -.433 1 .866" aria-hidden="true"><path d={shape(true)} /></svg>
  <span class="things">
    {#each featuresOn(delve, hex) as { emblem } (emblem)}
      <span class={["feature", emblem]}><Emblem name={emblem} /></span>
    {/each}
  </span>
</button>

<style>
  button {
    position: absolute;
    width: 1em;
    height: 0.866em;
    margin: -0.433em -0.5em;
    outline: none;
    cursor: default;
    clip-path: polygon(25% 0, 75% 0, 100% 50%, 75% 100%, 25% 100%, 0 50%);
  }

  .edge,
  .things {
    position: absolute;
    inset: 0;
  }

  .things {
    display: grid;
    place-items: center;
  }

  .edge {
    fill: transparent;
    stroke: rgb(255 236 210 / 20%);
    stroke-width: 0.02;
  }

  /* The log and the prompts name hexes. */
  button::after {
    content: attr(data-hex);
    position: absolute;
    inset: auto 0 0.15em;
    color: rgb(255 240 225 / 34%);
    font-size: 0.16em;
    text-align: center;
  }

  .dark .edge {
    fill: rgb(8 5 4 / 88%);
    stroke: rgb(255 236 210 / 6%);
  }

  .in-reach .edge {
    fill: rgb(255 130 50 / 18%);
  }

  .pressable {
    cursor: pointer;
  }

  .pressable .edge {
    fill: rgb(255 200 90 / 18%);
    stroke: #e8b654;
    stroke-width: 0.07;
  }

  .chosen .edge,
  button:focus-visible .edge {
    fill: rgb(255 200 90 / 42%);
    stroke: #fff6dc;
    stroke-width: 0.14;
  }

  .feature {
    grid-area: 1 / 1;
    color: #b9aea4;
    font-size: 0.6em;
    filter: drop-shadow(0 0.05em 0.04em #000);
  }

  .book-pile {
    color: #d2b283;
  }

  .stone-throne {
    color: #e3bd6d;
  }

  :is(.stone-pile, .book-pile, .broken-wall, .stone-throne) {
    font-size: 0.76em;
  }

  .wooden-door {
    color: #d9a35f;
    font-size: 0.72em;
  }

  .wolf-trap {
    color: #ff8a66;
  }

  .two-coins {
    color: #f3c955;
    font-size: 0.38em;
  }

  .key {
    color: #ffe9a3;
    filter: drop-shadow(0 0 0.15em #ffb300);
  }

  .stairs {
    color: #a9e2f5;
  }
</style>
