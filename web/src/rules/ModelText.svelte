<script lang="ts">
  import type { SourceText } from "../api/wire";
  import Code from "./Code.svelte";
  import { highlighted } from "./highlight";
  import Part from "./Part.svelte";

  const { source }: { source: SourceText } = $props();
</script>

<Part title={source.name}>
  <div class="panel"><Code lines={highlighted(source.text)} /></div>
</Part>

<style>
  .panel {
    padding: 0.8rem 0.4rem;
    background: var(--well);
  }
</style>
