<!-- The dock's buttons, for each kind of question. -->
<script lang="ts">
  import type { Option } from "./controls.svelte";
  import { useLethe } from "./lethe.svelte";

  const lethe = useLethe();
  const { controls, session } = lethe;

  function caption({ action, label }: Option): string {
    switch (action.kind) {
      case "keep":
        return "Keep";
      case "cancel":
        return "Cancel";
      case "block":
        return `Block with ${lethe.name(action.target)}`;
      case "aim":
        return `Aim at ${lethe.name(action.target)}`;
      case "let_go":
        return action.cards.length > 0
          ? `Let go of ${action.cards.length === 1 ? "1 die" : `${action.cards.length} dice`}`
          : label;
      default:
        return label;
    }
  }

  const isOnTable = (id: string): boolean => {
    const place = lethe.figure(id)?.place;
    return !!place && (lethe.figureAt(place)?.id ?? id) === id;
  };
  /** Those that nothing on the table stands for. */
  const others = $derived(
    controls.options.filter(({ id, action }) => {
      if (action.kind === "aim") return !isOnTable(action.target) && id !== controls.main?.id;
      return ["cancel", "no_reroll", "take_nothing"].includes(id);
    }),
  );
  const isMidTrick = $derived(controls.step === "reroll" || controls.step === "intention");
</script>

{#if controls.main}
  {const main = $derived(controls.main)}
  <button class="button primary" data-main data-spot="main" onclick={() => controls.take(main.id)}>
    <span class="clipped">{caption(main)}</span>
  </button>
{/if}
{#if controls.mayFightAndAttack}
  <button class="button" data-spot="both" onclick={() => controls.fightAndAttack()}>
    Fight and Attack
  </button>
{:else if controls.mayBlockRest}
  <button
    class="button"
    title="This blocker takes every attack that is left, but stops before a fall or a Dodge roll"
    onclick={() => controls.blockRest()}
  >
    Block the rest
  </button>
{:else if controls.doubted && (controls.step === "fight" || controls.step === "keep")}
  <button class="button" onclick={() => controls.forget()}>Cancel</button>
{/if}
{#each others as option (option.id)}
  <button
    class="button"
    onclick={() => controls.take(option.id)}
    {...controls.pointing(() => option.id)}
  >
    <span class="clipped">{caption(option)}</span>
  </button>
{/each}
{#if isMidTrick && session.position.can_undo}
  <button class="button" onclick={() => session.undo()}>Cancel</button>
{/if}

<style>
  .button {
    max-width: 100%;
    padding: 0 0.6rem;
  }

  .primary {
    flex: 1 1 4rem;
    min-width: 0;
  }
</style>
