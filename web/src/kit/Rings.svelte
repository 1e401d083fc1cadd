<!-- Rings round things on the table. -->
<script lang="ts">
  import { findSpot } from "./spots";

  const { spots, name }: { spots: string[]; name?: string } = $props();

  let boxes = $state.raw<DOMRect[]>([]);

  const found = (): Element[] => spots.flatMap((spot) => findSpot(spot) ?? []);

  // What is ringed may move, or be scrolled.
  $effect(() => {
    found().at(-1)?.scrollIntoView({ block: "nearest", inline: "nearest" });
    const measure = (): void => void (boxes = found().map((it) => it.getBoundingClientRect()));
    const timer = setInterval(measure, 100);
    measure();
    return () => clearInterval(timer);
  });
</script>

{#each boxes as { left, top, width, height }, nth (nth)}
  <div
    class="ring"
    style:left="{left}px"
    style:top="{top}px"
    style:width="{width}px"
    style:height="{height}px"
  >
    {#if name}<span>{name}</span>{/if}
  </div>
{/each}

<style>
  .ring {
    position: fixed;
    z-index: 20;
    border-radius: 0.9rem;
    box-shadow:
      0 0 0 3px #fff,
      0 0 0 6px #000,
      0 0 1.2rem 6px var(--ward);
    pointer-events: none;
  }

  :global(.narrow) .ring {
    box-shadow:
      0 0 0 2px #fff inset,
      0 0 0 1px #000,
      0 0 0.6rem 2px var(--ward);
  }

  span {
    position: absolute;
    bottom: calc(100% + 4px);
    left: 50%;
    padding: 0 0.4rem;
    border-radius: 0.3rem;
    color: var(--paper-ink);
    background: #fff;
    font-weight: 700;
    white-space: nowrap;
    translate: -50%;
  }
</style>
