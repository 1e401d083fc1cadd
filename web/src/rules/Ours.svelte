<script lang="ts">
  const { ours }: { ours: boolean } = $props();
</script>

{#if ours}<span title="Our own ruling or content">ours</span>{/if}

<style>
  span {
    padding: 0 0.4em;
    border: 1px solid;
    border-radius: 1em;
    color: var(--ward);
    font-family: "Alegreya Sans", sans-serif;
    font-size: 0.75em;
    font-weight: 400;
    white-space: nowrap;
  }
</style>
