<!-- The front page of somebody who is not the host: the tables that they have a key to. -->
<script lang="ts">
  import { api } from "../api/client";
  import { keys } from "../api/keys";
  import { route } from "../kit/route.svelte";

  const opened = Promise.allSettled(
    keys
      .seatedAt()
      .slice(-10)
      .map((id) => api.open(id)),
  );
</script>

<p>This is somebody else's server. To join a game, open the invitation that they sent you.</p>
{#await opened then tables}
  {#each tables.flatMap((it) => (it.status === "fulfilled" ? it.value : [])) as { id, game } (id)}
    <a class="button" href={route.linkTo("table", id)}>Back to {game.name}</a>
  {/each}
{/await}
<p class="soft">If it is yours, open your host link.</p>

<style>
  p {
    text-align: center;
  }
</style>
