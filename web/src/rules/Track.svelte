<!-- The main steps on a rail. A press opens a step's words, and the small steps inside it. -->
<script lang="ts">
  import type { EndingText, Outline } from "../api/wire";
  import Endings from "./Endings.svelte";
  import Ours from "./Ours.svelte";
  import StepsInWords from "./StepsInWords.svelte";
  import Track from "./Track.svelte";

  interface Props {
    steps: Outline[];
    endings: EndingText[];
    /** The paths of the steps that a table is in, outermost first. */
    here?: string[];
    side?: boolean;
  }

  const { steps, endings, here = [], side = false }: Props = $props();

  const stops = (steps: Outline[]): Outline[] => steps.filter(({ major }) => major);
  const details = ({ steps }: Outline): Outline[] => steps.filter(({ major }) => !major);
</script>

<ol class={{ side }}>
  {#each stops(steps) as step (step.path)}
    {const isNow = $derived(here.at(-1) === step.path)}
    {const ends = $derived(endings.filter(({ id }) => step.endings.includes(id)))}
    <li class={step.form}>
      <details open={isNow}>
        <summary aria-current={here.includes(step.path) ? "step" : undefined}>
          <span class="stop"></span>
          <span>
            <span class="title">{step.title}</span>
            {#if step.form === "repeat" || step.form === "each"}
              <span class="again" role="img" aria-label="repeats">↻</span>
            {/if}
            <Ours ours={step.ours} />
            {#if isNow}<span class="now">Now</span>{/if}
          </span>
        </summary>
        <div class="more">
          {#each step.text as line, nth (nth)}<p>{line}</p>{/each}
          {#if details(step).length > 0}<StepsInWords steps={details(step)} />{/if}
          {#if ends.length > 0}<Endings endings={ends} />{/if}
          {#if step.text.length + details(step).length + ends.length === 0}
            <p>
              {stops(step.steps).length > 0
                ? "It is made of the steps beneath it."
                : `${step.title}.`}
            </p>
          {/if}
        </div>
      </details>
      {#each step.decisions as decision (decision)}
        <p class="asked decision">
          <span class="stop"></span><span class="title">{decision}</span>
        </p>
      {/each}
      {#if stops(step.steps).length > 0}
        <Track steps={step.steps} {endings} {here} side={step.form === "branch"} />
      {/if}
    </li>
    {#if stops(step.otherwise).length > 0}
      <li class="branch">
        <p class="otherwise"><span class="stop"></span><span class="title">Otherwise</span></p>
        <Track steps={step.otherwise} {endings} {here} side />
      </li>
    {/if}
  {/each}
</ol>

<style>
  ol {
    --indent: clamp(0.7rem, 2.6vw, 1.5rem);
    margin-left: 0.4rem;
    border-left: 2px solid var(--gold-deep);
  }

  li > :global(ol) {
    margin: 0 0 0.3rem var(--indent);
  }

  .side {
    border-left-style: dashed;
  }

  :is(.repeat, .each) > :global(ol) {
    padding-bottom: 0.2rem;
    border-bottom: 2px solid var(--gold-deep);
    border-right: 2px solid var(--gold-deep);
    border-radius: 0 0.8rem 0.8rem 0.8rem;
    margin-right: 0.35rem;
  }

  summary,
  .asked,
  .otherwise {
    display: flex;
    align-items: center;
    gap: 0.45rem;
    min-height: 1.9rem;
    padding-right: 0.4rem;
  }

  summary {
    cursor: pointer;
    list-style: none;
  }

  summary:hover .title {
    text-decoration: underline dotted;
  }

  .stop {
    flex: none;
    width: 0.7rem;
    height: 0.7rem;
    margin-left: calc(-0.35rem - 1px);
    border: 2px solid var(--gold);
    border-radius: 50%;
    background: var(--panel);
  }

  :is(.scope, .repeat, .each, .together) > details .title {
    font-weight: 700;
  }

  .decision > details .stop,
  .asked .stop {
    border-color: var(--good);
    border-radius: 0;
    background: var(--good);
    rotate: 45deg;
  }

  .decision > details .title,
  .asked .title {
    color: var(--good);
  }

  .asked {
    margin-left: var(--indent);
  }

  .branch > :is(details, p) .title {
    color: var(--ink-soft);
    font-style: italic;
  }

  .again {
    color: var(--gold);
    font-weight: 700;
  }

  [aria-current] .stop {
    background: var(--gold);
    box-shadow: 0 0 0.5rem 0.15rem var(--gold);
  }

  .now {
    padding: 0 0.5em;
    border-radius: 1em;
    color: var(--paper-ink);
    background: var(--gold);
    font-weight: 700;
  }

  .more {
    display: grid;
    gap: 0.4rem;
    max-width: 44rem;
    margin: 0 0.4rem 0.4rem 0.7rem;
    padding: 0.5rem 0.7rem;
    border-radius: var(--radius);
    background: var(--well);
  }

  @media (pointer: coarse) {
    summary {
      min-height: 44px;
    }
  }
</style>
