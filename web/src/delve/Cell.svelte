<!-- One hex of floor: what lies on it, and what pressing it would do. -->
<script lang="ts">
  import Emblem from "../kit/Emblem.svelte";
  import { pointing } from "../kit/input.svelte";
  import { inspect } from "../kit/inspection.svelte";
  import { useDelve } from "./delve.svelte";
  import { cell, over } from "./hexes";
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
  /** Flagstones differ a little, and the same each time. */
  const wear = $derived((cell(hex).column * 7 + cell(hex).row ** 2 * 3) % 5);
</script>

<button
  class={{ pressable, chosen, "in-reach": inReach }}
  style:translate={over(hex)}
  style:--wear={wear}
  data-hex={hex}
  data-spot={hex}
  tabindex={isCursor ? 0 : -1}
  aria-label={spokenHex(delve, hex)}
  onclick={() => plan.press(hex)}
  {...pointing((isOn) => (plan.pointedHex = isOn ? hex : undefined))}
  {@attach inspect(() => hexDetails(delve, hex))}
>
  <span class="stone">
    {#each featuresOn(delve, hex) as { emblem } (emblem)}
      <span class={["feature", emblem]}><Emblem name={emblem} /></span>
    {/each}
  </span>
</button>

<style>
  button,
  .stone {
    position: absolute;
    clip-path: polygon(25% 0, 75% 0, 100% 50%, 75% 100%, 25% 100%, 0 50%);
  }

  button {
    width: 1em;
    height: 0.866em;
    margin: -0.433em -0.5em;
    outline: none;
    background: #1a1615;
    cursor: default;
  }

  .stone {
    --tint: transparent;
    inset: 2.5%;
    display: grid;
    place-items: center;
    background:
      linear-gradient(var(--tint), var(--tint)),
      radial-gradient(
        circle at calc(20% + var(--wear) * 14%) 30%,
        rgb(255 240 225 / 11%),
        transparent 65%
      ),
      hsl(20 7% calc(25% + var(--wear) * 1.3%));
  }

  /* The log and the prompts name hexes. */
  button::after {
    content: attr(data-hex);
    position: absolute;
    inset: auto 0 0.1em;
    color: rgb(255 240 225 / 42%);
    font-size: 0.19em;
    text-align: center;
  }

  .in-reach .stone {
    --tint: rgb(255 130 50 / 20%);
  }

  .pressable {
    background: #d9a545;
    cursor: pointer;
  }

  .pressable .stone {
    --tint: rgb(255 200 90 / 16%);
    inset: 4.5%;
  }

  .chosen,
  button:focus-visible {
    background: #fff6dc;
  }

  .chosen .stone,
  button:focus-visible .stone {
    --tint: rgb(255 200 90 / 42%);
    inset: 8%;
  }

  .feature {
    grid-area: 1 / 1;
    color: #b9aea4;
    font-size: 0.6em;
    filter: drop-shadow(0 0.05em 0.04em #000);
  }

  .stone-pile {
    font-size: 0.76em;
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
