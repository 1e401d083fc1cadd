<!-- The whole table for a game of the lethe ruleset. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import type { Table } from "../api/wire";
  import Advice from "../kit/Advice.svelte";
  import { arrowKeys } from "../kit/arrowKeys";
  import Dialog from "../kit/Dialog.svelte";
  import Dock from "../kit/Dock.svelte";
  import Emblem from "../kit/Emblem.svelte";
  import Ending from "../kit/Ending.svelte";
  import { runByItself } from "../kit/automatic.svelte";
  import { input, shortcut } from "../kit/input.svelte";
  import Log from "../kit/Log.svelte";
  import Prompt from "../kit/Prompt.svelte";
  import { layout } from "../kit/screen";
  import Tool from "../kit/Tool.svelte";
  import TopBar from "../kit/TopBar.svelte";
  import Actions from "./Actions.svelte";
  import Cleared from "./Cleared.svelte";
  import Coming from "./Coming.svelte";
  import Draft from "./Draft.svelte";
  import Enemies from "./Enemies.svelte";
  import { pointer } from "./guide";
  import Help from "./Help.svelte";
  import HeroDraft from "./HeroDraft.svelte";
  import { Lethe, provideLethe } from "./lethe.svelte";
  import Party from "./Party.svelte";
  import Preview from "./Preview.svelte";
  import Shelf from "./Shelf.svelte";
  import Strikes from "./Strikes.svelte";
  import { lastBlow, tally } from "./tally";
  import Tray from "./Tray.svelte";
  import { detail, previewLines, question, told, warning } from "./words";

  const { table }: { table: Table } = $props();

  const lethe = provideLethe(new Lethe(untrack(() => table)));
  const { controls, session } = lethe;

  const narrow = $derived(layout.isNarrow);
  const outcome = $derived(session.position.outcome);
  const isSeating = $derived(
    lethe.figures.filter(({ side }) => side === "hero").length < session.view.players,
  );
  const isBreak = $derived(
    !outcome &&
      !lethe.animator.isCleared &&
      lethe.animator.isBetweenEncounters(lethe.board) &&
      session.log.findLast(({ kind }) => kind === "encounter" || kind === "ended")?.kind ===
        "ended",
  );
  const where = $derived.by(() => {
    if (isSeating) return "Choosing heroes";
    if (isBreak) return "A break";
    const parts = [lethe.encounter?.name, `Round ${Math.max(1, session.view.round)}`];
    return (narrow ? parts.reverse() : [...parts, session.view.phase])
      .filter((part) => part)
      .join(" · ");
  });
  const log = $derived(told(session.story));
  /** A phone has no room for the preview's own panel, so the dock gives its gist. */
  const foreseen = $derived(
    narrow && controls.preview ? previewLines(lethe, controls.preview) : [],
  );
  const gist = $derived(foreseen.slice(0, 2).join(". ") + (foreseen.length > 2 ? "…" : "."));

  const said = $derived(
    foreseen.length > 0
      ? `${gist} ${controls.step === "fight" ? detail(lethe) : ""}`
      : detail(lethe),
  );

  let opened = $state<"help" | "log" | "preview">();
  let area = $state<HTMLElement>();

  function onkeydown(event: KeyboardEvent): void {
    const key = shortcut(event);
    if (key === "escape") session.playback.skip();
    else if (key === "p") controls.pressSource("potion");
    else if (key === "f" && controls.main) controls.take(controls.main.id);
    else if (key === "a" && controls.mayBlockRest) controls.blockRest();
    else if (key === "a") controls.fightAndAttack();
    else if (key && lethe.turn.dice.some(({ source }) => source === key)) controls.pressSource(key);
  }

  runByItself(session, () => controls.forced);

  // The keyboard is taken to a target that is wanted, and otherwise to the dock if it lost its place.
  $effect(() => {
    const wanted = controls.shows("pad") ? "[data-highlight=pad]" : undefined;
    if (!session.asking || untrack(() => input.by) !== "keyboard") return;
    void tick().then(() => {
      const isLost = document.activeElement === document.body;
      const selectors = wanted
        ? [wanted]
        : isLost
          ? ["[data-main]", "[data-highlight]", "button"]
          : [];
      selectors
        .map((it) => area?.querySelector<HTMLElement>(it))
        .find((it) => it)
        ?.focus();
    });
  });
</script>

<svelte:window {onkeydown} />

