<!-- Where a host or seat link leads. Its key is tried before it takes the place of one that works. -->
<script lang="ts">
  import { untrack } from "svelte";

  import { api, failedAs } from "../api/client";
  import { keys } from "../api/keys";
  import { route } from "../kit/route.svelte";
  import Unopened from "./Unopened.svelte";

  /** With no table, it is the host's. */
  const { key, table }: { key: string; table?: string } = $props();

  async function enter(): Promise<void> {
    await api.tryKey(key, table);
    if (table) keys.keepSeat(table, key);
    else keys.keepHost(key);
    route.replace(...(table ? ["table", table] : [""]));
  }
</script>

{#await untrack(enter) catch error}
  <Unopened
    what="link"
    error={failedAs(error, "forbidden")
      ? "it is incomplete, or has been replaced by a newer one"
      : error}
  />
{/await}
