<!-- All that is about the table and not the game: its people, its name and its history. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import { api, explain } from "../../api/client";
  import { keys } from "../../api/keys";
  import type { Door } from "../../api/wire";
  import Dialog from "../Dialog.svelte";
  import { route } from "../route.svelte";
  import type { Session } from "../session.svelte";
  import AskForNotices from "./AskForNotices.svelte";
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
  let [problem, exported, mayBeHost] = $state(["", "", false]);
  /** What is being typed outlasts any news of the table. */
  let typedTitle = $state<string>();

  function attempt(work: () => Promise<unknown>): void {
    problem = "";
    work().catch((error: unknown) => (problem = explain(error)));
  }

  function replay(): void {
    void session.replay();
    onclose();
  }

  async function save(): Promise<void> {
    await api.export(id);
    exported = session.position.outcome
      ? "It has the whole game, with its secrets."
      : "The game is still on, so cards that you cannot see were dealt afresh in it, and its rolls to come are left out.";
  }

  function beHost(): void {
    keys.dropSeat(id);
    location.reload();
  }

  const { isHost } = $derived(room);

  $effect(() => {
    if (isHost) attempt(async () => (door = await api.door()));
    else void api.isHost().then((it) => (mayBeHost = it));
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
        value={typedTitle ?? room.now?.title ?? ""}
        oninput={({ currentTarget }) => (typedTitle = currentTarget.value)}
        onchange={({ currentTarget: { value } }) => attempt(() => api.rename(id, value))}
      />
    </label>
  {/if}
  <div>
    <button class="button" onclick={replay}>Replay from the start</button>
    <button class="button" onclick={() => attempt(save)}>Export</button>
    {#if room.isHost}
      <button
        class="button"
        onclick={() => attempt(async () => route.go("table", (await api.fork(id, { moment })).id))}
      >
        Fork at choice {moment}
      </button>
    {/if}
    {#if room.now?.fork}
      {const fork = $derived(room.now.fork)}
      <button class="button" onclick={() => session.followTo(fork).then(onclose)}>
        Go to the fork
      </button>
    {/if}
    {#if room.isShared}<AskForNotices />{/if}
    {#if mayBeHost}<button class="button" onclick={beHost}>Be the host again</button>{/if}
  </div>
  <p class="soft" role="status">{exported && `The replay is saved. ${exported}`}</p>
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

  p:empty {
    position: absolute;
  }

  div :global(.button) {
    flex: 1 0 auto;
  }
</style>
