<script lang="ts">
  import type { Outline } from "../api/wire";
  import Ours from "./Ours.svelte";
  import StepsInWords from "./StepsInWords.svelte";

  /** A `shallow` list leaves out the steps inside its own. */
  const { steps, shallow = false }: { steps: Outline[]; shallow?: boolean } = $props();

  const inner = ({ otherwise, closing }: Outline): [string, Outline[]][] => [
    ["Otherwise", otherwise],
    ["Afterwards", closing],
  ];
</script>

<ol>
  {#each steps as step (step.path)}
    {const leads = $derived(step.steps.length > 0 && step.text.length === 0)}
    <li>
      <p>
        <span class={[step.form, { major: step.major }]}>{step.title}{leads ? ":" : "."}</span>
        {step.text.join(" ")}
        <Ours ours={step.ours} />
      </p>
      {#if step.decisions.length > 0}
        <ol>
          {#each step.decisions as decision (decision)}
            <li class="decision major">{decision}.</li>
          {/each}
        </ol>
      {/if}
      {#if step.steps.length > 0 && !shallow}<StepsInWords steps={step.steps} />{/if}
    </li>
    {#each shallow ? [] : inner(step).filter(([, steps]) => steps.length > 0) as [title, steps] (title)}
      <li>
        <p class="branch">{title}:</p>
        <StepsInWords {steps} />
      </li>
    {/each}
  {/each}
</ol>

<style>
  li + li,
  li > :global(ol) {
    margin-top: 0.25em;
  }

  li > :global(ol) {
    padding-left: clamp(0.45em, 1.6vw, 0.9em);
    border-left: 1px solid var(--line);
  }

  p {
    break-inside: avoid;
  }

  .major {
    color: var(--gold);
    font-weight: 700;
  }

  .decision {
    color: var(--good);
  }

  .branch {
    color: var(--ink-soft);
    font-style: italic;
    font-weight: 400;
  }
</style>
