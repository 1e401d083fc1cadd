<!-- The members' plates. On a phone they fold to chips, and only the deck in hand is shown. -->
<script lang="ts">
  import { inspect } from "../kit/inspection.svelte";
  import Plate from "../kit/Plate.svelte";
  import Statuses from "../kit/Statuses.svelte";
  import { useCourt } from "./court.svelte";
  import DeckView from "./DeckView.svelte";
  import Figurine from "./Figurine.svelte";
  import { deckOf, pieceDetails } from "./details";
  import { dangerWords, standing } from "./words";

  const { folded }: { folded: boolean } = $props();

  const court = useCourt();
  const { plan, session } = court;
</script>

<ul class={{ folded }} aria-label="The party">
  {#each court.party as member (member.id)}
    {const id = $derived(member.id)}
    {const deck = $derived(deckOf(court, member))}
    {const danger = $derived(plan.danger.find(({ member }) => member === id))}
    {const inHand = $derived(plan.member?.id === id)}
    <li class={["panel", { "in-hand": inHand, able: plan.canAct(id) }]} data-inspect-beside>
      <Plate
        name={member.name}
        hp={member.hp}
        full={member.full_hp}
        shape={folded ? "chip" : "full"}
        aria-pressed={inHand}
        onclick={() => plan.pick(id)}
        {@attach inspect(() => pieceDetails(court, member))}
      >
        {#snippet portrait()}<Figurine piece={member} />{/snippet}
        {#snippet tokens()}<Statuses
            held={member.statuses}
            labels={session.game.statuses}
          />{/snippet}
        {#if folded}
          <span class="standing" aria-hidden="true">
            {member.name}{member.to_act || member.hp === 0 ? "" : ", done"}
          </span>
          <span class="spoken">{standing(court, member)}</span>
        {:else}
          {#if session.room.isShared && member.seat}
            {session.room.playerOf(member.seat)} ·
          {:else if session.view.players > 1}P{member.seat} ·{/if}
          <span class="standing">{standing(court, member)}</span>
          {#if danger}<span class="danger">· {dangerWords(court, danger)}</span>{/if}
        {/if}
      </Plate>
      {#if deck && !folded}<DeckView {deck} />{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-auto-rows: minmax(min-content, 12.5rem);
    gap: 0.5rem;
    min-height: 0;
    margin: -2px;
    padding: 2px;
    overflow: auto;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: space-evenly;
    gap: 0.3rem;
    padding: 0.3rem 0.65rem;
  }

  .able {
    background: var(--panel-raised);
  }

  .able:hover {
    border-color: var(--gold-deep);
  }

  .able .standing {
    color: var(--gold);
    font-weight: 700;
  }

  li.in-hand {
    border-color: var(--gold);
    box-shadow: 0 0 0 1px var(--gold);
  }

  .danger {
    color: var(--danger);
  }

  .folded {
    grid-auto-columns: minmax(4.3rem, 1fr);
    grid-auto-flow: column;
    grid-auto-rows: auto;
    gap: 0.3rem;
  }

  .folded li {
    padding: 0.25rem 0.35rem 0.1rem 0.2rem;
  }
</style>
