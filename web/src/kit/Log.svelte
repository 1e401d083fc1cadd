<!-- The game in sentences. Small steps, such as a roll, are folded into the Why? of what they led to. -->
<script lang="ts">
  import type { Narration } from "../api/wire";
  import { input } from "./input.svelte";
  import { useSession } from "./session.svelte";

  type Event = Narration & { kind: string; moment?: number };

  interface LogLine {
    event: Event;
    reasons: string[];
  }

  const { events }: { events: Event[] } = $props();

  const HEADINGS = ["round", "phase"];
  /** So many lines are laid out at a time. */
  const STRETCH = 6000;

  const session = useSession();
  let room = $state(STRETCH);

  const all = $derived.by(() => {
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

  const lines = $derived(all.slice(-room));
  /** In a replay, the last line that has happened. */
  const current = $derived.by(() => {
    const { replaying } = session;
    if (replaying === undefined) return undefined;
    return lines.findLastIndex(({ event }) => (event.moment ?? 0) <= replaying);
  });

  function showEarlier(): void {
    if (all.length <= room) void session.showEarlier();
    room += STRETCH;
  }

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

  /** A log that lies over the table makes way for it. */
  function jump(line: HTMLElement, moment: number): void {
    line.closest("dialog")?.close();
    void session.visit(moment);
  }

  /** Keeps the newest line in sight, unless the player has scrolled back to read. */
  function follow(list: HTMLElement): () => void {
    const scroll = (): void => {
      const line =
        current === undefined ? null : list.querySelectorAll<HTMLElement>(".past")[current];
      if (line) list.scrollTop = line.offsetTop - list.clientHeight / 2;
      else if (lines.length > 0 && following)
        list.scrollTop = current === undefined ? list.scrollHeight : 0;
      steered = false;
    };
    scroll();
    const resizing = new ResizeObserver(scroll);
    resizing.observe(list);
    return () => resizing.disconnect();
  }

  function toggle(event: Event): void {
    opened = opened === event ? undefined : event;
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
  {#if all.length > room || session.firstMoment > 0}
    <button class="button quiet" onclick={showEarlier}>Show earlier</button>
  {/if}
  {#each lines as { event, reasons }, index (index)}
    {const text = $derived(session.room.withNames(event.text))}
    {#if current !== undefined}
      {const tabindex = $derived(event.kind === "round" || Math.abs(index - current) < 5 ? 0 : -1)}
      <div
        class={[
          "line",
          index <= current ? "past" : "soft",
          { now: event.moment === session.replaying },
        ]}
      >
        <button
          class={["jump", HEADINGS.includes(event.kind) && event.kind]}
          {tabindex}
          onclick={({ currentTarget }) => jump(currentTarget, event.moment ?? 0)}
        >
          {text}
        </button>
        {#if reasons.length > 0}
          <button
            class="why"
            {tabindex}
            aria-expanded={opened === event}
            onclick={() => toggle(event)}
          >
            Why?
          </button>
        {/if}
      </div>
    {:else if HEADINGS.includes(event.kind)}
      <p class={event.kind}>{text}</p>
    {:else if reasons.length === 0}
      <p class="line">{text}</p>
    {:else}
      <button
        class="line"
        tabindex={index >= lines.length - 20 ? 0 : -1}
        aria-expanded={opened === event}
        onclick={() => toggle(event)}
      >
        <span>{text}</span>
        <span class="why">Why?</span>
      </button>
    {/if}
    {#if opened === event}
      <ul {@attach reveal}>
        {#each reasons as reason, nth (nth)}<li>{reason}</li>{/each}
      </ul>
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

  .jump {
    flex: 1;
  }

  div.line button {
    min-height: 24px;
  }

  .now {
    position: relative;
  }

  .now::before {
    content: "";
    position: absolute;
    inset: 0 auto 0 -0.5rem;
    width: 0.2rem;
    background: var(--gold);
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
    button.line,
    div.line button {
      min-height: 44px;
    }
  }
</style>
