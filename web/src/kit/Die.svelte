<!-- A die, one em square. It tumbles in when it appears. -->
<script lang="ts">
  const { face, sides }: { face: number; sides: number } = $props();

  /** The cells of a three by three grid that each face fills. */
  const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

  const pips = $derived(sides === 6 ? PIPS[face - 1] : undefined);
</script>

<svg viewBox="0 0 40 40" role="img" aria-label="{face} on a d{sides}">
  <rect class="side" y="3" width="40" height="39" rx="8" />
  <rect class="top" width="40" height="39" rx="8" />
  {#if pips}
    {#each pips as cell (cell)}
      <circle cx={10 + (cell % 3) * 10} cy={9.5 + Math.floor(cell / 3) * 10} r="3.7" />
    {/each}
  {:else}
    <text x="20" y="27">{face}</text>
  {/if}
</svg>

<style>
  svg {
    width: 1em;
    height: 1em;
    overflow: visible;
    fill: var(--paper-ink);
    filter: drop-shadow(0 0.08em 0.08em rgb(0 0 0 / 70%));
    animation: tumble calc(2 * var(--beat)) ease-out;
  }

  svg:nth-child(even) {
    --spin: 200deg;
    rotate: 7deg;
  }

  .top {
    fill: var(--paper);
  }

  .side {
    fill: #a8977a;
  }

  text {
    font-size: 22px;
    font-weight: 700;
    text-anchor: middle;
  }

  @keyframes tumble {
    from {
      transform: translateY(-0.7em) rotate(var(--spin, -240deg)) scale(0.5);
    }

    70% {
      transform: translateY(0.06em);
    }
  }
</style>
