<script lang="ts">
  import type { Lesson } from "../api/wire";
  import Ours from "./Ours.svelte";

  const { lessons }: { lessons: Lesson[] } = $props();
</script>

<ul>
  {#each lessons as { title, text, ours }, nth (nth)}
    <li><strong>{title}.</strong> {text} <Ours {ours} /></li>
  {/each}
</ul>

<style>
  ul {
    columns: 22em;
    column-gap: 2em;
  }

  li {
    margin-bottom: 0.55em;
    break-inside: avoid;
  }

  strong {
    color: var(--gold);
  }
</style>
