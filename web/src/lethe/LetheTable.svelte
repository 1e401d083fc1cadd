<!-- The whole table for a game of the lethe ruleset. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import type { Table } from "../api/wire";
  import { arrowKeys } from "../kit/arrowKeys";
  import Dialog from "../kit/Dialog.svelte";
  import Ending from "../kit/Ending.svelte";
  import { runByItself } from "../kit/automatic.svelte";
  import { input, shortcut } from "../kit/input.svelte";
  import Log from "../kit/Log.svelte";
  import Prompt from "../kit/Prompt.svelte";
  import { narrowScreen } from "../kit/screen";
  import Tip from "../kit/Tip.svelte";
  import Tool from "../kit/Tool.svelte";
  import TopBar from "../kit/TopBar.svelte";
  import Actions from "./Actions.svelte";
  import Draft from "./Draft.svelte";
  import Enemies from "./Enemies.svelte";
  import Help from "./Help.svelte";
  import HeroDraft from "./HeroDraft.svelte";
  import { Lethe, provideLethe } from "./lethe.svelte";
  import Party from "./Party.svelte";
  import Preview from "./Preview.svelte";
  import Shelf from "./Shelf.svelte";
  import Strikes from "./Strikes.svelte";
  import { lastBlow, tally } from "./tally";
  import Tray from "./Tray.svelte";
  import { detail, previewLines, question, told } from "./words";

  const { table }: { table: Table } = $props();

  const lethe = provideLethe(new Lethe(untrack(() => table)));
  const { controls, session } = lethe;

  const narrow = $derived(narrowScreen.current);
  const outcome = $derived(session.position.outcome);
  const isSeating = $derived(
    lethe.figures.filter(({ side }) => side === "hero").length < session.view.players,
  );
  const isBreak = $derived(
    !outcome &&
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
  const log = $derived(told(session.log));
  /** A phone has no room for the preview's own panel, so the dock gives its gist. */
  const foreseen = $derived(
    narrow && controls.preview ? previewLines(lethe, controls.preview) : [],
  );
  const gist = $derived(
    foreseen.slice(0, 2).join(". ") +
      (foreseen.length > 2 ? `, and ${foreseen.length - 2} more.` : "."),
  );

  let opened = $state<"help" | "log" | "preview">();
  let area = $state<HTMLElement>();

  function onkeydown(event: KeyboardEvent): void {
    const key = shortcut(event);
    if (key === "escape") session.playback.skip();
    else if (key === "p") controls.pressSource("potion");
    else if (key === "f" && controls.main) controls.take(controls.main.id);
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

<div class={["tabletop", { narrow }]}>
  <TopBar {session} {where}>
    {#if narrow}<Tool emblem="scroll-unfurled" name="Log" onclick={() => (opened = "log")} />{/if}
    <Tool emblem="help" name="Help" onclick={() => (opened = "help")} />
  </TopBar>
  <main bind:this={area}>
    <div class="play" {@attach arrowKeys}>
      {#if isSeating}
        <HeroDraft />
      {:else}
        <div class="field">
          {#if isBreak}<Draft />{:else}<Enemies {narrow} />{/if}
          <Party {narrow} />
          <Strikes />
        </div>
        <Tray {narrow} />
        <div class="shelf"><Shelf {narrow} /></div>
      {/if}
    </div>
    <div class="side">
      {#if !narrow}<div class="panel log"><Log events={log} /></div>{/if}
      <div class="tip"><Tip tip={session.position.ask?.tip} /></div>
      {#if !narrow}<Preview />{/if}
      <Prompt
        {session}
        question={question(lethe)}
        detail={foreseen.length > 0
          ? `${gist} ${controls.step === "fight" ? detail(lethe) : ""}`
          : detail(lethe)}
      >
        <Actions />
        {#if foreseen.length > 0}
          <button class="button" onclick={() => (opened = "preview")}>Preview</button>
        {/if}
      </Prompt>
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
      <Preview />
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
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 18.5rem;
    gap: 0.7rem;
    padding: 0.6rem 0.6rem 0.4rem;
  }

  .play,
  .field,
  .side {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    min-width: 0;
    min-height: 0;
  }

  .field {
    position: relative;
    flex: 1 0 auto;
    justify-content: space-between;
    gap: 1.5rem;
    padding-bottom: 0.2rem;
  }

  .shelf {
    flex: 0 1 14rem;
    min-height: 0;
  }

  .log {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }

  .tall {
    height: 62dvh;
  }

  .side > :global(.prompt) {
    flex: none;
    align-self: stretch;
  }

  .side div.tip:not(:has(:global(*))) {
    display: none;
  }

  .narrow main {
    --prompt: 6.6rem;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.2rem;
    padding: 0.3rem 0.3rem 0.2rem;
  }

  .narrow .play {
    gap: 0.2rem;
    padding-top: 0.3rem;
    overflow: hidden auto;
  }

  .narrow .field {
    justify-content: space-evenly;
    gap: 0.9rem;
  }

  .narrow .shelf {
    flex: 0 0 6rem;
  }
</style>
