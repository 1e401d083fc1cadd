<!-- The rules page's track, with the steps that the table is in marked on it. -->
<script lang="ts">
  import { api, explain } from "../api/client";
  import Track from "../rules/Track.svelte";
  import Dialog from "./Dialog.svelte";
  import { route } from "./route.svelte";
  import type { Session } from "./session.svelte";

  const { session, onclose }: { session: Session; onclose: () => void } = $props();

  function showHere(track: HTMLElement): void {
    requestAnimationFrame(() => {
      [...track.querySelectorAll("[aria-current]")].at(-1)?.scrollIntoView({ block: "center" });
    });
  }
</script>

<Dialog title="Where the game is" {onclose}>
  {#await api.tableRules(session.id) then { rules }}
    <div class="track" {@attach showHere}>
      <Track steps={rules.track} endings={rules.endings} here={session.view.steps} />
    </div>
  {:catch error}
    <p role="alert">{explain(error)}</p>
  {/await}
  {#snippet actions()}
    <a class="button" href={route.linkTo("table-rules", session.id)}>All the rules</a>
    <button class="button primary" onclick={onclose}>Back to the table</button>
  {/snippet}
</Dialog>

<style>
  .track {
    height: 58dvh;
    padding: 4px;
    overflow-y: auto;
  }
</style>
