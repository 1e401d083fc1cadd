<!-- The host's links: opening the server to others, the invitation, and the host's own. -->
<script lang="ts">
  import { api } from "../../api/client";
  import { keys } from "../../api/keys";
  import type { Door } from "../../api/wire";
  import { type Room, HOST } from "../room.svelte";
  import { route } from "../route.svelte";
  import { recall, remember } from "../storage";
  import LinkBox from "./LinkBox.svelte";

  interface Props {
    room: Room;
    door: Door;
    attempt: (work: () => Promise<unknown>) => void;
  }

  let { room, door = $bindable(), attempt }: Props = $props();

  let key = $derived(keys.invitation(room.table));
  let name = $state(recall<{ name: string }>("player").name ?? "");
  let [isAsking, hostKey] = $state([false, ""]);

  async function invite(): Promise<void> {
    if (!door.is_open) door = await api.setDoor(true);
    const given = isAsking && name ? name : room.person(HOST).name;
    if (isAsking) remember("player", { name });
    ({ key } = await api.invite(room.table, given));
    keys.keepInvitation(room.table, key);
    isAsking = false;
  }

  function submit(event: Event): void {
    event.preventDefault();
    attempt(key ? async () => ([door, isAsking] = [await api.setDoor(true), false]) : invite);
  }

  async function relinkHost(): Promise<void> {
    ({ key: hostKey } = await api.relinkHost());
    keys.keepHost(hostKey);
    room.connect();
  }
</script>

{#if key && door.is_open}
  <LinkBox name="Invitation" link="{door.url}/{route.linkTo('join', key)}" />
  <details>
    <summary>If a link has got out</summary>
    <p class="soft">
      A new invitation also sends away whoever is only watching. A new host link shuts out every
      other browser that has the old one.
    </p>
    <div>
      <button class="button" onclick={() => attempt(invite)}>Replace the invitation</button>
      <button class="button" onclick={() => attempt(relinkHost)}>Replace the host link</button>
      {#if !door.is_fixed}
        <button
          class="button"
          onclick={() => attempt(async () => (door = await api.setDoor(false)))}
        >
          Close the server to the network
        </button>
      {/if}
    </div>
    {#if hostKey}<LinkBox name="Host link" link="{door.url}/{route.linkTo('host', hostKey)}" />{/if}
  </details>
{:else if !isAsking}
  <button class="button primary" onclick={() => (isAsking = true)}>Invite</button>
{:else if door.url}
  <form onsubmit={submit}>
    {#if !door.is_open}
      <p>
        So far only this machine can reach your games. Friends on your network would come to
        <strong>{door.url}</strong>, and get no further than the tables that you invite them to.
      </p>
    {/if}
    {#if !key}<label>
        Your name <input class="field" maxlength="24" placeholder="Host" bind:value={name} />
      </label>{/if}
    <button class="button primary">
      {door.is_open ? "Make the invitation" : "Open to my network"}
    </button>
  </form>
{:else}
  <p role="alert">
    This machine is on no local network. Start Undercroft with <code>--public-url</code> or
    <code>--network-address</code> to let friends in another way.
  </p>
{/if}

<style>
  form,
  details div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    margin: 0.4rem 0;
  }

  form {
    flex-direction: column;
  }

  summary {
    color: var(--gold);
    cursor: pointer;
  }
</style>
