<!-- Who plays each seat, and who else is here. The host can change both, and a guest their own seats. -->
<script lang="ts">
  import { api } from "../../api/client";
  import { keys } from "../../api/keys";
  import type { SeatHolder } from "../../api/wire";
  import { BOTS } from "../bots";
  import { HOST } from "../room.svelte";
  import { route } from "../route.svelte";
  import type { Session } from "../session.svelte";
  import AskFirst from "./AskFirst.svelte";
  import LinkBox from "./LinkBox.svelte";

  interface Props {
    session: Session;
    /** Where others reach the server. */
    url: string;
    attempt: (work: () => Promise<unknown>) => void;
  }

  const { session, url, attempt }: Props = $props();

  const { room, id: table } = $derived(session);
  const { chairs, people, you } = $derived(
    room.now ?? { chairs: [] as SeatHolder[], people: [], you: HOST },
  );
  const bots = $derived(session.position.bots);
  let shown = $state.raw<{ name: string; key: string }>();

  function figures(seat: number): string {
    return session.view.figures
      .filter((it) => it.seat === seat)
      .slice(0, 4)
      .map(({ name }) => name)
      .join(", ");
  }

  /** A bot keeps a seat for its holder, who can be given it back. */
  function give(nth: number, to: string): void {
    const bot = to in BOTS ? to : null;
    if (!room.isHost) return attempt(() => api.lendSeat(table, nth + 1, { bot }));
    const holder = bot ? (chairs[nth]?.holder ?? HOST) : Number(to) || HOST;
    attempt(() =>
      session.seat({
        bots: bots.with(nth, bot),
        chairs: chairs.with(nth, { holder, is_open: to === "open" }),
      }),
    );
  }

  async function relink(guest: number, name: string): Promise<void> {
    const { key } = await api.relink(table, guest);
    shown = { name, key };
    if (guest !== you) return;
    keys.keepSeat(table, key);
    room.connect();
  }
</script>

<div class="seats">
  {#each chairs as { holder, is_open }, nth (nth)}
    <label>
      <span class="clipped">Player {nth + 1} <span class="soft">{figures(nth + 1)}</span></span>
      <select
        class="button"
        disabled={!room.isHost && holder !== you}
        value={bots[nth] ?? (is_open ? "open" : String(holder))}
        onchange={(event) => give(nth, event.currentTarget.value)}
      >
        {#each people as { id, name } (id)}<option
            value={String(id)}
            disabled={!room.isHost && id !== you}
          >
            {id === you ? "You" : name}
          </option>{/each}
        <option value="open" disabled={!room.isHost}>Free for a guest</option>
        {#each Object.entries(BOTS) as [bot, name] (bot)}<option value={bot}>{name}</option>{/each}
      </select>
    </label>
  {/each}
</div>

{#if room.isShared}
  <ul aria-label="At the table">
    {#each people as { id, name, connected } (id)}
      <li>
        <span>
          <strong>{name}</strong>
          <span class="soft">
            {connected ? "is here" : "is away"}{chairs.some(({ holder }) => holder === id)
              ? ""
              : ", with no seat"}
          </span>
        </span>
        {#if id !== HOST && id === you}
          <button class="button quiet" onclick={() => (shown = { name, key: keys.at(table) })}>
            Use another device
          </button>
        {/if}
        {#if id !== HOST && (id === you || room.isHost)}
          <AskFirst
            class="button quiet"
            aria-label="New link for {name}"
            question="{name}'s old link stops working, in every {id === you
              ? 'other '
              : ''}browser that has it."
            yes="Make a new link"
            onyes={() => attempt(() => relink(id, name))}
          >
            New link
          </AskFirst>
        {/if}
        {#if id !== HOST && room.isHost}
          <AskFirst
            class="button quiet"
            aria-label="Send {name} away"
            question="{name} can no longer open this table, and you get their seats."
            yes="Yes, send them away"
            onyes={() => attempt(() => api.sendAway(table, id))}
          >
            Send away
          </AskFirst>
        {/if}
      </li>
    {/each}
  </ul>
{/if}
{#if shown}<LinkBox
    name="{shown.name}'s seat link"
    link="{url}/{route.linkTo('seat', table, shown.key)}"
  />{/if}

<style>
  .seats {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(11rem, 1fr));
    gap: 0.5rem;
  }

  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  select {
    padding: 0 0.4rem;
    font: inherit;
    opacity: 1;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
  }

  li > span {
    flex: 1 1 6rem;
  }

  li :global(.quiet) {
    padding: 0 0.4rem;
    color: var(--gold);
    font-weight: 400;
  }
</style>
