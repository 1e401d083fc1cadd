<!-- A figure's emblem on a metal base, one em across. Heroes are round, and monsters eight-sided. -->
<script lang="ts">
  import Emblem from "../kit/Emblem.svelte";

  const { emblem, seat }: { emblem: string | null; seat: number | null } = $props();
</script>

<span class={["base", seat ? "hero" : "monster", { second: seat && seat % 2 === 0 }]}>
  <span><Emblem name={emblem ?? (seat ? "swordman" : "daemon-skull")} /></span>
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

  .hero {
    border: 0.05em solid #d7e6f5;
    border-radius: 50%;
    color: #f2f8ff;
    background: radial-gradient(circle at 35% 30%, #5a83ad, #1b3350);
  }

  .second {
    border-color: #ffe9ad;
    color: #fff8e0;
    background: radial-gradient(circle at 35% 30%, #b08a2c, #4f3a0c);
  }

  .monster {
    color: #ffd9b8;
    background: radial-gradient(circle, #2a0f0b 58%, #d5512a 61%, #6e1d0e);
    clip-path: polygon(29% 0, 71% 0, 100% 29%, 100% 71%, 71% 100%, 29% 100%, 0 71%, 0 29%);
  }
</style>
