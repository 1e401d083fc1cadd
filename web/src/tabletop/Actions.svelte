<!-- The prompt's buttons: the options, and any answer that is not a thing on the table. -->
<script lang="ts">
  import type { BarredOption, PickView } from "../api/wire";
  import Emblem from "../kit/Emblem.svelte";
  import { pointing } from "../kit/input.svelte";
  import { inspect, type Details } from "../kit/inspection.svelte";
  import { useScene } from "./scene.svelte";
  import { exactSpot, type Pick } from "../kit/choosing.svelte";

  const scene = useScene();
  const { session, plan } = scene;
  const { choosing } = plan;

  /** An option keeps its place while it is barred. */
  const buttons = $derived(
    (session.position.ask?.barred ?? []).reduce<(Pick | BarredOption)[]>(
      (all, barred) => all.toSpliced(barred.nth, 0, barred),
      choosing.picks.filter((pick) => !plan.isOnTable(pick)),
    ),
  );
  const fitting = $derived(plan.held && plan.optionsFor(plan.held));
  const mayGoBack = $derived(
    session.position.can_undo && choosing.picks.every(({ action }) => !action.option),
  );

  const details = ({ name, emblem, text }: PickView): Details | undefined =>
    text.length > 0 ? { title: name, emblem, sections: [{ lines: text }] } : undefined;
</script>

{#snippet face({ name, emblem, value }: PickView)}
  {const own = $derived(emblem ?? scene.catalog.looks[String(value)]?.emblem)}
  {#if own}<Emblem name={own} />{/if}<span class="clipped">{name}</span>
{/snippet}

{#if scene.isCovered}
  <button class="button primary" data-spot="main" onclick={() => (scene.uncovered = scene.ownSeat)}>
    Show the cards
  </button>
{:else}
  <div class="answers" role="group" aria-label="Choices" data-inspect-above>
    {#each buttons as answer ("id" in answer ? answer.id : answer.nth)}
      {#if "id" in answer}
        <button
          class={["button", { fitting: fitting?.includes(answer), option: answer.action.emblem }]}
          data-spot={exactSpot(answer)}
          aria-pressed={answer.id === choosing.planned?.id}
          onclick={() => plan.take(answer)}
          {...pointing((isOn) => (choosing.pointed = isOn ? answer.id : undefined))}
          {@attach inspect(() => details(answer.action))}
        >
          {@render face(answer.action)}
        </button>
      {:else}
        <button
          class={["button", { option: answer.option.emblem }]}
          aria-disabled="true"
          onclick={() => (session.notice = `${answer.option.name}: ${answer.why}.`)}
          {@attach inspect(() => details(answer.option))}
        >
          {@render face(answer.option)}
        </button>
      {/if}
    {/each}
    {#if mayGoBack}<button class="button" onclick={() => session.undo()}>Back</button>{/if}
    <button
      class="button primary"
      data-spot="main"
      aria-disabled={!choosing.planned}
      onclick={() => choosing.planned && choosing.take(choosing.planned)}
    >
      Confirm
    </button>
  </div>
{/if}

<style>
  .answers {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0.3rem;
    max-height: 30dvh;
    margin: -4px;
    padding: 4px;
    overflow-y: auto;
  }

  .button {
    max-width: 100%;
    padding: 0 0.6rem;
  }

  :global(.narrow) .button {
    gap: 0.2rem;
    padding: 0 0.4rem;
    font-size: 0.9rem;
  }

  :global(.narrow) .answers {
    gap: 0.2rem;
  }

  :global(.narrow) .option {
    flex-direction: column;
    gap: 0.1rem;
    padding: 0 0.25rem;
    font-size: 0.8rem;
  }

  .primary {
    margin-left: auto;
  }

  .fitting,
  button[aria-pressed="true"] {
    border-color: var(--gold);
    box-shadow: 0 0 0 2px var(--gold);
  }
</style>
