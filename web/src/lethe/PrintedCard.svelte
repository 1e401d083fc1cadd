<!-- A kit card, a treasure or a piece of equipment. `brief` leaves out its text, for a phone. -->
<script lang="ts">
  import Card from "../kit/Card.svelte";
  import Emblem from "../kit/Emblem.svelte";
  import Flavour from "../kit/Flavour.svelte";
  import { type NamedCard, sortWords } from "./box";
  import DieFace from "./DieFace.svelte";

  interface Props {
    card: NamedCard;
    brief?: boolean;
    /** Its parts carry numbers, for a key beside it. */
    isNumbered?: boolean;
  }

  const { card, brief = false, isNumbered = false }: Props = $props();

  const numbered = (number: number): number | undefined => (isNumbered ? number : undefined);

  const length = $derived([...card.lines, ...card.traits].join("").length);
  const longestWord = $derived(Math.max(...card.name.split(" ").map((word) => word.length)));
  /** Long text is set smaller, so that none is cut off. */
  const size = $derived(Math.min(0.225, 2.35 / Math.sqrt(length + 1)));
</script>

<Card>
  <span class={["print", card.family, card.sort, { brief }]} data-fits>
    <span
      class="name"
      data-number={numbered(1)}
      style:--letters={card.name.length}
      style:--longest={longestWord}
    >
      {card.name}
    </span>
    <span class="art" data-art><Emblem name={card.emblem ?? "perspective-dice-six"} /></span>
    {#if !brief}
      {#if card.faces.length > 0}
        <span class="faces" data-number={numbered(2)}>
          {#each card.faces as face, nth (nth)}<DieFace {card} {face} small />{/each}
        </span>
      {/if}
      <span class="text" data-number={numbered(3)} style:font-size="calc({size}em * var(--fit, 1))">
        {#each card.lines as line, nth (nth)}
          <span>
            {#if nth === 1}<span class="star"><Emblem name="round-star" /></span>{/if}{line}
          </span>
        {/each}
        {#each card.traits as trait (trait)}<span>{trait}</span>{/each}
        <Flavour text={card.flavour} />
      </span>
    {/if}
    <span class="foot" data-number={numbered(4)}>
      {#if !brief}<span>{sortWords(card)}</span>{/if}
      {#if card.buy !== null}<span>Buy {card.buy}</span>{/if}
    </span>
  </span>
</Card>

<style>
  .print {
    --colour: #5b4a26;
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    border: 0.05em solid var(--colour);
    border-radius: inherit;
    overflow-wrap: anywhere;
    text-align: center;
    line-height: 1.02;
    print-color-adjust: exact;
  }

  [data-number] {
    position: relative;
  }

  .kit_ally {
    --colour: #1f6b3d;
  }

  .kit_ability {
    --colour: #8f2720;
  }

  .common,
  .rare {
    --colour: #2455a8;
  }

  .name {
    padding: 0.25em 0.2em 0.3em;
    color: #fff;
    background: var(--colour);
    font-family: var(--display);
    font-size: min(0.235em, 3.3em / var(--letters));
    font-weight: 700;
  }

  .art {
    display: grid;
    flex: 1 1 0;
    place-items: center;
    min-height: 0;
    color: var(--colour);
    background: radial-gradient(
      circle,
      #fffaf0 20%,
      color-mix(in srgb, var(--colour) 26%, #f7efdd)
    );
    container-type: size;
  }

  .art :global(svg) {
    font-size: min(88cqh, 70cqw);
  }

  .faces {
    display: flex;
    justify-content: center;
    gap: 0.1em;
    padding-top: 0.14em;
    font-size: 0.35em;
  }

  .text {
    display: grid;
    gap: 0.3em;
    padding: 0.35em 0.35em 0.3em;
  }

  .text > span + span {
    padding-top: 0.25em;
    border-top: 1px solid #cdbf9f;
  }

  .star {
    display: inline-block;
    margin-right: 0.15em;
    color: #99690a;
    vertical-align: -0.12em;
  }

  .foot {
    display: flex;
    justify-content: space-between;
    padding: 0.15em 0.35em;
    background: #e5d9bb;
    font-size: 0.2em;
    font-weight: 700;
    white-space: nowrap;
  }

  .foot > :only-child {
    margin: auto;
  }

  :global(.thrifty) .print {
    inset: 0.1em;
    border-width: 0.02em;
    border-radius: 0.14em;
  }

  :global(.thrifty) :is(.name, .art, .foot) {
    color: var(--colour);
    background: none;
  }

  :global(.thrifty) .art :global(svg) {
    font-size: min(80cqh, 45cqw);
  }

  .brief .name {
    font-family: inherit;
    font-size: min(0.46em, 4.6em / var(--longest));
    line-height: 0.9;
    overflow-wrap: normal;
  }

  .brief .foot {
    font-size: 0.48em;
  }
</style>
