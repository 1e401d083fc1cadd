<!-- The answers to a model's own `choose`. Those that stand for something on the table can be pressed there too. -->
<script lang="ts">
  import type { PickView } from "../api/wire";
  import { type Choosing, type Pick, spotOf } from "./choosing.svelte";
  import Emblem from "./Emblem.svelte";
  import { pointing, shortcut } from "./input.svelte";
  import Rings from "./Rings.svelte";
  import type { Session } from "./session.svelte";
  import { findSpot } from "./spots";

  const { session, choosing }: { session: Session; choosing: Choosing } = $props();

  const barred = $derived(session.position.ask?.barred ?? []);
  const things = $derived(choosing.picks.filter(({ action }) => !action.is_done));
  const done = $derived(choosing.picks.find(({ action }) => action.is_done));
  const hasText = $derived(things.some(({ action }) => action.text.length > 0));
  const spots = $derived(things.flatMap((pick) => spotOf(pick) ?? []));

  /** Figures let presses through to the tiles beneath them, so it goes by where the pointer is. */
  function pickAt({ target, clientX, clientY }: MouseEvent): Pick | undefined {
    if (!(target instanceof Element) || !target.closest("[data-spot]")) return undefined;
    if (target.closest("dialog, [aria-label=Prompt]")) return undefined;
    const own = target.closest<HTMLElement>("[data-spot]")?.dataset.spot;
    const isUnder = (pick: Pick): boolean => {
      const box = findSpot(spotOf(pick) ?? "")?.getBoundingClientRect();
      const isAcross = !!box && box.left <= clientX && clientX <= box.right;
      return isAcross && box.top <= clientY && clientY <= box.bottom;
    };
    return things.find((pick) => spotOf(pick) === own) ?? things.find(isUnder);
  }

  function press(event: MouseEvent): void {
    const pick = pickAt(event);
    if (!pick) return;
    event.stopPropagation();
    choosing.take(pick);
  }

  function point(event: MouseEvent): void {
    const isInPrompt =
      event.target instanceof Element && event.target.closest("[aria-label=Prompt]");
    if (!isInPrompt) choosing.pointed = pickAt(event)?.id;
  }
</script>

<svelte:window onkeydown={(event) => shortcut(event) === "escape" && choosing.cancel()} />
<svelte:body onclickcapture={press} onmousemove={point} />

{#snippet face({ name, emblem, text }: PickView)}
  <strong>
    {#if emblem}<Emblem name={emblem} />{/if}{name}
  </strong>
  {#if text.length > 0}<span>{text.join(" ")}</span>{/if}
{/snippet}

<div class={["picks", { cards: hasText || barred.length > 0 }]} role="group" aria-label="Choices">
  {#each things as pick (pick.id)}
    <button
      class="button"
      aria-pressed={pick.id === choosing.planned?.id}
      onclick={() => choosing.take(pick)}
      {...pointing((isOn) => (choosing.pointed = isOn ? pick.id : undefined))}
    >
      {@render face(pick.action)}
    </button>
  {/each}
  {#each barred as { option, why } (option.option)}
    <button
      class="button"
      aria-disabled="true"
      onclick={() => (session.notice = `${option.name}: ${why}.`)}
    >
      {@render face(option)}
    </button>
  {/each}
</div>
<!-- It is always there, so that planning moves nothing from under a finger. -->
<button
  class="button primary"
  data-spot="main"
  aria-disabled={!choosing.planned}
  onclick={() => choosing.planned && choosing.take(choosing.planned)}
>
  Confirm
</button>
{#if done}
  <button
    class="button"
    aria-pressed={done.id === choosing.planned?.id}
    onclick={() => choosing.take(done)}
    {...pointing((isOn) => (choosing.pointed = isOn ? done.id : undefined))}
  >
    {done.action.name}
  </button>
{/if}
{#if session.asking && !session.showsHint}<Rings {spots} />{/if}

<style>
  .picks {
    display: flex;
    flex: 0 0 100%;
    flex-wrap: wrap;
    gap: 0.3rem;
    max-height: 30dvh;
    padding: 2px;
    overflow-y: auto;
  }

  .picks button {
    min-width: 44px;
    padding: 0.2rem 0.5rem;
  }

  .cards button {
    flex: 1 1 9rem;
    flex-direction: column;
    align-items: start;
    justify-content: start;
    gap: 0.1rem;
    text-align: left;
    white-space: normal;
    overflow-wrap: anywhere;
  }

  strong {
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }

  span {
    font-size: 0.86rem;
    font-weight: 400;
    line-height: 1.1;
  }

  button[aria-pressed="true"] {
    border-color: var(--gold);
    box-shadow: 0 0 0 1px var(--gold);
  }
</style>
