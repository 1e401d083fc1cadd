<!-- The way out, where the game is, and the controls that every table has. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Emblem from "./Emblem.svelte";
  import { labelOf, listed } from "./format";
  import HoldingsDialog from "./HoldingsDialog.svelte";
  import { shortcut } from "./input.svelte";
  import Presence from "./people/Presence.svelte";
  import TableDialog from "./people/TableDialog.svelte";
  import Talk from "./people/Talk.svelte";
  import { phoneScreen } from "./screen";
  import type { Session } from "./session.svelte";
  import { settings, SPEEDS } from "./settings.svelte";
  import Tool from "./Tool.svelte";
  import TrackDialog from "./TrackDialog.svelte";

  interface Props {
    session: Session;
    /** Where the game stands, in place of its round, phase and counters. */
    where?: string;
    /** Tools that a phone keeps under Table, beside the speed and the sound. */
    options?: Snippet;
    /** The table has a place for all that a model may declare. */
    showsAll?: boolean;
    children?: Snippet;
  }

  const { session, where, options, showsAll, children }: Props = $props();

  const view = $derived(session.view);
  const { sound, speed } = $derived(settings.current);
  const canUndo = $derived(
    session.position.can_undo && session.replaying === undefined && !session.playback.running,
  );

  const { room } = $derived(session);
  const name = $derived(room.now?.title ?? session.game.name);
  const turn = $derived.by(() => {
    if (!room.isShared || session.position.outcome || session.isBotsTurn) return "";
    return session.isOwnTurn ? "Your move · " : `Waiting for ${listed(session.awaited)} · `;
  });
  const here = $derived(room.now?.people.filter(({ connected }) => connected).length);
  let showsTrack = $state(false);
  let showsTable = $state(false);
  let showsHoldings = $state(false);

  function nextSpeed(): void {
    const speeds = Object.keys(SPEEDS) as (typeof speed)[];
    settings.change({ speed: speeds[(speeds.indexOf(speed) + 1) % speeds.length] });
  }

  function undo(): void {
    if (canUndo) void session.undo();
    else if (session.asking)
      session.notice = "Undo cannot go back past a roll, a draw, a secret shown or a final choice.";
  }
</script>

<svelte:head><title>{turn}{name} · Undercroft</title></svelte:head>
<svelte:window onkeydown={(event) => shortcut(event) === "u" && undo()} />

{#snippet speedTool()}
  <Tool
    emblem="fast-forward-button"
    name="Speed: {speed}"
    short={speed}
    data-repeats
    onclick={nextSpeed}
  />
{/snippet}
{#snippet soundTool()}
  <Tool
    emblem={sound ? "speaker" : "speaker-off"}
    name="Sound"
    aria-pressed={sound}
    onclick={() => settings.change({ sound: !sound })}
  />
{/snippet}

<header class={["top-bar", { shared: room.isShared }]}>
  <a class="button quiet home" href="#/" aria-label="All games" title="All games">
    <Emblem name="exit-door" />
  </a>
  <div class="title">
    <h1 class={phoneScreen.current ? "spoken" : "clipped"}>{name}</h1>
    <p class={["soft", phoneScreen.current ? "brief" : "clipped"]}>
      {#if where}{where}{:else}
        {#if view.round > 0}<strong>Round {view.round}</strong>{/if}
        {#if view.phase}<span class="phase">· {view.phase}</span>{/if}
        {#each view.counters as { id, amount } (id)}
          <span> · {labelOf(session.game.counters, id).name} {amount}</span>
        {/each}
      {/if}
    </p>
  </div>
  <Presence {session} />
  <Tool emblem="open-book" name="Rules" onclick={() => (showsTrack = true)} />
  {#if !showsAll && (view.attributes ?? session.game.extra_zones)}
    <Tool emblem="swap-bag" name="Holdings" short="Held" onclick={() => (showsHoldings = true)} />
  {/if}
  <Tool emblem="anticlockwise-rotation" name="Undo" aria-disabled={!canUndo} onclick={undo} />
  {#if !phoneScreen.current || !room.isShared}{@render speedTool()}{/if}
  {#if !phoneScreen.current}{@render soundTool()}{@render options?.()}{/if}
  {#if room.isShared}<Talk {room} />{/if}
  <Tool
    emblem="round-table"
    name={room.isHost && !room.isShared ? "Table and Invite" : "Table"}
    short={room.isShared && phoneScreen.current
      ? `${here}/${room.now?.people.length} here`
      : "Table"}
    onclick={() => (showsTable = true)}
  />
  {@render children?.()}
</header>

{#if showsHoldings}<HoldingsDialog {session} onclose={() => (showsHoldings = false)} />{/if}
{#if showsTable}
  <TableDialog {session} onclose={() => (showsTable = false)}>
    {#if phoneScreen.current}{@render speedTool()}{@render soundTool()}{@render options?.()}{/if}
  </TableDialog>
{/if}
{#if showsTrack}<TrackDialog {session} onclose={() => (showsTrack = false)} />{/if}

<style>
  header {
    min-width: 0;
    padding: 0 0.4rem;
  }

  .home {
    padding: 0 0.5rem;
    font-size: 1.4rem;
  }

  .title {
    display: flex;
    flex: 1;
    align-items: baseline;
    gap: 0 1.2rem;
    min-width: 0;
  }

  h1 {
    color: var(--gold);
    font-size: 1.25rem;
  }

  .brief {
    max-height: 3.3em;
    overflow: hidden;
    font-size: 0.8rem;
  }

  strong {
    color: var(--ink);
  }

  @media (max-width: 1700px) {
    .title {
      flex-direction: column;
      align-items: stretch;
      line-height: 1.1;
    }

    h1 {
      font-size: 0.95rem;
    }
  }

  @media (max-width: 999px) {
    header {
      padding: 0;
    }

    .phase {
      display: none;
    }
  }
</style>
