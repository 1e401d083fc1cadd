<!-- The line that says who decides what, and the buttons for it. It also hosts the skip and the replay. -->
<script lang="ts">
  import { type Snippet, untrack } from "svelte";
  import Choose from "./Choose.svelte";
  import { Choosing } from "./choosing.svelte";
  import Emblem from "./Emblem.svelte";
  import { listed } from "./format";
  import ReplayBar from "./ReplayBar.svelte";
  import { verdictOn } from "./review";
  import ReviewDialog from "./ReviewDialog.svelte";
  import type { Session } from "./session.svelte";

  interface Props {
    session: Session;
    /** Who decides what. */
    question: string;
    /** What the choice in hand would lead to. */
    detail: string;
    /** Whether the choice in hand would lose. */
    isDire?: boolean;
    /** False while a hint would show what is covered. */
    mayHint?: boolean;
    /** The table itself shows the answers to a model's own `choose`. */
    showsPicks?: boolean;
    children: Snippet;
  }

  const { session, mayHint = true, showsPicks, children, ...own }: Props = $props();

  const choosing = new Choosing(untrack(() => session));
  const isChoosing = $derived(!showsPicks && choosing.picks.length > 0);
  const caveat = $derived(
    (session.outlook as { guesses?: boolean } | null)?.guesses
      ? " (Forecasts take your later choices at random.)"
      : "",
  );
  const { question, detail, isDire } = $derived(
    isChoosing
      ? {
          question: session.position.ask?.prompt ?? "",
          detail: choosing.detail,
          isDire: choosing.previewOf(choosing.shown)?.loses === 1,
        }
      : { ...own, detail: own.detail + caveat },
  );

  const { room } = $derived(session);
  const outcome = $derived(session.position.outcome);
  const latest = $derived(room.withNames(session.log.at(-1)?.text ?? ""));
  const watching = $derived(session.playback.running || session.replaying !== undefined);
  const isLeftToBots = $derived(session.isBotsTurn && session.replaying === undefined);

  const reviewed = $derived(session.review?.moments[session.replaying ?? -1]);

  const awaited = $derived(listed(session.awaited));
  /** What a player with nothing to decide is told. */
  const meanwhile = $derived.by(() => {
    const { position } = session;
    const seatless = room.isWatching
      ? "You are watching. "
      : "A bot has your seat; Table gives it back. ";
    const asked =
      session.view.ready.length === 0 && position.waits_for.length === 1 && position.ask?.prompt;
    return (
      (room.isShared && position.seats.length === 0 ? seatless : "") + room.withNames(asked || "")
    );
  });

  function askForHint(): void {
    if (mayHint) session.hintedAt = session.position.question;
    else session.notice = "A hint is for a hand that is on show, and has yet to choose.";
  }
  const request = $derived(room.now?.undo_request);
</script>

<section
  class="prompt panel"
  aria-label="Prompt"
  aria-busy={session.busy ||
    session.awaitsOutlook ||
    (isLeftToBots && !session.paused && !session.notice)}
>
  <div class="words" aria-live="polite" aria-atomic="true">
    {#if request && request.by === room.now?.you && request.version === session.position.version && !session.notice}
      <p class="detail notice">{room.person(request.of).name} has been asked to undo.</p>
    {/if}
    {#if watching}
      <p class="question">
        {session.replaying === undefined
          ? (session.view.phase ??
            (session.view.round > 0 ? `Round ${session.view.round}` : "Setting up"))
          : `Replay: choice ${session.replaying} of ${session.position.moment}`}
      </p>
      {#if session.replaying !== undefined && session.isOwnTurn && room.isShared}
        <p class="detail notice">It is your turn. Done goes back to the game.</p>
      {/if}
      {#if session.replaying !== undefined && session.isDealtAfresh}
        <p class="detail soft">
          Hidden cards were dealt afresh here, and may not be the real ones.
        </p>
      {/if}
      <p class="detail soft" aria-hidden={!reviewed}>
        {session.notice || (reviewed && !session.busy ? verdictOn(reviewed) : latest)}
      </p>
    {:else if isLeftToBots}
      <p class="question">
        {room.playerOf(session.position.bot_to_move ?? 1)}'s bot {session.paused
          ? "waits"
          : "is playing"}
        {#if room.isShared && typeof room.now?.paused_by === "number"}· paused by {room.person(
            room.now.paused_by,
          ).name}{/if}
      </p>
      <p class={["detail", session.notice ? "notice" : "soft"]}>
        {session.notice ||
          (session.room.isShared && session.position.seats.length === 0 ? meanwhile : latest)}
      </p>
    {:else}
      <p class="question">
        {outcome ? latest : session.isOwnTurn ? room.withNames(question) : `Waiting for ${awaited}`}
      </p>
      <p class={["detail", session.notice || (isDire && session.isOwnTurn) ? "notice" : "soft"]}>
        {session.notice || (outcome ? "" : session.isOwnTurn ? detail : meanwhile)}
      </p>
    {/if}
  </div>
  <div class="buttons">
    {#if session.replaying !== undefined}
      <ReplayBar {session} moment={session.replaying} />
    {:else if isLeftToBots}
      {const isHeld = $derived(session.paused || !!session.notice)}
      {#if !session.room.isWatching}
        <button class="button" onclick={() => session.pauseBots(!isHeld)}>
          {isHeld ? "Go on" : "Pause"}
        </button>
      {/if}
      <button class="button skip" onclick={() => session.playback.skip()}>
        <Emblem name="fast-forward-button" /> Skip
      </button>
    {:else if session.playback.running}
      <button class="button skip" onclick={() => session.playback.skip()}>
        <Emblem name="fast-forward-button" /> Skip
      </button>
    {:else if outcome}
      <button class="button primary" onclick={() => (session.showsEnding = true)}>
        Show the result
      </button>
    {:else if isChoosing && choosing.isCovered}
      <button class="button primary" onclick={() => choosing.uncover()}>Show the cards</button>
    {:else if isChoosing}
      <Choose {session} {choosing} />
    {:else if session.position.ask?.choices.length}
      {@render children()}
    {/if}
  </div>
  {#if session.isOwnTurn && !watching}
    <button class="button quiet hint" aria-disabled={!mayHint} onclick={askForHint}>
      <Emblem name="light-bulb" />Hint
    </button>
  {:else if outcome}
    <button class="button quiet hint" onclick={() => (session.showsReview = true)}>
      <Emblem name="chart" />Review
    </button>
  {/if}
</section>

{#if session.showsReview}<ReviewDialog {session} />{/if}

<style>
  /* It keeps one height while it can, and otherwise grows upward. */
  .prompt {
    position: relative;
    z-index: 5;
    flex: none;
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

  :global(.narrow) .question {
    font-size: 1rem;
  }

  :global(.narrow) .detail {
    font-size: 0.86rem;
    line-height: 1.08;
  }

  :global(.narrow) .prompt {
    padding: 0.25rem 0.2rem 0;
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
