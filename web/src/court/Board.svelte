<!-- The board in its frame. Inside it, one em is one tile. -->
<script lang="ts">
  import { prefersReducedMotion } from "svelte/motion";
  import { fade } from "svelte/transition";
  import { DIRECTIONS } from "../kit/arrowKeys";
  import { pictureAddress } from "../kit/emblems.svelte";
  import { input } from "../kit/input.svelte";
  import { settings } from "../kit/settings.svelte";
  import Arrows from "./Arrows.svelte";
  import BoardPiece from "./BoardPiece.svelte";
  import { useCourt } from "./court.svelte";
  import Effects from "./Effects.svelte";
  import Figurine from "./Figurine.svelte";
  import Square from "./Square.svelte";
  import { corner, FILES, RANKS, tileAt } from "./tiles";
  import type { Tile } from "./wire";

  const court = useCourt();
  const { plan, session } = court;
  const { picture } = court.catalog;

  let grid: HTMLElement;
  const inHand = $derived(plan.member?.id);
  const home = $derived(plan.member?.tile);
  let cursor = $state<Tile>("A1");
  const destination = $derived(plan.previewOf(plan.shown)?.path.at(-1));
  const fadeTime = $derived(prefersReducedMotion.current ? 0 : 350 * settings.pace);

  function focus(tile: Tile): void {
    cursor = tile;
    grid.querySelector<HTMLElement>(`[data-tile="${tile}"]`)?.focus();
  }

  function step(event: KeyboardEvent): void {
    const by = DIRECTIONS[event.key];
    if (!by || !(event.target instanceof HTMLElement)) return;
    event.preventDefault();
    const { x, y } = corner(event.target.dataset.tile ?? cursor);
    const next = tileAt({ x: x + by[0], y: y + by[1] });
    if (next) focus(next);
  }

  // The keyboard starts each action on the member in hand, and is never left without a focus.
  $effect(() => {
    if (!inHand || !home || !session.asking) return;
    cursor = home;
    const tile = home;
    queueMicrotask(() => {
      const adrift = document.activeElement === document.body;
      if (input.by === "keyboard" && (adrift || grid.contains(document.activeElement))) focus(tile);
    });
  });
</script>

<div class="frame" data-inspect-beside>
  <div class="ranks" aria-hidden="true">
    {#each RANKS as rank (rank)}<span>{rank}</span>{/each}
  </div>
  <div class="files" aria-hidden="true">
    {#each FILES as file (file)}<span>{file}</span>{/each}
  </div>
  <div
    class="field"
    style:background={picture && `url(${pictureAddress(picture)}) 50% / cover`}
    style:--tile-opacity={picture && "55%"}
  >
    <div role="grid" aria-label="The board" tabindex="-1" bind:this={grid} onkeydown={step}>
      {#each RANKS as rank (rank)}
        <div role="row">
          {#each FILES as file (file)}
            <Square tile="{file}{rank}" isCursor={cursor === `${file}${rank}`} />
          {/each}
        </div>
      {/each}
    </div>
    <div class="above" aria-hidden="true">
      {#if destination && plan.member}
        {const { x, y } = $derived(corner(destination))}
        <div class="ghost" style:translate="{x + 0.1}em {y + 0.06}em">
          <span><Figurine piece={plan.member} /></span>
        </div>
      {/if}
      {#each court.pieces as piece (piece.id)}
        <div out:fade={{ duration: fadeTime }}><BoardPiece {piece} /></div>
      {/each}
      <Arrows />
      <Effects />
    </div>
  </div>
</div>

<style>
  .frame {
    --rim: 1.15rem;
    position: relative;
    aspect-ratio: 1;
    padding: var(--rim);
    border-radius: 0.4rem;
    background: linear-gradient(135deg, #2d211a, #130d0a 45%, #261b15) #1d1510;
    box-shadow:
      0 0 0 1px #5d472c,
      0 0.5rem 1.6rem rgb(0 0 0 / 75%);
  }

  .ranks,
  .files {
    position: absolute;
    display: grid;
    place-items: center;
    color: #cfb27a;
    font-size: calc(var(--rim) * 0.72);
    line-height: 1;
  }

  .ranks {
    inset: var(--rim) auto var(--rim) 0;
    width: var(--rim);
  }

  .files {
    inset: auto var(--rim) 0;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    height: var(--rim);
  }

  .field {
    position: absolute;
    inset: var(--rim);
    container-type: size;
    outline: 1px solid var(--gold-deep);
  }

  [role="grid"],
  .above {
    position: absolute;
    inset: 0;
    font-size: 12.5cqw;
  }

  [role="grid"] {
    display: grid;
    grid-template-rows: repeat(8, 1fr);
    isolation: isolate;
  }

  [role="row"] {
    display: grid;
    grid-template-columns: repeat(8, 1fr);
  }

  .above {
    box-shadow: 0 0 0.9em rgb(30 15 0 / 35%) inset;
    pointer-events: none;
  }

  .ghost {
    position: absolute;
    opacity: 0.65;
  }

  .ghost span {
    font-size: 0.8em;
  }

  @media (max-width: 500px) {
    .frame {
      --rim: 0.8rem;
    }
  }
</style>