{#snippet advice()}
  <Advice
    {session}
    pointer={pointer(lethe)}
    goal="Defeat every enemy. If one hero falls, all lose."
  />
{/snippet}

<div class="tabletop {layout.classes}">
  <TopBar {session} {where}>
    {#if narrow}<Tool emblem="scroll-unfurled" name="Log" onclick={() => (opened = "log")} />{/if}
    <Tool emblem="help" name="Help" onclick={() => (opened = "help")} />
  </TopBar>
  <main class={{ seating: isSeating }} bind:this={area}>
    <div class="play" {@attach arrowKeys}>
      {#if isSeating}
        <div class="view"><HeroDraft /></div>
      {:else}
        <div class="view">
          {#key isBreak}
            <div class="field">
              {#if isBreak}<Draft />{:else}<Enemies {narrow} />{/if}
              <Coming />
              <Party {narrow} />
              <Strikes />
              {#if lethe.animator.isCleared && lethe.encounter}<Cleared
                  encounter={lethe.encounter}
                />{/if}
            </div>
          {/key}
        </div>
        <div class="tray"><Tray {narrow} /></div>
        <div class="shelf"><Shelf {narrow} /></div>
      {/if}
    </div>
    <div class="side">
      {#if !narrow}
        <div class="panel log"><Log events={log} /></div>
        {@render advice()}
        <Preview />
      {/if}
      <Dock {session} {advice}>
        <Prompt
          {session}
          question={question(lethe)}
          detail={warning(lethe) || said}
          isDire={!!warning(lethe)}
        >
          <Actions />
          {#if foreseen.length > 0}
            <button class="button more" aria-label="Preview" onclick={() => (opened = "preview")}>
              <Emblem name="magnifying-glass" />
            </button>
          {/if}
        </Prompt>
      </Dock>
    </div>
  </main>
</div>

{#if session.ending}
  <Ending {session} outcome={session.ending} numbers={tally(lethe)} cause={lastBlow(lethe)} />
{:else if opened === "help"}
  <Help onclose={() => (opened = undefined)} />
{:else if opened}
  <Dialog title={opened === "log" ? "Log" : "Preview"} onclose={() => (opened = undefined)}>
    {#if opened === "log"}
      <div class="log tall"><Log events={log} /></div>
    {:else}
      <Preview isWhole />
    {/if}
    {#snippet actions()}
      <button class="button" onclick={() => (opened = undefined)}>Close</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .tabletop {
    --panel: #10242b;
    --panel-raised: #1a3640;
    --well: #07141a;
    --line: #2c4e58;
    --ink-soft: #aec6c9;
    --gold: #f0d895;
    --prompt: 7.4rem;
    overflow: hidden;
    background:
      radial-gradient(ellipse 45% 30% at 38% 4%, rgb(240 216 149 / 13%), transparent),
      radial-gradient(ellipse 70% 70% at 38% 50%, #11343f, transparent) #071419;
  }

  main {
    display: grid;
    grid-template:
      "view side" minmax(0, 1fr)
      "tray side" max-content
      "shelf side" clamp(9.5rem, 25dvh, 14rem)
      / minmax(0, 1fr) 18.5rem;
    gap: 0.4rem 0.7rem;
    padding: 0.2rem 0.6rem 0.4rem;
  }

  main.seating {
    grid-template-areas: "view side" "view side" "view side";
  }

  .play {
    display: contents;
  }

  .view {
    display: grid;
    grid-area: view;
    grid-template-columns: minmax(0, 1fr);
    min-height: 0;
  }

  .field,
  .side {
    display: flex;
    flex-direction: column;
    min-width: 0;
  }

  .field {
    position: relative;
    justify-content: space-between;
    padding: 0.6rem 0;
  }

  .tray {
    grid-area: tray;
  }

  .shelf {
    grid-area: shelf;
  }

  .side {
    grid-area: side;
    justify-content: end;
    gap: 0.5rem;
    min-height: 0;
    padding-top: 0.4rem;
  }

  .log {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }

  .tall {
    height: min(62dvh, 100dvh - 11rem);
  }

  .more {
    padding: 0;
    font-size: 1.3rem;
  }

  .narrow main {
    --prompt: 6.3rem;
    gap: 0.15rem 0.3rem;
    padding: 0 0.2rem 0.2rem;
  }

  .narrow .view {
    overflow: hidden auto;
  }

  .narrow .field {
    justify-content: space-evenly;
    padding: 0.65rem 0.15rem 0.1rem;
  }

  .narrow .side {
    padding: 0;
  }

  .upright main {
    grid-template:
      "view" minmax(0, 1fr)
      "tray" max-content
      "shelf" clamp(4.4rem, 12dvh, 9rem)
      "side" max-content
      / minmax(0, 1fr);
  }

  .upright main.seating {
    grid-template: "view" minmax(0, 1fr) "side" max-content / minmax(0, 1fr);
  }

  .sideways main {
    grid-template:
      "view tray" max-content
      "view shelf" minmax(0, 1fr)
      "view side" max-content
      / minmax(0, 1fr) min(23.5rem, 47%);
    padding-top: 0.2rem;
  }

  .sideways main.seating {
    grid-template: "view side" minmax(0, 1fr) / minmax(0, 1fr) 15rem;
  }
</style>
