<script lang="ts">
  import { explain } from "../api/client";

  const { what, error }: { what: string; error: unknown } = $props();
</script>

<main class="panel">
  <h1>This {what} will not open</h1>
  <p role="alert">{explain(error)}</p>
  <a class="button" href="#/">Back to the games</a>
</main>

<style>
  main {
    position: absolute;
    inset: 30% 1rem auto;
    display: grid;
    justify-items: center;
    gap: 1rem;
    max-width: 32rem;
    margin: auto;
    padding: 2rem;
    text-align: center;
  }

  h1 {
    font-size: 1.4rem;
  }
</style>
