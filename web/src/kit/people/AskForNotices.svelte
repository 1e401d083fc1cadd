<script lang="ts">
  import { notices } from "./turns.svelte";
</script>

{#if notices.permission === "default"}
  <button class="button" onclick={() => notices.ask()}>Notify me of my turn</button>
{/if}
