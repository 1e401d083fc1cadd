<!-- Where an invitation leads: a name, and seats to take. -->
<script lang="ts">
  import { untrack } from "svelte";

  import { api, explain } from "../api/client";
  import { keys } from "../api/keys";
  import type { Invitation } from "../api/wire";
  import { route } from "../kit/route.svelte";
  import { recall, remember } from "../kit/storage";
  import Unopened from "./Unopened.svelte";

  const { key }: { key: string } = $props();

  let invitation = $state.raw<Invitation>();
  let name = $state(recall<{ name: string }>("player").name ?? "");
  let seats = $state<number[]>([]);
  let problem = $state("");
  let isHost = $state(false);
  let joining = false;

  /** Somebody who has been here before goes straight to the table. */
  async function read(): Promise<void> {
    const found = await api.invitation(key);
    const isBack = keys.seat(found.table) && (await api.open(found.table).catch(() => false));
    if (isBack) route.replace("table", found.table);
    isHost = await api.isHost();
    invitation = found;
    seats = found.seats.slice(0, 1).map(([seat]) => seat);
  }

  async function join(event: Event): Promise<void> {
    event.preventDefault();
    if (joining) return;
    joining = true;
    try {
      const joined = await api.join(key, { name, seats });
      keys.keepSeat(joined.table, joined.key);
      remember("player", { name });
      route.replace("table", joined.table);
    } catch (error) {
      problem = explain(error);
      await read().catch(() => undefined);
    }
    joining = false;
  }

  const opening = untrack(read);
</script>

<svelte:head><title>An invitation · Undercroft</title></svelte:head>

{#await opening then}
  <main class="panel">
    <form onsubmit={join}>
      <p class="soft">
        {invitation?.host} invites you to {invitation?.title && `“${invitation.title}”, a game of`}
      </p>
      <h1>{invitation?.game}</h1>
      {#if isHost && invitation}
        <p>This browser is the host's, and the invitation is for a friend to open.</p>
        <a class="button primary" href={route.linkTo("table", invitation.table)}>Stay the host</a>
        <p class="soft">Or play as a guest here, until you press Be the host again under Table:</p>
      {/if}
      <label>
        Your name <input
          class="field"
          required
          maxlength="24"
          autocomplete="nickname"
          bind:value={name}
        />
      </label>
      {#each invitation?.seats ?? [] as [seat, figures] (seat)}
        <label class="seat">
          <input type="checkbox" value={seat} bind:group={seats} />
          <span>Player {seat} <span class="soft">{figures.slice(0, 4).join(", ")}</span></span>
        </label>
      {:else}
        <p>No seat is free. You can watch, and the host can give you one.</p>
      {/each}
      {#if problem}<p role="alert">{problem}</p>{/if}
      <button class={["button", { primary: !isHost }]}>
        {seats.length > 0 ? "Sit down" : "Watch"}
      </button>
    </form>
  </main>
{:catch error}
  <Unopened what="invitation" {error} />
{/await}

<style>
  main {
    width: min(26rem, 100vw - 1.5rem);
    margin: 10dvh auto 1rem;
    padding: 1.5rem;
    overflow-wrap: anywhere;
  }

  form {
    display: grid;
    gap: 0.8rem;
  }

  h1 {
    margin-top: -0.5rem;
    color: var(--gold);
  }

  .seat {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    min-height: 44px;
  }

  .seat input {
    flex: none;
    width: 1.5rem;
    height: 1.5rem;
    accent-color: var(--gold);
  }
</style>
