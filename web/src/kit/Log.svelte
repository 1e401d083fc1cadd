<!-- The game in sentences. Small steps, such as a roll, are folded into the Why? of what they led to. -->
<script lang="ts">
  import type { Narration } from "../api/wire";
  import { input } from "./input.svelte";

  type Event = Narration & { kind: string };

  interface LogLine {
    event: Event;
    reasons: string[];
  }

  const { events }: { events: Event[] } = $props();

  const HEADINGS = ["round", "phase"];

  const lines = $derived.by(() => {
    const lines: LogLine[] = [];
    let lead: string[] = [];
    for (const event of events) {
      if (event.minor) {
        lead.push(event.text, ...event.why);
      } else {
        lines.push({ event, reasons: [...lead, ...event.why] });
        lead = [];
      }
    }
    return lines;
  });

  let opened = $state.raw<Event>();
  let following = true;
  /** Whether the player has touched the list since it last moved by itself. */
  let steered = false;

  const steer = (): void => void (steered = true);

  /** The list also scrolls when it is resized, which must not count as scrolling back. */
  function noteScroll({ currentTarget: list }: { currentTarget: HTMLElement }): void {
    const atEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 40;
    following = atEnd || (following && !steered);
  }

  /** Tab scrolls the list on its way through, which is not scrolling back to read either. */
  function noteLeaving({ currentTarget, relatedTarget }: FocusEvent): void {
    const isInside = (currentTarget as Node).contains(relatedTarget as Node | null);
    if (input.by === "keyboard" && !isInside) [following, steered] = [true, false];
  }

  /** Keeps the newest line in sight, unless the player has scrolled back to read. */
  function follow(list: HTMLElement): () => void {
    const scroll = (): void => {
      if (lines.length > 0 && following) list.scrollTop = list.scrollHeight;
      steered = false;
    };
    scroll();
    const resizing = new ResizeObserver(scroll);
    resizing.observe(list);
    return () => resizing.disconnect();
  }

  function reveal(reasons: HTMLElement): void {
    reasons.scrollIntoView({ block: "nearest" });
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (it scrolls, so the keyboard must reach it) -->
<div
  class="log"
  role="log"
  aria-label="Log"
  tabindex="0"
  onscroll={noteScroll}
  onwheel={steer}
  onpointerdown={steer}
  onkeydown={steer}
  onfocusout={noteLeaving}
  {@attach follow}
>
  {#each lines as { event, reasons }, index (index)}
    {#if HEADINGS.includes(event.kind)}
      <p class={event.kind}>{event.text}</p>
    {:else if reasons.length === 0}
      <p class="line">{event.text}</p>
    {:else}
      <button
        class="line"
        tabindex={index >= lines.length - 20 ? 0 : -1}
        aria-expanded={opened === event}
        onclick={() => (opened = opened === event ? undefined : event)}
      >
        <span>{event.text}</span>
        <span class="why">Why?</span>
      </button>
      {#if opened === event}
        <ul {@attach reveal}>
          {#each reasons as reason, nth (nth)}<li>{reason}</li>{/each}
        </ul>
      {/if}
    {/if}
  {/each}
</div>

<style>
  .log {
    position: relative;
    min-height: 0;
    padding: 0.2rem 0.6rem 0.5rem;
    overflow-y: auto;
    overflow-anchor: none;
    overflow-wrap: anywhere;
    font-size: 0.95rem;
    outline-offset: -3px;
  }

  .line {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.6rem;
    width: 100%;
    min-height: 24px;
  }

  .why {
    flex: none;
    color: var(--gold);
    font-size: 0.85rem;
    text-decoration: underline dotted;
  }

  button:hover {
    color: #fff;
  }

  ul {
    margin: 0.1rem 0 0.35rem;
    padding: 0.3rem 0.6rem;
    border-left: 2px solid var(--gold-deep);
    color: var(--ink-soft);
    background: var(--well);
  }

  .round {
    margin-top: 0.5rem;
    border-bottom: 1px solid var(--line);
    color: var(--gold);
    font-family: var(--display);
  }

  .phase {
    margin-top: 0.3rem;
    color: var(--ink-soft);
    font-size: 0.75rem;
    letter-spacing: 0.1em;
    text-transform: uppercase;
  }

  @media (pointer: coarse) {
    button.line {
      min-height: 44px;
    }
  }
</style>
