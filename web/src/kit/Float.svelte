<!-- A number that rises from a figure and fades. One em is the width of the figure's space. -->
<script lang="ts">
  import type { Tone } from "./floats.svelte";

  const { text, tone }: { text: string; tone: Tone } = $props();
</script>

<span class={["float", tone, { word: text.length > 3 }]}>{text}</span>

<style>
  .float {
    font-size: 0.55em;
    font-weight: 700;
    -webkit-text-stroke: 0.16em #1a0b06;
    paint-order: stroke;
    white-space: nowrap;
    opacity: 0;
    animation: rise calc(8 * var(--beat)) ease-out;
  }

  .word {
    font-size: 0.32em;
  }

  .harm {
    color: #fff;
    -webkit-text-stroke-color: #8f1407;
  }

  .help {
    color: #a5f5a5;
  }

  .ward {
    color: #bfe0ff;
  }

  @keyframes rise {
    from,
    70% {
      opacity: 1;
    }

    to {
      transform: translateY(-1.3em);
    }
  }
</style>
