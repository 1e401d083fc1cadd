<!-- The line that says who decides what, and the buttons for it. It also hosts the skip and the replay. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import BotsDialog from "./BotsDialog.svelte";
  import Emblem from "./Emblem.svelte";
  import ReplayBar from "./ReplayBar.svelte";
  import type { Session } from "./session.svelte";

  interface Props {
    session: Session;
    /** Who decides what. */
    question: string;
    /** What the choice in hand would lead to. */
    detail: string;
    onresult: () => void;
    children: Snippet;
  }

  const { session, question, detail, onresult, children }: Props = $props();

  const outcome = $derived(session.position.outcome);
  const latest = $derived(session.log.at(-1)?.text ?? "");
  const watching = $derived(session.playback.running || session.replaying !== undefined);
  const isLeftToBots = $derived(session.isBotsTurn && session.replaying === undefined);

  let showsBots = $state(false);

  function pause(paused: boolean): void {
    [session.paused, session.notice] = [paused, ""];
  }
</script>

<section
  class="prompt panel"
  aria-label="Prompt"
  aria-busy={session.busy || (isLeftToBots && !session.paused && !session.notice)}
>
  <div class="words" aria-live="polite" aria-atomic="true">
    {#if watching}
      <p class="question">
        {session.replaying === undefined ? (session.view.phase ?? "Setting up") : "Replay"}
      </p>
      <p class="detail soft" aria-hidden="true">{session.notice || latest}</p>
    {:else if isLeftToBots}
      <p class="question">
        Player {session.position.bot_to_move}'s bot {session.paused ? "waits" : "is playing"}
      </p>
      <p class={["detail", session.notice ? "notice" : "soft"]}>{session.notice || latest}</p>
    {:else}
      <p class="question">{outcome ? latest : question}</p>
      <p class={["detail", { soft: !session.notice, notice: session.notice }]}>
        {session.notice || (outcome ? "" : detail)}
      </p>
    {/if}
  </div>
  <div class="buttons">
    {#if session.replaying !== undefined}
      <ReplayBar {session} moment={session.replaying} />
    {:else if isLeftToBots}
      {const isHeld = $derived(session.paused || !!session.notice)}
      <button class="button" onclick={() => pause(!isHeld)}>{isHeld ? "Go on" : "Pause"}</button>
      <button class="button skip" onclick={() => session.playback.skip()}>
        <Emblem name="fast-forward-button" /> Skip
      </button>
    {:else if session.playback.running}
      <button class="button skip" onclick={() => session.playback.skip()}>
        <Emblem name="fast-forward-button" /> Skip
      </button>
    {:else if outcome}
      <button class="button primary" onclick={onresult}>Show the result</button>
    {:else}
      {@render children()}
    {/if}
  </div>
  {#if !outcome}
    <button class="button quiet hint" onclick={() => (showsBots = session.paused = true)}>
      <Emblem name={isLeftToBots ? "robot-antennas" : "light-bulb"} />{isLeftToBots
        ? "Bots"
        : "Hint"}
    </button>
  {/if}
</section>

{#if showsBots}
  <BotsDialog {session} onclose={() => (showsBots = session.paused = false)} />
{/if}

<style>
  /* It keeps one height while it can, and otherwise grows upward. */
  .prompt {
    position: relative;
    z-index: 5;
    align-self: end;
    min-height: var(--prompt);
    display: grid;
    grid-template-rows: 1fr auto;
    min-width: 0;
    padding: 0.4rem 0.45rem 0.25rem;
    border-color: var(--gold-deep);
  }

  .words {
    padding: 0 2.4rem 0 0.25rem;
    overflow-wrap: anywhere;
    line-height: 1.15;
  }

  .question {
    font-size: 1.1rem;
    font-weight: 700;
  }

  .detail {
    font-size: 0.95rem;
  }

  .hint {
    position: absolute;
    top: 0;
    right: 0;
    flex-direction: column;
    gap: 0.1rem;
    padding: 0;
    font-size: 0.75rem;
    font-weight: 400;
    outline-offset: -3px;
  }

  .hint :global(svg) {
    font-size: 1.2rem;
  }

  .skip {
    margin-left: auto;
  }

  .notice {
    color: var(--danger);
  }

  .buttons {
    display: flex;
    gap: 0.4rem;
    min-width: 0;
    padding: 4px;
    flex-wrap: wrap;
  }
</style>
