<!-- Rings round things on the table. Each thing has a `data-spot`, the same on every screen. -->
<script lang="ts">
  const { spots, name }: { spots: string[]; name?: string } = $props();

  let boxes = $state.raw<DOMRect[]>([]);

  function find(spot: string): Element[] {
    const all = [...document.querySelectorAll(`[data-spot="${CSS.escape(spot)}"]`)];
    return all.filter((it) => it.getClientRects().length > 0).slice(0, 1);
  }

  // What is ringed may move, or be scrolled.
  $effect(() => {
    spots.flatMap(find).at(-1)?.scrollIntoView({ block: "nearest", inline: "nearest" });
    const measure = (): void =>
      void (boxes = spots.flatMap(find).map((it) => it.getBoundingClientRect()));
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
