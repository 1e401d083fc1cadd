<!-- Who is here, whether this page still is, and what others ask of this player. -->
<script lang="ts">
  import Dialog from "../Dialog.svelte";
  import type { Session } from "../session.svelte";
  import { notices } from "./turns.svelte";

  const { session }: { session: Session } = $props();

  const { room } = $derived(session);
  const request = $derived(room.now?.undo_request);
  const asked = $derived(
    request?.of === room.now?.you && request?.version === session.position.version
      ? request
      : undefined,
  );
  /** The request that has been answered here, until the socket says so too. */
  let answered = $state.raw<typeof request>();

  function answer(agrees: boolean): void {
    if (!asked || asked === answered) return;
    answered = asked;
    if (agrees) void session.undo();
    else room.say({ kind: "refuse_undo" });
  }

  let wasOwnTurn = true;

  $effect(() => {
    const name = room.now?.title ?? session.game.name;
    if (session.isOwnTurn && !wasOwnTurn && room.isShared) notices.tell(session.id, name);
    wasOwnTurn = session.isOwnTurn;
  });
</script>

{#if room.isShared}
  <ul aria-label="People">
    {#each room.now?.people ?? [] as { id, name, connected } (id)}
      <li class={["clipped", { soft: !connected }]}>
        {connected ? `● ${name}` : `○ ${name} (away)`}
      </li>
    {/each}
  </ul>
{/if}

{#if room.refusal}
  <Dialog title="You have left this table" onclose={() => undefined}>
    <p>{room.refusal}</p>
    {#snippet actions()}<a class="button" href="#/">Leave</a>{/snippet}
  </Dialog>
{:else if room.isCutOff}
  <p class="panel" role="status">The connection is lost. Trying again…</p>
{:else if asked && asked !== answered && !session.busy}
  <Dialog title="Undo?" onclose={() => session.busy || answer(false)}>
    <p>{room.person(asked.by).name} asks you to take back your last choice.</p>
    {#if asked.choice}<p><strong>{asked.choice}</strong></p>{/if}
    {#snippet actions()}
      <button class="button" onclick={() => answer(false)}>Keep it</button>
      <button class="button primary" onclick={() => answer(true)}>Take it back</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  ul {
    display: flex;
    gap: 0.8rem;
    max-width: 24vw;
    padding: 0 0.8rem;
    color: var(--good);
  }

  .panel {
    position: fixed;
    top: max(48px, 2.8rem);
    left: 50%;
    z-index: 40;
    padding: 0.4rem 0.8rem;
    border-color: var(--danger);
    white-space: nowrap;
    translate: -50%;
  }

  @media (max-width: 1100px) {
    ul {
      display: none;
    }
  }
</style>
