<!-- The whole table for a game of the court ruleset. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Table } from "../api/wire";
  import Ending from "../kit/Ending.svelte";
  import { runByItself } from "../kit/automatic.svelte";
  import { shortcut } from "../kit/input.svelte";
  import Prompt from "../kit/Prompt.svelte";
  import { narrowScreen } from "../kit/screen";
  import { settings } from "../kit/settings.svelte";
  import Sidebar from "../kit/Sidebar.svelte";
  import Tool from "../kit/Tool.svelte";
  import TopBar from "../kit/TopBar.svelte";
  import Actions from "./Actions.svelte";
  import Board from "./Board.svelte";
  import { Court, provideCourt } from "./court.svelte";
  import DeckView from "./DeckView.svelte";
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
  const narrow = $derived(narrowScreen.current);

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

<div class={["tabletop", { narrow }]}>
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
    <div class="board"><Board /></div>
    <div class="dock">
      {#if narrow}
        <div class="hand">
          {#if docked}<DeckView deck={docked} />{/if}
        </div>
      {/if}
      <Prompt {session} question={question(court)} detail={consequences(court)}>
        <Actions />
      </Prompt>
    </div>
    <div class="side">
      <Sidebar
        folded={narrow}
        name="Enemies"
        hasList={court.enemies.length > 0}
        log={session.log}
        tip={session.position.ask?.tip}
      >
        <Enemies />
      </Sidebar>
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
    --board: min(100dvh - var(--bar) - var(--prompt) - 3 * var(--gap), 100vw - 38rem);
    display: grid;
    grid-template:
      "party board side" var(--board)
      "party dock side" var(--prompt)
      / minmax(0, 23rem) var(--board) minmax(0, 23rem);
    place-content: center;
    gap: var(--gap) 0.9rem;
    padding: var(--gap) 0.8rem;
  }

  main > div {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  .party {
    grid-area: party;
  }

  .board {
    grid-area: board;
  }

  .dock {
    grid-area: dock;
  }

  .side {
    grid-area: side;
  }

  .narrow main {
    --gap: 0.35rem;
    --board: min(100vw - 2 * var(--gap), max(100dvh - 27.5rem, 17rem));
    grid-template:
      "party" max-content
      "board" var(--board)
      "side" minmax(5.6rem, 1fr)
      "dock" max-content
      / minmax(0, max(var(--board), 30rem));
    align-content: start;
    padding: var(--gap) var(--gap) 0;
    overflow-y: auto;
  }

  .narrow .board {
    justify-self: center;
    width: var(--board);
  }

  .narrow .dock {
    position: sticky;
    bottom: 0;
    grid-template-rows: auto auto;
    gap: var(--gap);
    padding-bottom: max(var(--gap), env(safe-area-inset-bottom));
    background: var(--table);
  }

  .hand {
    min-height: 3.5em;
    font-size: 0.85rem;
  }

  /* A phone on its side: the board at the left, and all else beside it. */
  @media (orientation: landscape) {
    .narrow main {
      --board: min(100dvh - var(--bar) - 2 * var(--gap), 100vw - 24rem);
      grid-template:
        "board party" max-content
        "board side" minmax(5.6rem, 1fr)
        "board dock" max-content
        / var(--board) minmax(0, 1fr);
    }

    .narrow .board {
      height: var(--board);
    }
  }
</style>
