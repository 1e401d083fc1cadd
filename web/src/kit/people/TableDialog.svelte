<!-- All that is about the table and not the game: its people, its name and its history. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import { api, explain } from "../../api/client";
  import type { Door } from "../../api/wire";
  import Dialog from "../Dialog.svelte";
  import { route } from "../route.svelte";
  import type { Session } from "../session.svelte";
  import Invite from "./Invite.svelte";
  import Seats from "./Seats.svelte";

  interface Props {
    session: Session;
    onclose: () => void;
    /** The controls that a narrow top bar has no room for. */
    children: Snippet;
  }

  const { session, onclose, children }: Props = $props();

  const { room, id } = $derived(session);
  const moment = $derived(session.replaying ?? session.position.moment);
  let door = $state<Door>();
  let problem = $state("");

  function attempt(work: () => Promise<unknown>): void {
    problem = "";
    work().catch((error: unknown) => (problem = explain(error)));
  }

  function replay(): void {
    void session.replay();
    onclose();
  }

  $effect(() => {
    if (room.isHost)
      void api.door().then(
        (found) => (door = found),
        (error: unknown) => (problem = explain(error)),
      );
  });
</script>

<Dialog title="The table" {onclose}>
  {#if problem}<p role="alert">{problem}</p>{/if}
  {#if door}<Invite {room} bind:door {attempt} />{/if}
  <Seats {session} url={door?.url ?? location.origin} {attempt} />
  {#if room.isHost}
    <label>
      The table's name
      <input
        class="field"
        maxlength="80"
        placeholder={session.game.name}
        value={room.now?.title ?? ""}
        onchange={({ currentTarget: { value } }) => attempt(() => api.rename(id, value))}
      />
    </label>
  {/if}
  <div>
    <button class="button" onclick={replay}>Replay from the start</button>
    <button class="button" onclick={() => attempt(() => api.export(id))}>Export</button>
    {#if room.isHost}
      <button
        class="button"
        onclick={() => attempt(async () => route.go("table", (await api.fork(id, { moment })).id))}
      >
        Fork at choice {moment}
      </button>
    {/if}
  </div>
  {#snippet actions()}
    {@render children()}
    <button class="button" onclick={onclose}>Close</button>
  {/snippet}
</Dialog>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }

  div .button {
    flex: 1 0 auto;
  }
</style>
