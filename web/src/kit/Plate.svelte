<!-- A figure's plate: its portrait, name, hit points and a line about it. It is pressed as a whole. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { HTMLButtonAttributes } from "svelte/elements";
  import Meter from "./Meter.svelte";

  interface Props extends HTMLButtonAttributes {
    name: string;
    hp: number;
    full: number;
    hostile?: boolean;
    /** `row` is one low line for a long list; `chip` is narrow, for a phone. */
    shape?: "full" | "row" | "chip";
    portrait: Snippet;
    tokens: Snippet;
    children: Snippet;
  }

  const {
    name,
    hp,
    full,
    hostile,
    shape = "full",
    portrait,
    tokens,
    children,
    ...rest
  }: Props = $props();
</script>

<button class="plate {shape}" {...rest}>
  <span class="portrait">{@render portrait()}</span>
  <span class="name"><span class="clipped">{name}</span> {@render tokens()}</span>
  <span class="hp">
    <strong>{hp}</strong>{#if full > 0}<span class="most soft">/{full}</span>{/if}
    <span class="spoken">hit points.</span>
  </span>
  <span class="meter"><Meter value={hp} {full} {hostile} /></span>
  <span class="line clipped">{@render children()}</span>
</button>

<style>
  .plate {
    position: relative;
    display: grid;
    grid-template:
      "portrait name hp"
      "portrait meter meter"
      "portrait line line"
      / auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.15rem 0.55rem;
    width: 100%;
    border-radius: var(--radius);
  }

  .portrait {
    grid-area: portrait;
    font-size: 3.3rem;
  }

  .name {
    display: flex;
    grid-area: name;
    align-items: center;
    gap: 0.35rem;
    min-width: 0;
  }

  .full .name > .clipped {
    font-family: var(--display);
    font-size: 1.1rem;
  }

  .hp {
    grid-area: hp;
    text-align: right;
    white-space: nowrap;
  }

  .full .hp strong {
    font-size: 1.25rem;
    line-height: 1;
  }

  .meter {
    grid-area: meter;
  }

  .line {
    grid-area: line;
    color: var(--ink-soft);
    font-size: 0.92rem;
  }

  .row {
    grid-template:
      "portrait name hp"
      "portrait line meter"
      / auto minmax(0, 1fr) 3.6rem;
    row-gap: 0;
    padding: 0.12rem 0.6rem 0.12rem 0.4rem;
    line-height: 1.08;
  }

  .row .portrait,
  .chip .portrait {
    font-size: 2rem;
  }

  .row .name {
    font-weight: 700;
  }

  .chip {
    grid-template:
      "portrait hp"
      "portrait meter"
      "line line"
      / auto minmax(0, 1fr);
    gap: 0 0.2rem;
    text-align: center;
  }

  .chip .name {
    position: absolute;
    clip-path: inset(50%);
    width: 1px;
    overflow: hidden;
  }

  .chip .most {
    display: none;
  }

  .chip .line {
    font-size: 0.8rem;
  }
</style>
