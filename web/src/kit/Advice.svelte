<!-- The one place for advice, which covers nothing: a hint, or else the guide to a first round, or else
     the model's tip on a question that is new. -->
<script lang="ts">
  import { listed } from "./format";
  import type { Pointer } from "./guide";
  import Hint from "./Hint.svelte";
  import Note from "./Note.svelte";
  import Rings from "./Rings.svelte";
  import { layout } from "./screen";
  import type { Session } from "./session.svelte";
  import { settings } from "./settings.svelte";

  interface Props {
    session: Session;
    /** What a newcomer should press now, if the table is waiting for anything. */
    pointer: Pointer | undefined;
    /** How the game is won, where its endings do not say that well. */
    goal?: string;
    /** The seat that a hint is for, where each has secrets. */
    seat?: number;
  }

  const { session, pointer, goal, seat }: Props = $props();

  const { game } = $derived(session);
  const { tipsSeen, guided } = $derived(settings.current);
  const rounds = $derived(session.log.filter(({ kind }) => kind === "round").length);
  const isLive = $derived(session.replaying === undefined);
  const isPlaying = $derived(
    isLive && session.position.seats.length > 0 && !session.position.outcome,
  );
  const isGuiding = $derived(!guided.includes(game.ruleset) && rounds <= 1 && isPlaying);
  const tip = $derived(session.isOwnTurn && isLive ? session.position.ask?.tip : undefined);
  const newTip = $derived(tip && !tipsSeen.includes(tip) ? tip : undefined);

  const wins = $derived(game.endings.filter(({ result }) => result === "win"));
  const aim = $derived(
    goal ??
      `You win when ${listed(
        wins.map(({ says }) => says),
        "disjunction",
      )}.`,
  );

  /** The tips that stood beside the guide, and so need not come again. */
  let told: string[] = [];
  let hasGuided = $state(false);
  let lastPointer = $state.raw<Pointer>();

  $effect(() => {
    if (!isGuiding || !pointer) return;
    [hasGuided, lastPointer] = [true, pointer];
    if (newTip && !layout.isNarrow) told = [...told, newTip];
  });

  function endGuide(): void {
    const tips = [...tipsSeen, ...told].filter((it, nth, all) => all.indexOf(it) === nth);
    settings.change({ guided: [...guided, game.ruleset], tipsSeen: tips });
    hasGuided = false;
  }
</script>

{#if session.showsHint}
  {#key `${session.position.question}:${seat}`}<Hint {session} {seat} />{/key}
{:else if isGuiding && lastPointer}
  <Note>
    {#if !layout.isNarrow || session.position.moment === 0}<p>{aim}</p>{/if}
    {#if newTip && !layout.isNarrow}<p>{newTip}</p>{/if}
    <p><strong>{pointer?.text ?? "Now watch what comes of it."}</strong></p>
    {#snippet buttons()}
      <button class="button" aria-label="End the guide" onclick={endGuide}>End</button>
    {/snippet}
  </Note>
  {#if pointer && session.asking}<Rings spots={pointer.spots} />{/if}
{:else if hasGuided && isPlaying}
  <Note>
    <p>
      <strong>That was a whole round.</strong> Hold anything to read it. Hint shows what a bot would do,
      and Rules what you can.
    </p>
    {#snippet buttons()}<button class="button" onclick={endGuide}>Got it</button>{/snippet}
  </Note>
{:else if newTip}
  <Note>
    <p>{newTip}</p>
    {#snippet buttons()}
      <button class="button" onclick={() => settings.change({ tipsSeen: [...tipsSeen, newTip] })}>
        Got it
      </button>
    {/snippet}
  </Note>
{/if}
