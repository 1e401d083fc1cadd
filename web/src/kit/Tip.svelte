<!-- The model's advice on a question, until the player puts it away. -->
<script lang="ts">
  import { settings } from "./settings.svelte";

  const { tip }: { tip: string | null | undefined } = $props();

  const seen = $derived(settings.current.tipsSeen);
</script>

{#if tip && !seen.includes(tip)}
  <div class="tip" role="note">
    <p>{tip}</p>
    <button class="button" onclick={() => settings.change({ tipsSeen: [...seen, tip] })}>
      Got it
    </button>
  </div>
{/if}

<style>
  .tip {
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
</style>
