<!-- What a change would do, before it is made. -->
<script lang="ts">
  import type { EditPlan } from "../api/wire";
  import Dialog from "../kit/Dialog.svelte";
  import Differences from "../rules/Differences.svelte";

  interface Props {
    title: string;
    /** The button that makes it. */
    action: string;
    plan: EditPlan;
    onapply: (plan: EditPlan) => void;
    onclose: () => void;
  }

  const { title, action, plan, onapply, onclose }: Props = $props();

  const MOST_PROBLEMS = 30;

  const mayApply = $derived(plan.problems.length === 0 && plan.changes.length > 0);
</script>

<Dialog {title} {onclose} isWide={plan.differences.length > 1}>
  {#if plan.problems.length > 0}
    <p>Nothing has been changed.</p>
    <ul aria-label="Why not">
      {#each plan.problems.slice(0, MOST_PROBLEMS) as problem, nth (nth)}<li>{problem}</li>{/each}
      {#if plan.problems.length > MOST_PROBLEMS}<li>
          And {plan.problems.length - MOST_PROBLEMS} more.
        </li>{/if}
    </ul>
  {:else if plan.changes.length === 0}
    <p>It would change nothing.</p>
  {/if}
  {#each plan.notes as note, nth (nth)}<p class="soft">{note}</p>{/each}
  {#if mayApply && plan.differences.length > 0}
    <Differences differences={plan.differences} />
  {:else if mayApply}
    <p>The rules would read as they do now.</p>
  {/if}
  {#snippet actions()}
    <button class="button" onclick={onclose}>{mayApply ? "Cancel" : "Close"}</button>
    {#if mayApply}<button class="button primary" onclick={() => onapply(plan)}>
        {action}
      </button>{/if}
  {/snippet}
</Dialog>

<style>
  ul {
    display: grid;
    gap: 0.4rem;
    color: var(--danger);
  }
</style>
