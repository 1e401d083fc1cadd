<!-- How the game ended, the few numbers worth seeing, and what to do next. -->
<script lang="ts">
  import type { Outcome } from "../api/wire";
  import Dialog from "./Dialog.svelte";
  import type { Session } from "./session.svelte";

  interface Props {
    session: Session;
    outcome: Outcome;
    /** What brought it about, where the ending leaves that open. */
    cause?: string;
    numbers: [name: string, value: string | number][];
  }

  const { session, outcome, cause, numbers }: Props = $props();

  const { room } = $derived(session);
  const sequel = $derived(room.isShared ? room.now?.sequel : undefined);
  const score = $derived(outcome.score === undefined ? [] : [["Score", outcome.score]]);
  const won = $derived(outcome.result === "win");

  function onclose(): void {
    session.showsEnding = false;
  }

  function review(): void {
    onclose();
    session.showsReview = true;
  }

  function watch(): void {
    void session.replay();
    onclose();
  }
</script>

<Dialog
  title={won ? "Victory" : "Defeat"}
  emblem={won ? "laurel-crown" : "crowned-skull"}
  {onclose}
>
  <div class="how">
    <p class="says">{outcome.says}.</p>
    {#if cause}<p class="soft">{cause}</p>{/if}
  </div>
  <dl>
    {#each [...score, ["Rounds", outcome.rounds], ...numbers] as [name, value] (name)}
      <div>
        <dt class="soft">{name}</dt>
        <dd class={{ wordy: /\p{L}{6}/u.test(String(value)) }}>{value}</dd>
      </div>
    {/each}
  </dl>
  {#if session.notice}<p role="alert">{session.notice}</p>{/if}
  {#if !room.isHost && !sequel}
    <p class="soft">If the host plays again, you can follow from here.</p>
  {/if}
  {#snippet actions()}
    {#if sequel}
      <button class="button primary" onclick={() => session.followTo(sequel)}>
        To the next game
      </button>
    {:else if room.isHost}
      <button class="button primary" onclick={() => session.playAgain()}>Play again</button>
    {/if}
    <button class="button" onclick={review}>Review</button>
    <button class="button" onclick={watch}>Watch the replay</button>
    <button class="button" onclick={onclose}>See the board</button>
    <a class="button" href="#/">All games</a>
  {/snippet}
</Dialog>

<style>
  .how {
    margin-top: -0.7rem;
    text-align: center;
  }

  .says {
    font-size: 1.2rem;
  }

  .says::first-letter {
    text-transform: uppercase;
  }

  dl {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.9rem 0.5rem;
    padding: 1rem 0;
    border-block: 1px solid var(--line);
    text-align: center;
  }

  dl div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: flex-end;
  }

  dd {
    font-size: 1.7rem;
    font-weight: 700;
    line-height: 1.1;
  }

  .wordy {
    font-size: 1.1rem;
  }
</style>
