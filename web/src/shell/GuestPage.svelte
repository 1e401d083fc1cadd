<!-- The front page of somebody who is not the host: the tables that they have a key to. -->
<script lang="ts">
  import type { TableEntry } from "../api/wire";
  import SavedTables from "./SavedTables.svelte";

  const { tables }: { tables: TableEntry[] } = $props();
</script>

<SavedTables title="Your games" tables={tables.filter(({ result }) => !result)} isGuest />
<SavedTables title="Finished" tables={tables.filter(({ result }) => result)} isGuest />
<p>This is somebody else's server. To join a game, open the invitation that they sent you.</p>
<p class="soft">If it is yours, open your host link.</p>

<style>
  p {
    text-align: center;
  }
</style>
