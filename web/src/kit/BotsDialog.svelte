<!-- What the search bot would do now, and which seats bots play. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { api, explain } from "../api/client";
  import type { Hint, Offer } from "../api/wire";
  import Dialog from "./Dialog.svelte";
  import SeatPicker from "./SeatPicker.svelte";
  import type { Session } from "./session.svelte";

  const { session, onclose }: { session: Session; onclose: () => void } = $props();

  const position = $derived(session.position);
  const hint = $derived(
    session.isBotsTurn || !position.ask ? undefined : untrack(() => api.hint(session.id)),
  );

  function follow({ choices }: Hint): void {
    void session.chooseInTurn(
      choices.map(
        ({ id }) =>
          (offer: Offer) =>
            offer.id === id,
      ),
    );
    onclose();
  }

  function letBotGo(): void {
    void session.moveBot();
    onclose();
  }
</script>

<Dialog title={hint ? "Hint" : "Bots"} {onclose}>
  {#if hint}
    {#await hint}
      <p role="status">The search bot is thinking…</p>
    {:then hint}
      <div role="status">
        <p>The search bot would do this:</p>
        <ol>
          {#each hint.choices as { label }, nth (nth)}<li>{label}</li>{/each}
        </ol>
        {#if hint.games > 0}
          <p class="soft">
            Playing on from there, the greedy bot wins {hint.wins} games of {hint.games}.
          </p>
        {/if}
      </div>
      <button class="button primary" disabled={session.busy} onclick={() => follow(hint)}>
        Do that
      </button>
    {:catch error}
      <p role="alert">{explain(error)}</p>
    {/await}
  {/if}
  <h3 class="heading">Who plays</h3>
  <fieldset disabled={session.busy}>
    <SeatPicker bots={position.bots} onchange={(bots) => session.seatBots(bots)} />
  </fieldset>
  {#snippet actions()}
    {#if hint && position.bot_to_move}
      <button class="button" onclick={letBotGo}>Let a bot go first</button>
    {/if}
    <button class="button" onclick={onclose}>Close</button>
  {/snippet}
</Dialog>

<style>
  ol {
    margin: 0.4rem 0;
    padding-left: 1.6rem;
    font-size: 1.1rem;
    font-weight: 700;
    list-style: decimal;
  }

  fieldset {
    min-width: 0;
    margin: -0.6rem 0 0;
    padding: 0;
    border: 0;
  }
</style>
