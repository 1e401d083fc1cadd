<!-- The whole table for a game of the tabletop ruleset, composed from its model. -->
<script lang="ts">
  import { pictureAddress } from "../kit/emblems.svelte";
  import { tick, untrack } from "svelte";
  import type { Table } from "../api/wire";
  import Advice from "../kit/Advice.svelte";
  import { arrowKeys } from "../kit/arrowKeys";
  import { runByItself } from "../kit/automatic.svelte";
  import Dock from "../kit/Dock.svelte";
  import Ending from "../kit/Ending.svelte";
  import { labelOf } from "../kit/format";
  import { input, shortcut } from "../kit/input.svelte";
  import Prompt from "../kit/Prompt.svelte";
  import { layout } from "../kit/screen";
  import type { Session } from "../kit/session.svelte";
  import { settings } from "../kit/settings.svelte";
  import Sidebar from "../kit/Sidebar.svelte";
  import Tool from "../kit/Tool.svelte";
  import TopBar from "../kit/TopBar.svelte";
  import Actions from "./Actions.svelte";
  import { joinedLog } from "./details";
  import { pointer } from "./guide";
  import MapView from "./MapView.svelte";
  import { provideScene, Scene } from "./scene.svelte";
  import Things from "./Things.svelte";
  import Zone from "./Zone.svelte";

  const { table }: { table: Table } = $props();

  const scene = provideScene(new Scene(untrack(() => table)));
  const { plan, catalog } = scene;
  const session = scene.session as Session;
  const { game, view, position } = $derived(scene.session);

  const hands = $derived(view.zones.filter((pile) => scene.isInHand(pile)));
  const log = $derived(joinedLog(scene, scene.session.story));
  const player = $derived(session.room.playerOf(scene.ownSeat ?? 1));
  const question = $derived(
    scene.isCovered ? `Pass the screen to ${player}` : (position.ask?.prompt ?? ""),
  );
  const counts = $derived(
    view.counters
      .filter(({ id }) => catalog.tracks[id] !== 0)
      .map(({ id, amount }): [string, number] => [labelOf(game.counters, id).name, amount]),
  );

  let main = $state<HTMLElement>();

  /** The keyboard's place goes with whatever it has just chosen, so it is put on the next thing to choose. */
  async function keepFocus(): Promise<void> {
    await tick();
    const [now, wanted] = [document.activeElement, "[aria-pressed], [data-spot=main]"];
    const isLost = now === document.body || !!now?.matches(".thing.idle");
    if (input.by !== "keyboard" || !isLost) return;
    const first = main?.querySelector<HTMLElement>(
      `.prompt :is(${wanted}):not([aria-disabled=true])`,
    );
    (first ?? main?.querySelector<HTMLElement>(".thing.open"))?.focus();
  }

  runByItself(session, () => (scene.isCovered ? undefined : plan.forced));
  $effect(() => void (plan.isWaitingToGoOn && untrack(() => plan.goOn())));
  $effect(() => void (session.asking && (scene.isCovered || position.ask) && keepFocus()));
</script>

<svelte:window onkeydown={(event) => shortcut(event) === "escape" && plan.cancel()} />

