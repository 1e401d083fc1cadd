<!-- The rules at a table: the goal, what can be done now, and then the track with its place marked. -->
<script lang="ts">
  import { api, explain } from "../api/client";
  import type { Outline } from "../api/wire";
  import Endings from "../rules/Endings.svelte";
  import Track from "../rules/Track.svelte";
  import Dialog from "./Dialog.svelte";
  import { route } from "./route.svelte";
  import type { Session } from "./session.svelte";

  const { session, onclose }: { session: Session; onclose: () => void } = $props();

  /** The steps that the table is in, outermost first. */
  function around(steps: Outline[]): Outline[] {
    return steps.flatMap((step) => [
      ...(session.view.steps.includes(step.path) ? [step] : []),
      ...around([...step.steps, ...step.otherwise, ...step.closing]),
    ]);
  }
</script>

<Dialog title="The rules" {onclose}>
  {#await api.tableRules(session.id) then { rules }}
    {const here = $derived(around(rules.told))}
    {const scope = $derived(here.findLast(({ gist }) => gist))}
    {const now = $derived(here.at(-1)?.form === "decision" ? here.at(-1) : undefined)}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
    <div class="rules" tabindex="0" role="group" aria-label="The rules">
      <h3 class="heading">The goal</h3>
      <Endings
        endings={rules.endings
          .filter(({ within }) => within === null)
          .toSorted((one, other) => other.result.localeCompare(one.result))}
      />
      {#if session.position.ask}
        <h3 class="heading">What you can do</h3>
        {#if scope}<p><strong>{scope.title}.</strong> {scope.gist}</p>{/if}
        <p><strong>{now?.title ?? session.position.ask.prompt}.</strong> {now?.text.join(" ")}</p>
        <p class="soft">{session.position.ask.tip}</p>
      {/if}
      <h3 class="heading">Where the game is</h3>
      <Track steps={rules.told} endings={rules.endings} here={session.view.steps} />
    </div>
  {:catch error}
    <p role="alert">{explain(error)}</p>
  {/await}
  {#snippet actions()}
    <a class="button" href={route.linkTo("table-rules", session.id)}>All the rules</a>
    <button class="button primary" onclick={onclose}>Back to the table</button>
  {/snippet}
</Dialog>

<style>
  .rules {
    display: grid;
    align-content: start;
    gap: 0.4rem;
    height: min(62dvh, 100dvh - 11rem);
    padding: 4px;
    overflow-y: auto;
  }

  h3:not(:first-child) {
    margin-top: 0.7rem;
  }
</style>
