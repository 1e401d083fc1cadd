<!-- A finished game's chance of being won from start to end, and what swung it most. -->
<script lang="ts">
  import { api, explain } from "../api/client";
  import type { Review, Swing } from "../api/wire";
  import Dialog from "./Dialog.svelte";
  import { percent } from "./format";
  import { causeOf, pointsOf } from "./review";
  import ReviewCurve from "./ReviewCurve.svelte";
  import type { Session } from "./session.svelte";

  const { session }: { session: Session } = $props();

  let problem = $state("");
  const review = $derived(session.review);

  function load(): void {
    problem = "";
    api.review(session.id).then(
      (loaded) => (session.review = loaded),
      (error: unknown) => (problem = explain(error)),
    );
  }

  $effect(() => {
    if (!session.review) load();
  });

  function onclose(): void {
    session.showsReview = false;
  }

  function go(moment: number): void {
    onclose();
    void session.visit(moment);
  }
</script>

{#snippet swung({ moments }: Review, swing: Swing)}
  {const moment = $derived(moments[swing.moment])}
  <button onclick={() => go(swing.moment)}>
    <span class={["points", swing.cause, { good: swing.change > 0 }]}>{pointsOf(swing)}</span>
    <span>
      <strong>{causeOf(swing)}</strong>
      <span class="soft">after</span>
      {moment?.chosen}
      <span class="what soft">
        {swing.cause === "choice"
          ? `The bot would have chosen: ${moment?.bot_would.join("; ")}`
          : swing.happened.join(" ")}
      </span>
    </span>
  </button>
{/snippet}

<Dialog title="Review" isWide {onclose}>
  {#if review}
    <p class="soft">
      The chance of winning began at {percent(review.moments[0]?.chance ?? 0)}, by the greedy bot's
      estimate of its own play. Press the curve to go to that moment.
    </p>
    {#if !review.is_practised}
      <p class="doubt">
        The bots have yet to practise this game, so these chances may be far off.
        <button class="button quiet" onclick={() => (session.review = undefined)}>
          Work out again
        </button>
      </p>
    {/if}
    <ReviewCurve {review} shown={session.replaying} onpress={go} />
    <ol aria-label="Turning points">
      {#each review.swings as swing (`${swing.moment} ${swing.cause}`)}
        <li>{@render swung(review, swing)}</li>
      {:else}
        <li class="soft">No one choice or roll changed the chance by much.</li>
      {/each}
    </ol>
  {:else if problem}
    <p role="alert">{problem}</p>
  {:else}
    <p class="soft" role="status">Going over the game…</p>
  {/if}
  {#snippet actions()}
    {#if problem}<button class="button primary" onclick={load}>Try again</button>{/if}
    <button class="button" onclick={onclose}>Close</button>
  {/snippet}
</Dialog>

<style>
  .doubt {
    color: var(--danger);
  }

  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(22rem, 100%), 1fr));
    gap: 0.3rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li button {
    display: grid;
    grid-template-columns: 2.6rem minmax(0, 1fr);
    align-items: start;
    gap: 0.5rem;
    width: 100%;
    height: 100%;
    padding: 0.35rem 0.5rem;
    border-radius: var(--radius);
    background: var(--panel-raised);
    text-align: left;
  }

  li button:hover {
    background: var(--line);
  }

  .points {
    color: var(--danger);
    font-size: 1.3rem;
    font-weight: 700;
    font-variant-numeric: lining-nums;
    text-align: right;
  }

  .good {
    color: var(--good);
  }

  .choice {
    color: var(--ward);
  }

  .what {
    display: -webkit-box;
    overflow: hidden;
    font-size: 0.9rem;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
