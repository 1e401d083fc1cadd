<!-- The whole table for a game of the court ruleset. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Table } from "../api/wire";
  import Advice from "../kit/Advice.svelte";
  import Dock from "../kit/Dock.svelte";
  import Ending from "../kit/Ending.svelte";
  import { runByItself } from "../kit/automatic.svelte";
  import { shortcut } from "../kit/input.svelte";
  import Prompt from "../kit/Prompt.svelte";
  import { layout } from "../kit/screen";
  import { settings } from "../kit/settings.svelte";
  import Sidebar from "../kit/Sidebar.svelte";
  import Tool from "../kit/Tool.svelte";
  import TopBar from "../kit/TopBar.svelte";
  import Actions from "./Actions.svelte";
  import Board from "./Board.svelte";
  import { Court, provideCourt } from "./court.svelte";
  import DeckView from "./DeckView.svelte";
  import { pointer } from "./guide";
  import Help from "./Help.svelte";
  import Materials from "./Materials.svelte";
  import Party from "./Party.svelte";
  import { deckOf } from "./details";
  import Enemies from "./Enemies.svelte";
  import { tally } from "./tally";
  import { consequences, question } from "./words";

  const { table }: { table: Table } = $props();

  const court = provideCourt(new Court(untrack(() => table)));
  const { plan, session, animator } = court;
  const narrow = $derived(layout.isNarrow);

  let showsHelp = $state(false);

  const docked = $derived.by(() => {
    const member = [plan.member, court.piece(animator.actor), court.party[0]];
    const holder = member.find((piece) => piece?.side === "party");
    return holder && deckOf(court, holder);
  });

  function onkeydown(event: KeyboardEvent): void {
    const key = shortcut(event);
    const member = court.party[Number(key) - 1];
    if (member) plan.pick(member.id);
    else if (key === "h" && plan.hold) plan.take(plan.hold, true);
    else if (key === "escape") plan.cancel();
  }

  runByItself(session, () => plan.forced);
</script>

<svelte:window {onkeydown} />

<Materials />

{#snippet advice()}<Advice {session} pointer={pointer(court)} />{/snippet}

<div class="tabletop {layout.classes}">
  <TopBar {session}>
    <Tool
      emblem="crossed-swords"
      name="Threats"
      aria-pressed={settings.current.threats}
      onclick={() => settings.change({ threats: !settings.current.threats })}
    />
    <Tool emblem="help" name="Help" onclick={() => (showsHelp = true)} />
  </TopBar>
  <main>
    <div class="party"><Party folded={narrow} /></div>
    <div class="board"><div><Board /></div></div>
    {#if narrow}
      <div class="hand">
        {#if docked}<DeckView deck={docked} />{/if}
      </div>
    {/if}
    <Dock {session} {advice}>
      <Prompt
        {session}
        question={question(court)}
        detail={consequences(court)}
        isDire={plan.isDire}
      >
        <Actions />
      </Prompt>
    </Dock>
    <div class="side">
      <Sidebar name="Enemies" hasList={court.enemies.length > 0} log={session.story}>
        <Enemies />
      </Sidebar>
      {#if !narrow}{@render advice()}{/if}
    </div>
  </main>
</div>

{#if showsHelp}<Help onclose={() => (showsHelp = false)} />{/if}
{#if session.ending}
  <Ending {session} outcome={session.ending} numbers={tally(court)} />
{/if}

<style>
  .tabletop {
    --gap: 0.6rem;
    --prompt: 7.4rem;
  }

  main {
    --board: min(100dvh - var(--bar) - var(--prompt) - 3 * var(--gap), 100vw - 37rem);
    display: grid;
    grid-template:
      "party board side" minmax(0, max(var(--board), min(80dvh - var(--prompt), 34rem)))
      "party dock side" minmax(var(--prompt), max-content)
      / minmax(0, 23rem) var(--board) minmax(0, 23rem);
    place-content: center;
    gap: var(--gap) 0.9rem;
    padding: var(--gap) 0.8rem;
  }

  .party {
    display: grid;
    grid-area: party;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  /* They take their height from the board and the dock beside them. */
  .wide :is(.party, .side) {
    contain: size;
  }

  .board {
    display: grid;
    grid-area: board;
    container-type: size;
  }

  .board > div {
    width: 100cqmin;
    margin: auto;
  }

  .side {
    display: flex;
    flex-direction: column;
    grid-area: side;
    gap: 0.5rem;
    min-height: 0;
  }

  .hand {
    grid-area: hand;
    min-height: 3.5em;
    font-size: 0.78rem;
  }

  .narrow main {
    --gap: 0.25rem;
    --prompt: 6.3rem;
    gap: var(--gap);
    padding: var(--gap);
  }

  .upright main {
    grid-template:
      "party" max-content
      "board" minmax(0, calc(100vw - 2 * var(--gap)))
      "side" minmax(46px, 1fr)
      "hand" max-content
      "dock" max-content
      / minmax(0, 1fr);
  }

  .sideways main {
    --board: min(100dvh - var(--bar) - 2 * var(--gap), 100vw - 20rem);
    grid-template:
      "board party" max-content
      "board side" minmax(46px, 1fr)
      "board hand" max-content
      "board dock" max-content
      / var(--board) minmax(0, 1fr);
  }
</style>
