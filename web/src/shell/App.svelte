<script lang="ts">
  import Inspector from "../kit/Inspector.svelte";
  import { input } from "../kit/input.svelte";
  import { route } from "../kit/route.svelte";
  import { settings } from "../kit/settings.svelte";
  import FrontPage from "./FrontPage.svelte";
  import TablePage from "./TablePage.svelte";

  $effect(() => {
    document.documentElement.style.setProperty("--pace", String(settings.pace));
  });
</script>

<svelte:window
  onhashchange={() => route.follow()}
  onpointerdowncapture={(event) => input.notePointer(event)}
  onpointermovecapture={(event) => input.notePointer(event)}
  onkeydowncapture={() => input.noteKey()}
/>

{#if route.table}
  {#key route.table}
    <TablePage id={route.table} />
  {/key}
{:else}
  <FrontPage />
{/if}

<Inspector />
