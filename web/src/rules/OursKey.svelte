<!-- What the mark means, for rules in which anything has it. -->
<script lang="ts">
  import type { Rulebook } from "../api/wire";
  import Ours from "./Ours.svelte";

  const { rules }: { rules: Rulebook } = $props();
</script>

{#if JSON.stringify(rules).includes('"ours":true')}
  <Ours ours /> marks our own ruling or content, where the game's original rules had none.
{/if}
