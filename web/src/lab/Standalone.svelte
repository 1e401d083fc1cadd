<!-- Findings on a page of their own, with no server behind it. -->
<script lang="ts">
  import type { LabPage } from "../api/wire";
  import Findings from "./Findings.svelte";

  const { page }: { page: LabPage } = $props();
</script>

<svelte:head><title>{page.title} · Undercroft</title></svelte:head>

<main>
  <h1 class="heading">Undercroft's balance lab</h1>
  <Findings {page} />
</main>

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    max-width: 72rem;
    margin: auto;
    padding: 1.5rem 1rem;
  }
</style>
