<!-- What the search bot would do now, with rings round what it would use and aim at. -->
<script lang="ts">
  import { untrack } from "svelte";

  import { api, explain } from "../api/client";
  import type { Hint, Offer } from "../api/wire";
  import { exactSpot, isPick } from "./choosing.svelte";
  import { percent } from "./format";
  import Rings from "./Rings.svelte";
  import type { Session } from "./session.svelte";

  /** With a `seat`, it is for that seat's cards alone. */
  const { session, seat }: { session: Session; seat?: number } = $props();

  const hint = untrack(() => api.hint(session.id, seat));

  function onclose(): void {
    session.hintedAt = undefined;
  }

  /** Whatever in an action names something on the table. */
  function spotsOf({ choices }: Hint): string[] {
    const named = choices.flatMap(({ action }) => Object.entries(action as object));
    const values = named.flatMap(([key, value]): unknown => (key === "kind" ? [] : value));
    values.push(...choices.filter(isPick).map(exactSpot));
    return values.filter(
      (it, nth): it is string => typeof it === "string" && values.indexOf(it) === nth,
    );
  }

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

<section class="panel" aria-label="Hint" aria-live="polite">
  {#await hint}
    <p>The search bot is thinking…</p>
    <div><button class="button" onclick={onclose}>Close</button></div>
  {:then hint}
    <p class="soft">The search bot would do this:</p>
    <ol>
      {#each hint.choices as { label }, nth (nth)}<li>
          {label}
        </li>{/each}
    </ol>
    {#if hint.games > 0}
      <p class="soft">
        From there the greedy bot wins about {percent(hint.wins / hint.games)} of {hint.games} games.
      </p>
    {/if}
    <div>
      <button class="button primary" disabled={session.busy} onclick={() => follow(hint)}>
        Do that
      </button>
      {#if session.position.bot_to_move}<button class="button" onclick={letBotGo}>
          Let a bot go first
        </button>{/if}
      <button class="button" onclick={onclose}>Close</button>
    </div>
    <Rings spots={spotsOf(hint)} />
  {:catch error}
    <p role="alert">{explain(error)}</p>
    <div><button class="button" onclick={onclose}>Close</button></div>
  {/await}
</section>

<style>
  section {
    display: grid;
    flex: none;
    align-content: space-between;
    gap: 0.2rem;
    padding: 0.4rem 0.6rem;
    border-color: var(--gold);
    line-height: 1.15;
  }

  :global(.narrow) section {
    min-height: var(--prompt);
    font-size: 0.88rem;
    line-height: 1.08;
  }

  ol {
    font-weight: 700;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }
</style>
