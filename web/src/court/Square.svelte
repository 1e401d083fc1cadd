<!-- One tile: its wall, its threat, and what pressing it would do. -->
<script lang="ts">
  import Emblem from "../kit/Emblem.svelte";
  import { pointing } from "../kit/input.svelte";
  import { inspect } from "../kit/inspection.svelte";
  import { settings } from "../kit/settings.svelte";
  import { useCourt } from "./court.svelte";
  import { tileDetails } from "./details";
  import { corner } from "./tiles";
  import type { Tile } from "./wire";
  import { spokenTile } from "./words";

  const { tile, isCursor }: { tile: Tile; isCursor: boolean } = $props();

  const court = useCourt();
  const { plan, session } = court;

  const dark = $derived((corner(tile).x + corner(tile).y) % 2 === 1);
  const option = $derived(plan.optionAt(tile));
  const threats = $derived(court.threatsTo(tile));
  const pointedEnemy = $derived(court.enemies.find((enemy) => enemy.tile === plan.pointedTile));
  const singledOut = $derived(!plan.planned && threats.includes(pointedEnemy?.id ?? ""));

  const mark = $derived.by(() => {
    const [piece] = court.piecesOn(tile);
    if (!option || option.action.kind === "hold" || tile === plan.member?.tile) return undefined;
    // Once something is planned, only its target and the other tiles to do it from stand out.
    const planned = plan.planned?.action;
    const follows = planned?.kind === "move" && plan.after(planned.target).includes(option);
    if (planned && option !== plan.planned && !follows && !plan.stepTo(tile)) return undefined;
    if (piece) return piece.side === "enemy" ? "strike" : "aid";
    return option.action.kind === "move" ? "move" : "step";
  });

  const isPlanned = $derived.by(() => {
    const action = plan.planned?.action;
    if (action?.kind === "ability") return court.piece(action.target)?.tile === tile;
    return action?.kind === "move" && action.target === tile;
  });

  /** Where members share the tile, the pointer picks the one that it is over. */
  function press(event: MouseEvent & { currentTarget: HTMLElement }): void {
    const sharing = court.piecesOn(tile);
    const across = Math.ceil(Math.sqrt(sharing.length));
    const { left, top, width } = event.currentTarget.getBoundingClientRect();
    const cell = (offset: number): number => Math.floor((offset / width) * across);
    const under = sharing[cell(event.clientY - top) * across + cell(event.clientX - left)];
    if (across > 1 && event.detail > 0 && under) plan.pick(under.id);
    else plan.press(tile);
  }
</script>

<div role="gridcell">
  <button
    class={{ dark, pressable: option ?? plan.memberAt(tile), planned: isPlanned }}
    data-tile={tile}
    data-spot={tile}
    tabindex={isCursor ? 0 : -1}
    aria-label={spokenTile(court, tile)}
    onclick={press}
    {...pointing((isOn) => (plan.pointedTile = isOn ? tile : undefined))}
    {@attach inspect(() => tileDetails(court, tile))}
  >
    {#if session.view.board.walls.includes(tile)}
      <span class="wall"><Emblem name="stone-wall" /></span>
    {:else if singledOut || (threats.length > 0 && settings.current.threats)}
      <span class={["threat", { "singled-out": singledOut }]}>
        {#each threats.slice(0, 4) as enemy (enemy)}<span></span>{/each}
      </span>
    {/if}
    {#if mark}<span class="mark {mark}"></span>{/if}
  </button>
</div>

<style>
  button {
    position: relative;
    display: block;
    width: 100%;
    height: 100%;
    background: linear-gradient(135deg, rgb(255 255 255 / 10%), rgb(0 0 0 / 6%))
      rgb(211 195 158 / var(--tile-opacity, 100%));
    box-shadow: 0 0 0 0.5px rgb(0 0 0 / 25%) inset;
    cursor: default;
  }

  button:focus-visible {
    z-index: 1;
    outline-offset: -3px;
    box-shadow: 0 0 0 6px #000 inset;
  }

  .dark {
    background-color: rgb(122 102 79 / var(--tile-opacity, 100%));
  }

  .pressable {
    cursor: pointer;
  }

  :where(button > span) {
    position: absolute;
    inset: 0;
  }

  span.wall {
    display: grid;
    inset: 3% 4% 13%;
    place-items: center;
    border-radius: 7%;
    color: #77726b;
    background: linear-gradient(160deg, #3f3b37, #2c2926);
    box-shadow:
      0 0.02em 0 #8d877e inset,
      0 0.1em 0 #191715,
      0.04em 0.14em 0.08em rgb(0 0 0 / 55%);
    animation: drop calc(2 * var(--beat)) ease-in;
  }

  .wall > :global(svg) {
    font-size: 0.8em;
  }

  .threat {
    display: flex;
    gap: 0.03em;
    padding: 0.05em;
    background: repeating-linear-gradient(
      -45deg,
      rgb(150 20 8 / 24%) 0 0.018em,
      transparent 0.018em 0.1414em
    );
  }

  .singled-out {
    background-color: rgb(200 40 20 / 30%);
  }

  /* One fang for each enemy that threatens the tile. */
  .threat span {
    width: 0.13em;
    height: 0.17em;
    background: #8f1407;
    clip-path: polygon(0 0, 100% 0, 50% 100%);
  }

  .dark .threat span {
    background: #ff8468;
  }

  .mark.move,
  .mark.step {
    inset: 35%;
    border: 0.025em solid #3c2808;
    border-radius: 50%;
    background: radial-gradient(circle at 35% 30%, #fff3c4, #e2ac3a);
    box-shadow: 0 0 0.14em rgb(255 215 110 / 80%);
    transition: inset var(--beat);
  }

  .mark.step {
    border-radius: 12%;
    rotate: 45deg;
  }

  button:hover :is(.move, .step) {
    inset: 30%;
  }

  .mark.strike,
  .mark.aid {
    inset: 2%;
    border: 0.06em solid var(--ring);
    border-radius: 50%;
    background: color-mix(in srgb, var(--ring) 32%, transparent);
    box-shadow:
      0 0 0 0.02em #1a0f08,
      0 0 0.2em var(--ring);
  }

  .strike {
    --ring: #ffcf4d;
  }

  .aid {
    --ring: #8dec94;
    border-style: dashed;
  }

  .planned::after {
    content: "";
    position: absolute;
    inset: 0;
    border: 0.06em solid #fff0b8;
    box-shadow: 0 0 0.25em #ffd866 inset;
  }

  @keyframes drop {
    from {
      opacity: 0;
      transform: translateY(-30%);
    }
  }
</style>
