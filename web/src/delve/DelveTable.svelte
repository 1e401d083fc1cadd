<!-- The whole table for a game of the delve ruleset. -->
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
  import { recall, remember } from "../kit/storage";
  import Log from "../kit/Log.svelte";
  import Tool from "../kit/Tool.svelte";
  import TopBar from "../kit/TopBar.svelte";
  import Sidebar from "../kit/Sidebar.svelte";
  import Actions from "./Actions.svelte";
  import CampaignSheet from "./CampaignSheet.svelte";
  import { Delve, provideDelve } from "./delve.svelte";
  import { pointer } from "./guide";
  import Hand from "./Hand.svelte";
  import Help from "./Help.svelte";
  import Heroes from "./Heroes.svelte";
  import HexMap from "./HexMap.svelte";
  import { justEnded } from "./journal";
  import Order from "./Order.svelte";
  import OrderStrip from "./OrderStrip.svelte";
  import ScenarioEnd from "./ScenarioEnd.svelte";
  import { tally } from "./tally";
  import Town from "./Town.svelte";
  import { consequences, GOALS, question } from "./words";
  import { Zoom } from "./zoom.svelte";

  const { table }: { table: Table } = $props();

  const delve = provideDelve(new Delve(untrack(() => table)));
  const { plan, session } = delve;
  const narrow = $derived(layout.isNarrow);

  const scenario = $derived(delve.scenario);
  const zoom = new Zoom();
  const isSettingOut = $derived(session.view.round === 0 && delve.figures.length === 0);
  const where = $derived.by(() => {
    if (isSettingOut) return "Setting out";
    if (delve.board.in_town || !scenario) return "Town";
    const round = `Round ${session.view.round} of ${scenario.last_round}`;
    return narrow ? round : `${round} · ${GOALS[scenario.goal]}`;
  });

  const told = $derived(
    session.story.filter((it, nth, all) => {
      // Cards going to and fro would bury the story, and would show one player the other's choice.
      if (it.kind === "card_moved") return it.drawn;
      // The phase that opens a round would seem to be the heading of all its turns.
      if (it.kind === "phase") return all[nth - 1]?.kind !== "round";
      return !["ready", "rolled", "counter"].includes(it.kind);
    }),
  );

  /** Each try and each visit to town is a stage. It opens with how the last one ended, or its story. */
  const stage = $derived(
    `${session.id}:${session.log.filter(({ kind }) => kind === "set_up" || kind === "town").length}`,
  );
  const ended = $derived(justEnded(session.log));
  let read = $state.raw(recall<{ end: string; story: string }>("story"));
  let showsSheet = $state(false);
  let showsHelp = $state(false);

  function markRead(parts: typeof read): void {
    showsSheet = false;
    read = { ...read, ...parts };
    remember("story", read);
  }

  /** While the seats choose in secret, a hint is for the hand on show. */
  const hintSeat = $derived(plan.step === "cards" ? plan.seat : undefined);
  const mayHint = $derived(
    !hintSeat || (!plan.isCovered && !session.view.ready.includes(hintSeat)),
  );

  $effect(() => {
    if (!mayHint) session.hintedAt = undefined;
  });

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

