<!-- The buttons under the board: what cannot be pressed on it, and confirming a plan. -->
<script lang="ts">
  import Emblem from "../kit/Emblem.svelte";
  import { pointing } from "../kit/input.svelte";
  import { useCourt } from "./court.svelte";
  import type { Option } from "./plan.svelte";
  import { abilityOf, caption } from "./words";

  const court = useCourt();
  const { plan } = court;

  const options = $derived.by(() => {
    const planned = plan.planned;
    const action = planned?.action;
    const onEnemy = action?.kind === "ability" && court.piece(action.target)?.side === "enemy";
    const offered = onEnemy
      ? plan.abilitiesOn(action.target)
      : [
          ...court.party.flatMap(({ id }) => plan.abilitiesOn(id)),
          ...(plan.hold ? [plan.hold] : []),
        ];
    if (!planned) return offered;
    // A button keeps its place when it turns into Confirm, so a second press lands on it.
    const twin = offered.findIndex((option) => caption(court, option) === caption(court, planned));
    return twin < 0 ? [planned] : offered.with(twin, planned);
  });

  function emblemOf(option: Option): string {
    const plain = option.action.kind === "move" ? "footprint" : "hourglass";
    return (
      abilityOf(court, option)?.emblem ?? (option.action.kind === "ability" ? "sparkles" : plain)
    );
  }
</script>

{#each options as option (option.id)}
  {const planned = $derived(option.id === plan.planned?.id)}
  <button
    class={["button", { primary: planned }]}
    aria-label={planned ? `Confirm: ${option.label}` : undefined}
    data-spot={planned ? "main" : option.action.kind}
    onclick={() => plan.take(option, true)}
    {...pointing((isOn) => (plan.pointedChoice = isOn ? option.id : undefined))}
  >
    {#if options.length < 4}<Emblem name={emblemOf(option)} />{/if}
    <span class="clipped">{planned ? "Confirm" : caption(court, option)}</span>
  </button>
{/each}

{#if plan.planned}
  <button class="button quiet" onclick={() => plan.cancel()}>Cancel</button>
{/if}

<style>
  .button {
    min-width: 4.4rem;
    max-width: 14rem;
    padding: 0 0.55rem;
  }

  .quiet {
    min-width: 44px;
    margin-left: auto;
  }
</style>
