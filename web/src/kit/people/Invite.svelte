<!-- The host's links: opening the server to others, the invitation, and the host's own. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { api, failedAs } from "../../api/client";
  import { keys } from "../../api/keys";
  import type { Door } from "../../api/wire";
  import { type Room, HOST } from "../room.svelte";
  import { route } from "../route.svelte";
  import { recall, remember } from "../storage";
  import AskFirst from "./AskFirst.svelte";
  import LinkBox from "./LinkBox.svelte";

  interface Props {
    room: Room;
    door: Door;
    attempt: (work: () => Promise<unknown>) => void;
  }

  let { room, door = $bindable(), attempt }: Props = $props();

  /** Another of the host's browsers may have given one. */
  function hostsName(): string {
    const { name } = room.person(HOST);
    return name === "Host" ? (recall<{ name: string }>("player").name ?? "") : name;
  }

  let key = $derived(keys.invitation(room.table));
  let name = $state(untrack(hostsName));
  let [isAsking, wasReplaced, hostKey] = $state([false, false, ""]);

  // Another of the host's browsers may have replaced it, which the socket tells of as any other change.
  $effect(() => {
    const shown = room.now && key;
    if (!shown) return;
    api.invitation(shown).catch((error: unknown) => {
      if (!failedAs(error, "forbidden") || key !== shown) return;
      keys.keepInvitation(room.table, "");
      [key, wasReplaced] = [undefined, true];
    });
  });

  async function invite(make = api.invite): Promise<void> {
    if (!door.is_open) door = await api.setDoor(true);
    const given = isAsking && name ? name : room.person(HOST).name;
    if (isAsking) remember("player", { name });
    ({ key } = await make(room.table, given));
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
    <div>
      <AskFirst
        class="button"
        question="Every invitation to this table stops working, and whoever is only watching is sent away."
        yes="Replace them"
        onyes={() => attempt(() => invite(api.replaceInvitations))}
      >
        Replace the invitation
      </AskFirst>
      <AskFirst
        class="button"
        question="Every other browser that has the host link is shut out."
        yes="Replace it"
        onyes={() => attempt(relinkHost)}
      >
        Replace the host link
      </AskFirst>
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
  {#if wasReplaced}<p>The invitation that was here has been replaced, on another device.</p>{/if}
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