{#snippet advice()}
  <Advice
    {session}
    pointer={pointer(delve)}
    goal={scenario && `${GOALS[scenario.goal]} to win.`}
    seat={hintSeat}
  />
{/snippet}

{#snippet strip()}
  <OrderStrip />
  {#if zoom.isWanted}
    <Tool
      emblem="magnifying-glass"
      name={zoom.isWhole ? "Closer" : "Whole map"}
      short={zoom.isWhole ? "Closer" : "Whole"}
      data-repeats
      onclick={() => zoom.toggle()}
    />
  {/if}
{/snippet}

<div class="tabletop {layout.classes}">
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
      {#if delve.board.in_town}
        <Town />
      {:else if scenario}
        <HexMap {scenario} zoom={narrow ? zoom : undefined} />
      {/if}
    </div>
    <div class="side">
      {#if narrow}
        <Sidebar
          name="Order"
          hasList={!delve.board.in_town}
          log={told}
          brief={delve.board.in_town ? undefined : strip}
        >
          <Order />
        </Sidebar>
      {:else}
        {#if !delve.board.in_town}<div class="panel order"><Order /></div>{/if}
        {@render advice()}
      {/if}
    </div>
    {#if !delve.board.in_town}<div class="hand"><Hand /></div>{/if}
    <Dock {session} {advice}>
      <Prompt
        {session}
        question={question(delve)}
        detail={consequences(delve)}
        isDire={plan.preview?.loses === 1}
        {mayHint}
      >
        <Actions />
      </Prompt>
    </Dock>
  </main>
</div>

{#if session.ending}
  <Ending {session} outcome={session.ending} numbers={tally(delve)} />
{:else if ended && session.asking && read.end !== stage}
  <ScenarioEnd
    {ended}
    onclose={() => markRead({ end: stage, ...(!ended?.isWon && { story: stage }) })}
  />
{:else if showsSheet || (session.asking && read.story !== stage && !delve.board.in_town && !isSettingOut)}
  {const shown = $derived(delve.upcoming ?? scenario)}
  {#if shown}<CampaignSheet scenario={shown} onclose={() => markRead({ story: stage })} />{/if}
{:else if showsHelp}
  <Help onclose={() => (showsHelp = false)} />
{/if}

<style>
  .tabletop {
    --panel: #221d1c;
    --panel-raised: #322927;
    --line: #4a3c37;
    --prompt: 11rem;
    background: radial-gradient(ellipse at 50% 110%, rgb(200 70 20 / 22%), transparent 60%) #131111;
  }

  main {
    display: grid;
    grid-template:
      "heroes map side" minmax(0, 1fr)
      "heroes map dock" auto
      "hand hand dock" 11.8rem
      / 14.6rem minmax(0, 1fr) 19rem;
    gap: 0.1rem 0.5rem;
    padding: 0.5rem 0.5rem 0.3rem;
  }

  main.town {
    grid-template: "heroes map" minmax(0, 1fr) "side map" auto "dock map" auto / 19rem minmax(
        0,
        1fr
      );
    gap: 0.3rem 0.5rem;
  }

  :is(.map, .hand, .panel) {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }

  :is(.heroes, .side) {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    gap: 0.5rem;
    min-height: 0;
  }

  .log {
    flex: 1 0 6rem;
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

  div.narrow main {
    --prompt: 6.3rem;
    gap: 0.2rem;
    padding: 0.2rem;
  }

  div.upright main {
    grid-template:
      "heroes" max-content
      "map" minmax(0, 1fr)
      "side" 46px
      "hand" clamp(8.4rem, 22dvh, 14rem)
      "dock" max-content
      / minmax(0, 1fr);
  }

  div.upright main.town {
    grid-template:
      "heroes" max-content "map" minmax(0, 1fr)
      "side" 46px "dock" max-content / minmax(0, 1fr);
  }

  div.sideways main {
    grid-template:
      "heroes side" 50px
      "map hand" minmax(0, 1fr)
      "map dock" max-content
      / minmax(0, 1fr) min(24rem, 46%);
  }

  /* The cards cannot spare the room for a note, so it goes beneath the map. */
  div.sideways main:not(.town):has(:global(.note)) {
    grid-template-areas: "heroes side" "map hand" "map dock" "note dock";
  }

  div.sideways main:not(.town) > :global(.dock) {
    display: contents;
  }

  div.sideways main :global(.dock > *) {
    grid-area: dock;
  }

  div.sideways main :global(.dock > .note) {
    grid-area: note;
  }

  div.sideways main.town {
    grid-template-areas: "map heroes" "map side" "map dock";
  }
</style>
