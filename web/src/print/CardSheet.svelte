<!-- Nine cards edge to edge with cut marks and a ruler, or their backs in mirrored order. -->
<script lang="ts">
  import type { GameInfo } from "../api/wire";
  import CardFace from "../rules/CardFace.svelte";
  import CardBack from "./CardBack.svelte";
  import { CARD, type CardCutout } from "./paper";
  import Sheet from "./Sheet.svelte";

  const {
    game,
    cards,
    backs = false,
  }: { game: GameInfo; cards: CardCutout[]; backs?: boolean } = $props();

  const [width, height] = [CARD.across * CARD.width, CARD.down * CARD.height];
  const cuts = (count: number, size: number): number[] =>
    Array.from({ length: count + 1 }, (_, nth) => nth * size);
  const [xs, ys] = [cuts(CARD.across, CARD.width), cuts(CARD.down, CARD.height)];
  /** A cross at every corner, with longer arms outside the cards. */
  const marks = [
    ...xs.map((x) => `M${x} -4V0M${x} ${height}v4`),
    ...ys.map((y) => `M-4 ${y}H0M${width} ${y}h4`),
    ...xs.flatMap((x) => ys.map((y) => `M${x - 1.2} ${y}h2.4M${x} ${y - 1.2}v2.4`)),
  ].join("");
  const ruler =
    cuts(10, 10)
      .map((y) => `M-1 ${y + 100}h-2.5`)
      .join("") + "M-1 100v100";
</script>

<Sheet>
  <div
    class={["cards", { backs }]}
    style:grid-template="repeat({CARD.down}, {CARD.height}mm) / repeat({CARD.across}, {CARD.width}mm)"
  >
    {#each cards as { item, back }, nth (nth)}
      {#if backs}
        <div class="back" data-back={item.id}><CardBack {back} /></div>
      {:else}
        <CardFace {game} {item} />
      {/if}
    {/each}
    {#if !backs}<svg viewBox="0 0 {width} {height}" aria-hidden="true">
        <path d={marks + ruler} /><text transform="translate(-1.5 260) rotate(-90)">
          The ruler above is 100 mm, if printed at true size
        </text>
      </svg>{/if}
  </div>
</Sheet>

<style>
  .cards {
    --card: 1in;
    position: relative;
    display: grid;
  }

  .backs {
    direction: rtl;
  }

  .back {
    display: grid;
  }

  text {
    stroke: none;
    font-size: 2.4px;
  }

  svg {
    position: absolute;
    inset: 0;
    overflow: visible;
    stroke: #000;
    stroke-width: 0.15;
  }
</style>
