<!-- A slip of paper with some advice, and the buttons that put it away. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { children, buttons }: { children: Snippet; buttons: Snippet } = $props();
</script>

<div class="note" role="note">
  <div class="words" aria-live="polite">{@render children()}</div>
  <div class="buttons">{@render buttons()}</div>
</div>

<style>
  .note {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.6rem;
    padding: 0.55rem 0.7rem;
    border-radius: var(--radius);
    color: var(--paper-ink);
    background: #e9dab6;
    box-shadow: var(--lift);
    font-size: 0.95rem;
    line-height: 1.15;
  }

  .words {
    display: grid;
    flex: 1;
    gap: 0.3rem;
  }

  .buttons {
    display: grid;
    gap: 0.3rem;
  }

  :global(.wide) .note {
    display: grid;
    gap: 0.2rem;
  }

  :global(.wide) .buttons {
    justify-content: end;
  }

  :global(.narrow) .note {
    gap: 0.3rem;
    padding: 0.2rem 0.2rem 0.2rem 0.5rem;
    font-size: 0.84rem;
    line-height: 1.05;
  }

  :global(.narrow) .buttons :global(.button) {
    padding: 0 0.5rem;
  }
</style>
