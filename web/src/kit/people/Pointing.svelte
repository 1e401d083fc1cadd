<!-- Pointing at things, and showing what others point at. A press that points does nothing else. -->
<script lang="ts">
  import Rings from "../Rings.svelte";
  import type { Room } from "../room.svelte";
  import { findSpot, spotAt, wordsIn } from "../spots";

  let { room, isPointing = $bindable() }: { room: Room; isPointing: boolean } = $props();

  const isForPointing = (event: MouseEvent): boolean => isPointing || event.altKey;

  function point(event: MouseEvent): void {
    if (!isForPointing(event)) return;
    isPointing = false;
    event.stopImmediatePropagation();
    event.preventDefault();
    // The keyboard's press has no place.
    const under = event.detail > 0 ? document.elementsFromPoint(event.clientX, event.clientY) : [];
    const spot = spotAt([event.target as Element, ...under.slice(0, 3)]);
    if (spot) room.say({ kind: "point", spot });
  }

  /** No shortcut presses anything meanwhile. */
  function sift(event: KeyboardEvent): void {
    if (event.key === "Escape") isPointing = false;
    else if (isPointing && /^\S$/.test(event.key)) event.stopImmediatePropagation();
  }

  function said({ spot, by }: { spot: string; by: number }): string {
    const [who, words] = [room.person(by).name, wordsIn(spot)];
    if (words) return `${who} points at “${words}”.`;
    return findSpot(spot) ? "" : `${who} points at something that is not on your screen.`;
  }
</script>

<!-- A list opens, and a slider moves, before there is any click. -->
<svelte:window
  onclickcapture={point}
  onmousedowncapture={(event) => isForPointing(event) && event.preventDefault()}
  onkeydowncapture={sift}
/>

{#if isPointing}<p class="panel">Press anything to point at it.</p>{/if}
{#if room.pointed}
  {const words = $derived(said(room.pointed))}
  {#if words}<p class="panel">{words}</p>{/if}
  <Rings spots={[room.pointed.spot]} name={room.person(room.pointed.by).name} />
{/if}

<style>
  p {
    padding: 0.5rem 0.7rem;
    border-color: var(--gold-deep);
  }
</style>
