<!-- The town by night, behind its shop. -->
<script lang="ts">
  /** Each house's left, width and height. */
  const HOUSES = [
    [-10, 90, 62],
    [74, 60, 88],
    [130, 84, 54],
    [208, 46, 118],
    [250, 96, 70],
    [340, 70, 92],
    [404, 100, 58],
    [498, 56, 104],
    [548, 92, 66],
    [634, 74, 84],
    [702, 108, 56],
  ] as const;
</script>

<svg viewBox="0 0 800 170" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
  <circle class="moon" cx="452" cy="62" r="17" />
  {#each { length: 30 }, nth (nth)}
    <circle class="moon" cx={(nth * 173) % 800} cy={(nth * 59) % 90} r={0.5 + (nth % 3) / 4} />
  {/each}
  <path class="moor" d="M0 110Q120 70 260 104T520 96T800 100V170H0z" />
  {#each HOUSES as [x, width, height], nth (x)}
    {const eaves = 170 - height + width / 3}
    <path
      class={["house", { back: nth % 2 === 1 }]}
      d="M{x} 170V{eaves}h-4L{x + width / 2} {170 - height}L{x + width + 4} {eaves}h-4V170zM{x +
        width * 0.7} {eaves}v{-width / 3}h7v{width / 3}z"
    />
    {#each [0.25, 0.6] as across (across)}
      <rect
        class={["window", { dark: (nth + across * 20) % 3 === 0 }]}
        x={x + width * across}
        y={eaves + 6}
        width="7"
        height="10"
      />
    {/each}
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    background: linear-gradient(#0d1226, #35263a 60%, #7a3d26);
  }

  .moon {
    fill: #f4ead0;
  }

  .moor {
    fill: #211a28;
  }

  .house {
    fill: #120e12;
  }

  .back {
    fill: #1a141a;
  }

  .window {
    fill: #ffc266;
  }

  .dark {
    fill: #3a2c26;
  }
</style>
