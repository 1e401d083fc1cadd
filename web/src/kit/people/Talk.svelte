<!-- The chat, and pointing. Neither takes the table away. -->
<script lang="ts">
  import { api, explain } from "../../api/client";
  import type { Room } from "../room.svelte";
  import { recall, remember } from "../storage";
  import Tool from "../Tool.svelte";
  import Pointing from "./Pointing.svelte";

  const { room }: { room: Room } = $props();

  const TOAST_MS = 7000;

  const chat = $derived(room.now?.chat ?? []);
  const latest = $derived(chat.at(-1)?.id ?? 0);
  const memory = $derived(`chat.${room.table}`);
  // svelte-ignore state_referenced_locally (what was said before this page came is unread, but no toast)
  let [read, shown] = $state([recall<{ read: number }>(memory).read ?? 0, latest]);
  const own = $derived(room.person(room.now?.you).name);
  const unread = $derived(chat.filter(({ id, name }) => id > read && name !== own).length);
  let [isOpen, isPointing] = $state([false, false]);
  let [text, problem] = $state(["", ""]);
  let sending: Promise<void> = Promise.resolve();

  $effect(() => {
    const id = latest;
    if (isOpen) remember(memory, { read: (read = shown = id) });
    const timer = setTimeout(() => (shown = id), TOAST_MS);
    return () => clearTimeout(timer);
  });

  /** The field is free at once. Lines go in order, and one that fails comes back into it. */
  function send(event: Event): void {
    event.preventDefault();
    const line = text;
    if (!line.trim()) return;
    text = problem = "";
    sending = sending.then(() =>
      api.say(room.table, line).then(
        () => undefined,
        (error: unknown) => void ([text, problem] = [`${line} ${text}`.trim(), explain(error)]),
      ),
    );
  }

  function keepAtEnd(list: HTMLElement): void {
    if (latest) list.scrollTop = list.scrollHeight;
  }
</script>

<Tool
  emblem="chat-bubble"
  name={unread > 0 ? `Chat (${unread})` : "Chat"}
  data-spot="chat"
  aria-expanded={isOpen}
  onclick={() => (isOpen = !isOpen)}
/>

{#if isOpen}
  <section class="panel float" aria-label="Chat">
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
    <ul tabindex="0" aria-live="polite" {@attach keepAtEnd}>
      {#each chat as line (line.id)}
        <li class={{ news: line.is_news }}><strong>{line.name}</strong> {line.text}</li>
      {/each}
    </ul>
    <form onsubmit={send}>
      <input
        class="field"
        aria-label="Message"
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
{/if}

<div class="float toasts" role="status">
  <Pointing {room} bind:isPointing />
  {#each chat.filter(({ id }) => id > shown).slice(-3) as line (line.id)}
    <p class={["panel", { news: line.is_news }]}>
      <span><strong>{line.name}</strong> {line.text}</span>
    </p>
  {/each}
</div>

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

  .news {
    font-style: italic;
  }

  .toasts {
    z-index: 29;
    pointer-events: none;
  }

  /* The rest is in the chat. */
  .toasts span {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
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
