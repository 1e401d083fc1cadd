<script lang="ts">
  import type { Label } from "../api/wire";
  import Lessons from "./Lessons.svelte";
  import Part from "./Part.svelte";

  const { presets }: { presets: Label[] } = $props();
</script>

{#if presets.length > 0}
  <Part title="Easier and harder">
    <Lessons
      lessons={presets.map(({ name, about, ours }) => ({ title: name, text: about, ours }))}
    />
  </Part>
{/if}
