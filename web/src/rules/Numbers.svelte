<script lang="ts">
  import type { NumberInfo } from "../api/wire";
  import Lessons from "./Lessons.svelte";

  const { numbers }: { numbers: NumberInfo[] } = $props();
</script>

<Lessons
  lessons={numbers.map(({ name, value, about, ours }) => ({
    title: `${name}: ${value}`,
    text: about && `${about.replace(/\.$/, "")}.`,
    ours,
  }))}
/>
