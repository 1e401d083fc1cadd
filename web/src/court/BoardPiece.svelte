<!-- A piece on the board, with its hit points and statuses. -->
<script lang="ts">
  import { prefersReducedMotion } from "svelte/motion";
  import Meter from "../kit/Meter.svelte";
  import { settings } from "../kit/settings.svelte";
  import Statuses from "../kit/Statuses.svelte";
  import { type Figure, useCourt } from "./court.svelte";
  import Figurine from "./Figurine.svelte";
  import { corner, toward } from "./tiles";

  const { piece }: { piece: Figure } = $props();

  const court = useCourt();
  const { plan, session, animator } = court;

  const id = $derived(piece.id);
  const sharing = $derived(court.piecesOn(piece.tile));
  /** Pieces that share a tile shrink into a small grid on it. */
  const across = $derived(Math.ceil(Math.sqrt(sharing.length)));
  const transform = $derived.by(() => {
    const nth = sharing.findIndex((other) => other.id === id);
    const { x, y } = corner(piece.tile);
    const [right, down] = [(nth % across) / across, Math.floor(nth / across) / across];
    return `translate(${x + right}em, ${y + down}em) scale(${1 / across})`;
  });
  const lit = $derived(plan.member?.id === id || animator.actor === id);
  const done = $derived(session.asking && piece.side === "party" && !piece.to_act);

  function lungeOrFlinch(body: HTMLElement): void {
    const blow = animator.blow;
    if (!blow || prefersReducedMotion.current) return;
    const from = corner(blow.from);
    const { x, y } = toward(from, corner(blow.to), blow.by === id ? 0.42 : 0.13);
    const out = { translate: `${x - from.x}em ${y - from.y}em` };
    const duration = 340 * settings.pace;
    if (blow.by === id) body.animate([{}, out, {}], { duration, easing: "ease-in-out" });
    if (blow.target === id) body.animate([{}, out, {}], { duration, delay: duration / 2 });
  }
</script>

<!-- Two layers, so that arrows pass over the figurine but under its numbers. -->
<div class={["piece", piece.side, { lit, done }]} data-spot={id} style:transform>
  <div class="body" {@attach lungeOrFlinch}><span><Figurine {piece} /></span></div>
</div>
{#if across === 1}
  <div class="piece badges" style:transform>
    <div class="hp">
      <span>{piece.hp}</span>
      <Meter value={piece.hp} full={piece.full_hp} hostile={piece.side === "enemy"} />
    </div>
    {#if piece.number}<span class="number">{piece.number}</span>{/if}
    <div class="statuses"><Statuses held={piece.statuses} labels={session.game.statuses} /></div>
  </div>
{/if}

<style>
  .piece {
    --glow: #ffe08a;
    --small: max(0.22em, 12px);
    position: absolute;
    width: 1em;
    height: 1em;
    transform-origin: 0 0;
    transition: transform calc(2.4 * var(--beat)) ease-in-out;
  }

  .badges {
    z-index: 1;
  }

  .enemy {
    --glow: #ff7a5c;
  }

  .lit::before {
    content: "";
    position: absolute;
    inset: 0.01em;
    border: 0.045em solid var(--glow);
    border-radius: 0.1em;
    background: color-mix(in srgb, var(--glow) 45%, transparent);
    box-shadow:
      0 0 0 0.02em #1a0f08,
      0 0 0.25em var(--glow);
  }

  .body {
    position: absolute;
    inset: 0.03em 0 0;
    display: flex;
    justify-content: center;
  }

  .body span {
    font-size: 0.8em;
  }

  .done .body {
    filter: brightness(0.8);
  }

  .hp {
    position: absolute;
    inset: auto 7% 2%;
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 0.22em;
    padding: 0 0.35em 0 0.28em;
    border-radius: 1em;
    color: #fff;
    background: #1a120c;
    font-size: var(--small);
    font-weight: 700;
    line-height: 1.05;
  }

  .number {
    position: absolute;
    top: 3%;
    left: 4%;
    padding: 0 0.25em;
    border-radius: 0.2em;
    color: var(--ink);
    background: #1a120c;
    font-size: max(0.18em, 11px);
    line-height: 1.1;
  }

  .statuses {
    position: absolute;
    top: 0;
    right: -2%;
    display: grid;
    justify-items: end;
    font-size: var(--small);
  }
</style>
