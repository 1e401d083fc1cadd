<!-- A die in the tray, or the potion: what it shows, its place in the plan, and its +2 token. -->
<script lang="ts">
  import Emblem from "../kit/Emblem.svelte";
  import { inspect } from "../kit/inspection.svelte";
  import { faceWords } from "./box";
  import Cube from "./Cube.svelte";
  import { useLethe } from "./lethe.svelte";
  import { cardDetails } from "./details";
  import type { TrayDie } from "./wire";

  const { die }: { die: TrayDie } = $props();

  const lethe = useLethe();
  const { box, controls, animator } = lethe;

  const card = $derived(box.card(die.card));
  const face = $derived(die.face ? card.faces[die.face - 1] : undefined);
  const order = $derived(lethe.turn.plan.findIndex(({ source }) => source === die.source));
  const entry = $derived(lethe.turn.plan[order]);
  const choice = $derived(controls.idForSource(die.source));
  const isLetGo = $derived(controls.picked.includes(die.source));
  const isRaised = $derived(
    lethe.turn.armed === die.source || isLetGo || controls.picked.includes(choice),
  );
  const token = $derived(`${entry?.empowered ? "unempower" : "empower"}:${die.source}`);
  const hasToken = $derived(entry && face?.kind === "plain" && lethe.turn.stage === "planning");

  const name = $derived(
    `${die.source === "potion" ? "" : `Die ${die.source}: `}${face ? faceWords(card, face) : card.name}`,
  );
  const caption = $derived.by(() => {
    if (isLetGo) return "Let go";
    if (entry?.target) return `→ ${lethe.name(entry.target)}`;
    if (face?.kind === "energy") return die.state === "gone" ? "Banked" : "";
    return card.name;
  });
  const showsCost = $derived(face && face.kind !== "energy" && die.state === "ready");
</script>

<div class={["source", die.state, { raised: isRaised || entry }]}>
  <button
    class="die"
    data-spot={die.source}
    data-highlight={controls.shows("ring", controls.canPress(die.source))}
    aria-label={[name, controls.option(choice)?.label].filter((it) => it).join(". ")}
    aria-pressed={isRaised || !!entry}
    aria-disabled={die.state !== "ready"}
    onclick={() => controls.pressSource(die.source)}
    {...controls.pointing(() => choice)}
    {@attach inspect(() => cardDetails(box, die.card))}
  >
    {#if die.source === "potion"}
      <span class="potion"><Emblem name={card.emblem ?? "health-potion"} /></span>
    {:else}
      <Cube {card} face={die.face} thrown={animator.tumbling.indexOf(die.source)} />
    {/if}
    {#if entry}<span class="order">{order + 1}</span>{/if}
    {#if isLetGo}<span class="cross"><Emblem name="cross-mark" /></span>{/if}
    {#if showsCost && animator.tumbling.length === 0}
      <span class="cost">{entry?.cost ?? card.cost}<Emblem name="power-lightning" /></span>
    {/if}
  </button>
  {#if hasToken}
    <button
      class="token"
      aria-label="Empower die {die.source}, for {box.catalog.empower} more energy"
      aria-pressed={entry?.empowered}
      aria-disabled={!controls.option(token)}
      onclick={() => controls.take(token)}
      {...controls.pointing(() => token)}
    >
      <span>+{box.catalog.empower}</span>
    </button>
  {/if}
  <span class="caption clipped soft">{animator.tumbling.includes(die.source) ? "" : caption}</span>
</div>

<style>
  .source {
    position: relative;
    display: grid;
    flex: 0 1 5.6rem;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 0.42rem;
    min-width: 0;
  }

  .die {
    position: relative;
    border-radius: 0.18em;
    font-size: var(--die);
    outline-offset: 6px;
    transition:
      translate calc(1.2 * var(--beat)),
      opacity calc(3 * var(--beat)),
      scale calc(3 * var(--beat));
  }

  .raised .die {
    translate: 0 -0.3rem;
  }

  :is(.gone, .used) .die {
    opacity: 0.42;
    scale: 0.82;
    cursor: help;
  }

  [data-highlight="ring"]::before {
    content: "";
    position: absolute;
    inset: -5px;
    border: 3px solid var(--gold);
    border-radius: 0.26em;
    box-shadow: 0 0 0.6rem #f3d98f77;
  }

  .potion {
    display: block;
    color: #ef8f86;
  }

  .cross {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    border-radius: inherit;
    color: #ff8b70;
    background: rgb(7 20 25 / 55%);
    font-size: 0.75em;
  }

  .order,
  .cost {
    position: absolute;
    display: flex;
    align-items: center;
    justify-content: center;
    min-width: 1.35em;
    height: 1.35em;
    border-radius: 1em;
    color: #10202a;
    background: #eaf4f6;
    box-shadow: 0 1px 3px #000;
    font-size: 0.9rem;
    font-weight: 700;
  }

  .order {
    top: -0.55em;
    left: -0.55em;
  }

  .cost {
    bottom: -0.3em;
    left: -0.55em;
    padding: 0 0.15em 0 0.3em;
    color: var(--gold);
    background: #0b1a20;
    font-size: 0.82rem;
  }

  .token {
    position: absolute;
    z-index: 2;
    top: -1.35rem;
    left: calc(50% + var(--die) / 2 - 1.1rem);
    display: grid;
    place-items: center;
    width: 2.5rem;
    height: 2.5rem;
    border-radius: 50%;
  }

  .token span {
    display: grid;
    place-items: center;
    width: 1.85rem;
    height: 1.85rem;
    border: 2px solid var(--gold);
    border-radius: 50%;
    color: var(--gold);
    background: #0b1a20;
    font-weight: 700;
  }

  .token[aria-pressed="true"] span {
    color: #241a05;
    background: var(--gold);
  }

  .token[aria-disabled="true"] span {
    border-color: #586a6e;
    color: #8fa3a7;
  }

  .caption {
    max-width: 100%;
    height: 1.1em;
    font-size: 0.8rem;
    line-height: 1.05;
  }
</style>
