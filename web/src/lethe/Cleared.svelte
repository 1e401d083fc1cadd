<!-- The moment at which an encounter's last enemy has fallen. -->
<script lang="ts">
  import Emblem from "../kit/Emblem.svelte";
  import type { EncounterInfo } from "./wire";

  const { encounter }: { encounter: EncounterInfo } = $props();
</script>

<div class="cleared" role="status">
  <span class="emblem"><Emblem name={encounter.emblem ?? "dungeon-gate"} /></span>
  <strong>{encounter.name}</strong>
  <span>is cleared</span>
</div>

<style>
  .cleared {
    position: absolute;
    z-index: 6;
    inset: 0;
    display: grid;
    place-content: center;
    justify-items: center;
    color: var(--gold);
    background:
      radial-gradient(ellipse closest-side, rgb(240 216 149 / 30%), transparent),
      radial-gradient(ellipse closest-side, #071419 55%, transparent);
    font: 1.2rem var(--display);
    pointer-events: none;
    animation: dawn calc(5 * var(--beat)) ease-out;
  }

  strong {
    font-size: clamp(1.8rem, 5vw, 3rem);
  }

  .emblem {
    font-size: 5rem;
    filter: drop-shadow(0 0 0.2em #f0d895aa);
  }

  @keyframes dawn {
    from {
      opacity: 0;
      scale: 0.7;
    }
  }
</style>
