<!-- The whole table for a game of the delve ruleset. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Table } from "../api/wire";
  import Ending from "../kit/Ending.svelte";
  import { runByItself } from "../kit/automatic.svelte";
  import { shortcut } from "../kit/input.svelte";
  import Prompt from "../kit/Prompt.svelte";
  import { narrowScreen } from "../kit/screen";
  import { settings } from "../kit/settings.svelte";
  import { recall, remember } from "../kit/storage";
  import Log from "../kit/Log.svelte";
  import Tip from "../kit/Tip.svelte";
  import Tool from "../kit/Tool.svelte";
  import TopBar from "../kit/TopBar.svelte";
  import Sidebar from "../kit/Sidebar.svelte";
  import Actions from "./Actions.svelte";
  import CampaignSheet from "./CampaignSheet.svelte";
  import { Delve, provideDelve } from "./delve.svelte";
  import Hand from "./Hand.svelte";
  import Help from "./Help.svelte";
  import Heroes from "./Heroes.svelte";
  import HexMap from "./HexMap.svelte";
  import Order from "./Order.svelte";
  import { tally } from "./tally";
  import Town from "./Town.svelte";
  import { consequences, GOALS, question } from "./words";

  const { table }: { table: Table } = $props();

  const delve = provideDelve(new Delve(untrack(() => table)));
  const { plan, session } = delve;
  const narrow = $derived(narrowScreen.current);

  const scenario = $derived(delve.scenario);
  const tip = $derived(session.position.ask?.tip);
  const where = $derived.by(() => {
    if (delve.board.in_town || !scenario) return "Town";
    const round = `Round ${session.view.round} of ${scenario.last_round}`;
    return narrow ? round : `${round} · ${GOALS[scenario.goal]}`;
  });

  const told = $derived(
    session.log.filter((it, nth, all) => {
      // Cards going to and fro would bury the story, and would show one player the other's choice.
      if (it.kind === "card_moved") return it.drawn;
      // The phase that opens a round would seem to be the heading of all its turns.
      if (it.kind === "phase") return all[nth - 1]?.kind !== "round";
      return !["ready", "rolled", "counter"].includes(it.kind);
    }),
  );

  /** Each try opens with its story, once. */
  const thisTry = $derived(
    `${session.id}:${session.log.filter(({ kind }) => kind === "set_up").length}`,
  );
  let storyRead = $state(recall<{ try: string }>("story").try);
  let showsSheet = $state(false);
  let showsHelp = $state(false);

  function closeSheet(): void {
    showsSheet = false;
    storyRead = thisTry;
    remember("story", { try: thisTry });
  }

  function onkeydown(event: KeyboardEvent): void {
    const key = shortcut(event);
    if (key === "escape") plan.change({ choice: undefined });
    else if (Number(key) > 0) plan.pickSeat(Number(key));
  }

  runByItself(session, () => plan.forced);

  // Two cards, or a turn's halves, are confirmed as one, so an undo goes back over both.
  $effect(() => {
    const midway = session.asking && session.undone && plan.isMidway;
    if (midway && session.position.can_undo && !session.notice) untrack(() => void session.undo());
  });
</script>

<svelte:window {onkeydown} />

<div class={["tabletop", { narrow }]}>
  <TopBar {session} {where}>
    {#snippet options()}<Tool
        emblem="blindfold"
        name="Cover hands"
        short="Cover"
        aria-pressed={settings.current.covered}
        onclick={() => settings.change({ covered: !settings.current.covered })}
      />{/snippet}
    <Tool
      emblem="scroll-unfurled"
      name="Campaign"
      short="Story"
      onclick={() => (showsSheet = true)}
    />
    <Tool emblem="help" name="Help" onclick={() => (showsHelp = true)} />
  </TopBar>
  <main class={{ town: delve.board.in_town }}>
    <div class="heroes">
      <Heroes folded={narrow} />
      {#if !narrow}<div class="panel log"><Log events={told} /></div>{/if}
    </div>
    <div class="map">
      {#if delve.board.in_town}<Town />{:else if scenario}<HexMap {scenario} pans={narrow} />{/if}
    </div>
    <div class="side">
      {#if narrow}
        <Sidebar folded name="Order" hasList={!delve.board.in_town} log={told} {tip}>
          <Order />
        </Sidebar>
      {:else}
        {#if !delve.board.in_town}<div class="panel order"><Order /></div>{/if}
        <Tip {tip} />
      {/if}
    </div>
    {#if !delve.board.in_town}<div class="hand"><Hand /></div>{/if}
    <div class="dock">
      <Prompt {session} question={question(delve)} detail={consequences(delve)}>
        <Actions />
      </Prompt>
    </div>
  </main>
</div>

{#if session.ending}
  <Ending {session} outcome={session.ending} numbers={tally(delve)} />
{:else if scenario && (showsSheet || (session.asking && storyRead !== thisTry))}
  <CampaignSheet {scenario} onclose={closeSheet} />
{:else if showsHelp}
  <Help onclose={() => (showsHelp = false)} />
{/if}

<style>
  .tabletop {
    --panel: #221d1c;
    --panel-raised: #322927;
    --line: #4a3c37;
    --prompt: 10.6rem;
    background: radial-gradient(ellipse at 50% 110%, rgb(200 70 20 / 22%), transparent 60%) #131111;
  }

  main {
    display: grid;
    grid-template:
      "heroes map side" minmax(0, 1fr)
      "hand hand dock" 11.2rem
      / 17rem minmax(0, 1fr) 20.5rem;
    gap: 0.2rem 0.6rem;
    padding: 0.6rem 0.6rem 0.3rem;
  }

  main.town {
    grid-template-areas: "heroes map side" "heroes map dock";
  }

  main > div {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  main > :is(.heroes, .side) {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    gap: 0.5rem;
    min-height: 0;
  }

  .panel {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }

  .log {
    flex: 1 0 7rem;
  }

  .heroes {
    grid-area: heroes;
  }

  .map {
    grid-area: map;
  }

  .side {
    grid-area: side;
  }

  .hand {
    grid-area: hand;
  }

  .dock {
    grid-area: dock;
    padding-bottom: 0.3rem;
  }

  div.narrow main {
    --prompt: 6.4rem;
    grid-template:
      "heroes" max-content
      "map" minmax(13rem, 1fr)
      "side" 5.6rem
      "hand" max-content
      "dock" max-content
      / minmax(0, 1fr);
    padding: 0.3rem 0.3rem 0;
    overflow-y: auto;
  }

  .narrow .side {
    display: grid;
  }
</style>
