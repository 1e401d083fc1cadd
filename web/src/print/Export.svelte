<!-- Saving the chosen cards as images for a printer, or as decks for Tabletop Simulator. -->
<script lang="ts">
  import { tick } from "svelte";
  import { explain, saveFile } from "../api/requests";
  import type { GameInfo } from "../api/wire";
  import Dialog from "../kit/Dialog.svelte";
  import { emblemsLoaded } from "../kit/emblems.svelte";
  import { counted, sum } from "../kit/format";
  import CardFace from "../rules/CardFace.svelte";
  import { fitted } from "../rules/fit";
  import CardBack from "./CardBack.svelte";
  import type { Deck } from "./decks";
  import type { Stage } from "./images";

  const { game, decks, onclose }: { game: GameInfo; decks: Deck[]; onclose: () => void } = $props();

  let address = $state("");
  let staged = $state.raw<{ deck: Deck; card?: Deck["cards"][number] }>();
  let element = $state<HTMLElement>();
  let done = $state<number>();
  let status = $state("");

  const cards = $derived(sum(decks.map((it) => it.cards.length)));

  const stage: Stage = async (deck, card) => {
    [staged, done] = [{ deck, card }, (done ?? 0) + 1];
    await tick();
    await Promise.all([emblemsLoaded(), fitted()]);
    await tick();
    if (!element) throw new Error("it was stopped");
    return element;
  };

  async function save(isForSimulator: boolean): Promise<void> {
    if (done !== undefined) return;
    [done, status] = [0, ""];
    try {
      const { cardImages, simulatorDecks } = await import("./images");
      const file = await (isForSimulator
        ? simulatorDecks(game.name, decks, address, stage)
        : cardImages(decks, stage));
      saveFile(`${game.name} ${isForSimulator ? "decks" : "cards"}.zip`, file);
      status = "Saved.";
    } catch (error) {
      status = `Not saved. ${explain(error)}`;
    }
    [done, staged] = [undefined, undefined];
  }
</script>

<Dialog title="Export {counted(cards, 'card')}" {onclose}>
  <div class="ways" hidden={done !== undefined}>
    <p>
      For print on demand, each card and each back is a PNG of 825 × 1125 pixels: 300 dpi, with an
      eighth of an inch of bleed.
    </p>
    <button class="button" onclick={() => save(false)}>Save card images</button>
    <label>
      For Tabletop Simulator, the folder that you will unzip into, or the web address where others
      can reach its images
      <input class="field" spellcheck="false" autocapitalize="off" bind:value={address} />
    </label>
    <button class="button" disabled={!address.trim()} onclick={() => save(true)}>
      Save a Tabletop Simulator deck
    </button>
    <p class="soft">Then put decks.json in its Saves/Saved Objects folder.</p>
  </div>
  {#if staged}
    <div class="frame">
      <div class={["stage", { back: !staged.card }]} bind:this={element}>
        {#if staged.card}<CardFace {game} item={staged.card.item} />{:else}<CardBack
            back={staged.deck.back}
          />{/if}
      </div>
    </div>
  {/if}
  <p role="status">{done === undefined ? status : `Drawing ${done} of ${cards + decks.length}`}</p>
  {#snippet actions()}<button class="button" onclick={onclose}>Close</button>{/snippet}
</Dialog>

<style>
  .ways:not([hidden]) {
    display: grid;
    gap: 0.7rem;
    text-align: left;
  }

  .frame {
    display: grid;
    justify-content: center;
  }

  /* The dark border is the bleed, and the face keeps inside what any cut leaves. */
  .stage {
    --card: 0.93in;
    display: grid;
    place-items: center;
    width: 2.75in;
    height: 3.75in;
    background: #1a130e;
    text-align: start;
  }

  .back {
    place-items: stretch;
    background: var(--paper);
  }
</style>
