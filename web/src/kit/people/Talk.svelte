<!-- The chat, and pointing. Neither takes the table away. -->
<script lang="ts">
  import { api, explain } from "../../api/client";
  import type { Room } from "../room.svelte";
  import Tool from "../Tool.svelte";
  import Rings from "../Rings.svelte";

  const { room }: { room: Room } = $props();

  const TOAST_MS = 7000;

  const chat = $derived(room.now?.chat ?? []);
  const latest = $derived(chat.at(-1)?.id ?? 0);
  // svelte-ignore state_referenced_locally (what was said before this page came is no news)
  let [read, shown] = $state([latest, latest]);
  const unread = $derived(chat.filter(({ id }) => id > read).length);
  let [isOpen, isPointing] = $state([false, false]);
  let [text, problem] = $state(["", ""]);

  $effect(() => {
    const id = latest;
    if (isOpen) read = shown = id;
    const timer = setTimeout(() => (shown = id), TOAST_MS);
    return () => clearTimeout(timer);
  });

  async function send(event: Event): Promise<void> {
    event.preventDefault();
    try {
      await api.say(room.table, text);
      text = problem = "";
    } catch (error) {
      problem = explain(error);
    }
  }

  function point(event: MouseEvent): void {
    if (!isPointing && !event.altKey) return;
    const under = [
      event.target as Element,
      ...document.elementsFromPoint(event.clientX, event.clientY),
    ];
    const spot = under
      .map((it) => it.closest<HTMLElement>("[data-spot]")?.dataset.spot)
      .find((it) => it);
    if (!spot && !isPointing) return;
    isPointing = false;
    event.stopPropagation();
    event.preventDefault();
    if (spot) room.say({ kind: "point", spot });
  }

  function keepAtEnd(list: HTMLElement): void {
    if (latest) list.scrollTop = list.scrollHeight;
  }
</script>

<svelte:window onclickcapture={point} />

<Tool
  emblem="chat-bubble"
  name={unread > 0 ? `Chat (${unread})` : "Chat"}
  aria-expanded={isOpen}
  onclick={() => (isOpen = !isOpen)}
/>

{#if isOpen}
  <section class="panel float" aria-label="Chat">
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
    <ul tabindex="0" aria-live="polite" {@attach keepAtEnd}>
      {#each chat as line (line.id)}<li><strong>{line.name}</strong> {line.text}</li>{/each}
    </ul>
    <form onsubmit={send}>
      <input
        class="field"
        aria-label="Message"
        required
        maxlength="300"
        bind:value={text}
        {@attach (it) => it.focus()}
      />
      <button class="button">Send</button>
    </form>
    {#if problem}<p role="alert">{problem}</p>{/if}
    <div>
      <button class="button" onclick={() => ([isOpen, isPointing] = [false, true])}>
        Point at something
      </button>
      <button class="button quiet" onclick={() => (isOpen = false)}>Close</button>
    </div>
  </section>
{:else}
  <div class="float toasts" role="status">
    {#if isPointing}<p class="panel">Press a place, a figure or a card to point at it.</p>{/if}
    {#each chat.filter(({ id }) => id > shown).slice(-3) as line (line.id)}
      <p class="panel"><strong>{line.name}</strong> {line.text}</p>
    {/each}
  </div>
{/if}

{#if room.pointed}
  <Rings spots={[room.pointed.spot]} name={room.person(room.pointed.by).name} />
{/if}

<style>
  .float {
    position: fixed;
    top: max(48px, 2.8rem);
    right: 0.4rem;
    z-index: 30;
    display: grid;
    gap: 0.4rem;
    width: min(21rem, 100vw - 0.8rem);
    overflow-wrap: anywhere;
  }

  section,
  p.panel {
    padding: 0.5rem 0.7rem;
    border-color: var(--gold-deep);
  }

  .toasts {
    pointer-events: none;
  }

  ul {
    max-height: 28dvh;
    overflow-y: auto;
  }

  strong {
    color: var(--gold);
  }

  form,
  section div {
    display: flex;
    justify-content: space-between;
    gap: 0.4rem;
  }
</style>
