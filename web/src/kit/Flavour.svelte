<!-- A card's flavour text, at its foot. -->
<script lang="ts">
  const { text }: { text: string | undefined } = $props();
</script>

{#if text}<em>{text}</em>{/if}

<style>
  em {
    display: block;
    font-size: 0.92em;
    font-weight: 400;
    opacity: 0.85;
  }
</style>
