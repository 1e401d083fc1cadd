<!-- The patterns of a room's floor and walls, inside an SVG in which one unit is a hex's width. -->
<script lang="ts">
  import type { Scenery } from "../wire";

  const { scenery }: { scenery: Scenery } = $props();

  const SPINES = ["#6e2a22", "#2f4a3a", "#8a6a34", "#33405e", "#57331f", "#7d7460", "#4a2438"];
  /** Each flagstone's left, top, width and shade. */
  const FLAGS = [
    [0, 0, 0.9, "#4a433f"],
    [0.9, 0, 0.6, "#413a37"],
    [1.5, 0, 0.9, "#504842"],
    [-0.4, 0.55, 0.8, "#453e3a"],
    [0.4, 0.55, 0.75, "#524a45"],
    [1.15, 0.55, 0.85, "#3f3935"],
    [2, 0.55, 0.8, "#453e3a"],
  ] as const;
  const PLANKS = ["#5b4029", "#523923", "#62462d", "#4c3420"];
</script>

{#if scenery === "library"}
  <pattern id="delve-floor" width="2.2" height="0.96" patternUnits="userSpaceOnUse">
    {#each PLANKS as fill, nth (fill)}
      <rect y={nth * 0.24} width="2.2" height="0.24" {fill} />
      <path
        d="M0 {nth * 0.24}h2.2M{((nth * 7) % 5) * 0.43 + 0.2} {nth * 0.24}v.24"
        stroke="#26180d"
        stroke-width="0.016"
      />
    {/each}
  </pattern>
  <pattern id="delve-wall" width="0.91" height="0.58" patternUnits="userSpaceOnUse">
    <rect width="0.91" height="0.58" fill="#150d07" />
    {#each [0, 1] as shelf (shelf)}
      {#each { length: 13 }, nth (nth)}
        {const height = 0.15 + ((nth * 5 + shelf * 3) % 4) * 0.022}
        <rect
          x={nth * 0.07}
          y={shelf * 0.29 + 0.24 - height}
          width="0.058"
          {height}
          fill={SPINES[(nth * 3 + shelf * 2) % SPINES.length]}
        />
      {/each}
      <rect y={shelf * 0.29 + 0.24} width="0.91" height="0.05" fill="#4a2f18" />
    {/each}
  </pattern>
{:else if scenery === "throne_room"}
  <pattern
    id="delve-floor"
    width="1.2"
    height="1.2"
    patternUnits="userSpaceOnUse"
    patternTransform="rotate(45)"
  >
    <rect width="1.2" height="1.2" fill="#4b4649" />
    <path d="M0 0h.6v1.2h.6V.6H0z" fill="#353136" />
    <path
      d="M.1 .9l.2-.1l.15.15M.75 .15l.15.2l.2-.05"
      fill="none"
      stroke="#686165"
      stroke-width="0.008"
    />
  </pattern>
  <pattern id="delve-wall" width="0.3" height="1.7" patternUnits="userSpaceOnUse">
    <rect width="0.3" height="1.7" fill="#1d191e" />
    <rect width="0.11" height="1.7" fill="#2a242b" />
    <path d="M0 0v1.7M0 .4h.3" stroke="#0b090c" stroke-width="0.025" />
  </pattern>
{:else}
  <pattern id="delve-floor" width="2.4" height="1.1" patternUnits="userSpaceOnUse">
    <rect width="2.4" height="1.1" fill="#282321" />
    {#each FLAGS as [x, y, width, fill], nth (nth)}
      <rect x={x + 0.012} y={y + 0.012} width={width - 0.024} height="0.526" rx="0.04" {fill} />
    {/each}
  </pattern>
  <pattern id="delve-wall" width="0.5" height="0.44" patternUnits="userSpaceOnUse">
    <rect width="0.5" height="0.44" fill="#120c0a" />
    <rect x="0.012" y="0.012" width="0.476" height="0.196" rx="0.02" fill="#472e25" />
    <rect x="-0.238" y="0.232" width="0.476" height="0.196" rx="0.02" fill="#3b261f" />
    <rect x="0.262" y="0.232" width="0.476" height="0.196" rx="0.02" fill="#3b261f" />
  </pattern>
{/if}
<radialGradient id="delve-light">
  <stop stop-color="#ffb14d" stop-opacity="0.42" />
  <stop offset="0.35" stop-color="#ff8a2a" stop-opacity="0.16" />
  <stop offset="1" stop-color="#ff7a1a" stop-opacity="0" />
</radialGradient>
<radialGradient id="delve-ash">
  <stop stop-color="#b9b0a8" stop-opacity="0.3" />
  <stop offset="1" stop-color="#b9b0a8" stop-opacity="0" />
</radialGradient>
