<!-- A figure's emblem on a metal base, one em across. Heroes are round, and monsters eight-sided. -->
<script lang="ts">
  import Emblem from "../kit/Emblem.svelte";

  interface Props {
    emblem: string | null;
    seat: number | null;
    isFoe?: boolean;
    isElite?: boolean;
  }

  const { emblem, seat, isFoe = !seat, isElite }: Props = $props();
</script>

<span
  class={["base", isFoe ? "monster" : "hero", { elite: isElite, ally: !isFoe && !seat }]}
  data-seat={seat}
>
  <span><Emblem name={emblem ?? (isFoe ? "daemon-skull" : "swordman")} /></span>
</span>

<style>
  .base {
    display: grid;
    place-items: center;
    width: 1em;
    height: 1em;
  }

  .base span {
    font-size: 0.7em;
  }

  .base span:has(:global(image)) {
    --picture-corner: 50%;
    font-size: 0.86em;
  }

  .hero {
    border: 0.05em solid #d7e6f5;
    border-radius: 50%;
    color: #f2f8ff;
    background: radial-gradient(circle at 35% 30%, #5a83ad, #1b3350);
  }

  .ally {
    border-style: dashed;
    background: radial-gradient(circle at 35% 30%, #3f8f8a, #123b3c);
  }

  [data-seat="3"] {
    background: radial-gradient(circle at 35% 30%, #5a9a55, #1d421b);
  }

  [data-seat="4"] {
    background: radial-gradient(circle at 35% 30%, #9168b5, #392052);
  }

  [data-seat="2"],
  [data-seat="6"] {
    border-color: #ffe9ad;
    color: #fff8e0;
    background: radial-gradient(circle at 35% 30%, #b08a2c, #4f3a0c);
  }

  .monster {
    color: #ffd9b8;
    background: radial-gradient(circle, #2a0f0b 58%, #d5512a 61%, #6e1d0e);
    clip-path: polygon(29% 0, 71% 0, 100% 29%, 100% 71%, 71% 100%, 29% 100%, 0 71%, 0 29%);
  }

  .monster.elite {
    color: #ffe9ad;
    background: radial-gradient(circle, #2a0f0b 54%, #ffd866 57%, #8a6412);
  }
</style>