{#snippet advice()}
  <Advice {session} pointer={pointer(scene)} seat={scene.mayCover ? scene.ownSeat : undefined} />
{/snippet}
{#snippet options()}
  {#if scene.mayCover && !scene.isBlind}
    <Tool
      emblem="hand"
      name="Cover hands"
      short="Cover"
      aria-pressed={settings.current.covered}
      onclick={() => settings.change({ covered: !settings.current.covered })}
    />
  {/if}
{/snippet}

<div class="tabletop {layout.classes}" style:--felt={catalog.felt}>
  <TopBar
    {session}
    {options}
    showsAll
    where={[view.round > 0 ? `Round ${view.round}` : "Setting up", view.phase]
      .filter(Boolean)
      .join(" · ")}
  />
  <main bind:this={main} {@attach arrowKeys}>
    <div
      class={["felt", { mapped: catalog.places.length > 0 }]}
      style:--veil={catalog.picture && "rgb(0 0 0 / 58%)"}
      style:--picture={catalog.picture && `url(${pictureAddress(catalog.picture)})`}
    >
      {#if catalog.places.length > 0}<MapView />{/if}
      <Things />
    </div>
    <div class="foot">
      {#if hands.length > 0}
        <div class="hand" data-inspect-above>
          {#each hands as pile (`${pile.zone}:${pile.seat}`)}<Zone {pile} />{/each}
        </div>
      {/if}
      <Dock {session} {advice}>
        <Prompt
          {session}
          {question}
          detail={scene.isCovered ? "" : plan.detail}
          isDire={plan.choosing.previewOf(plan.choosing.shown)?.loses === 1}
          mayHint={!scene.isCovered}
          showsPicks
        >
          <Actions />
        </Prompt>
      </Dock>
    </div>
    <div class="side">
      <Sidebar name="" hasList={false} {log} />
      {#if !layout.isNarrow}{@render advice()}{/if}
    </div>
  </main>
</div>

{#if session.ending}<Ending {session} outcome={session.ending} numbers={counts.slice(0, 4)} />{/if}

<style>
  .tabletop {
    --gap: 0.6rem;
    --prompt: 7.2rem;
  }

  main {
    display: grid;
    grid-template:
      "felt side" minmax(0, 1fr)
      "foot side" max-content
      / minmax(0, 1fr) clamp(13rem, 20vw, 20rem);
    gap: var(--gap);
    padding: var(--gap);
  }

  .felt {
    display: grid;
    grid-area: felt;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    overflow: hidden;
    border: 0.3rem solid #3b2816;
    border-radius: 1rem;
    background:
      radial-gradient(ellipse at 50% 40%, rgb(255 240 200 / 9%), rgb(0 0 0 / 35%)),
      linear-gradient(var(--veil, transparent) 0 0),
      var(--picture, none) 50% / cover,
      color-mix(in srgb, var(--felt, #17301f) 85%, #000);
    box-shadow:
      0 0 1.5rem #000 inset,
      var(--lift);
  }

  .mapped {
    grid-template-columns: minmax(0, 1fr) clamp(19rem, 33%, 27rem);
  }

  .foot {
    display: flex;
    align-items: end;
    justify-content: center;
    grid-area: foot;
    gap: var(--gap);
  }

  .foot > :global(.dock) {
    flex: 1 1 26rem;
    max-width: 52rem;
  }

  .hand {
    display: flex;
    flex: 0 1 auto;
    justify-content: center;
    min-width: 0;
    font-size: clamp(26px, 4.6vh, 48px);
  }

  .side {
    display: flex;
    flex-direction: column;
    grid-area: side;
    gap: 0.5rem;
    min-height: 0;
  }

  .narrow main {
    --gap: 0.25rem;
    --prompt: 6rem;
  }

  .narrow .felt {
    border-width: 2px;
    border-radius: 0.6rem;
  }

  .narrow .foot {
    flex-direction: column;
    align-items: stretch;
    gap: 0;
  }

  .narrow .foot > :global(.dock) {
    flex: none;
    max-width: none;
  }

  .narrow .hand {
    font-size: clamp(18px, 3.2vh, 30px);
  }

  .narrow .hand :global(p:not(:has(b))) {
    display: none;
  }

  .upright main {
    grid-template: "felt" minmax(0, 1fr) "side" 46px "foot" max-content / minmax(0, 1fr);
  }

  .upright .mapped {
    grid-template: minmax(0, 1fr) clamp(9.6rem, 36%, 14rem) / minmax(0, 1fr);
  }

  .sideways main {
    grid-template: "felt side" minmax(46px, 1fr) "felt foot" max-content / minmax(0, 1fr) 18.5rem;
  }

  .sideways .mapped {
    grid-template-columns: minmax(0, 1fr) 12rem;
  }
</style>
