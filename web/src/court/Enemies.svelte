<!-- The enemies in the order in which they act, each with what it would do. -->
<script lang="ts">
  import { pointing } from "../kit/input.svelte";
  import { inspect } from "../kit/inspection.svelte";
  import Plate from "../kit/Plate.svelte";
  import Statuses from "../kit/Statuses.svelte";
  import { useCourt } from "./court.svelte";
  import Figurine from "./Figurine.svelte";
  import { pieceDetails } from "./details";
  import { blowsOf, intentWords } from "./words";

  const court = useCourt();
  const { plan, session, animator } = court;
</script>

<ol aria-label="The enemies, in the order in which they act" data-inspect-beside>
  {#each court.enemies as enemy (enemy.id)}
    {const id = $derived(enemy.id)}
    {const intent = $derived(plan.forecast.find((intent) => intent.enemy === id))}
    <li class={{ lit: animator.actor === id || plan.pointedTile === enemy.tile }}>
      <Plate
        name={enemy.name}
        hp={enemy.hp}
        full={enemy.full_hp}
        shape="row"
        hostile
        onclick={() => plan.press(enemy.tile)}
        {...pointing((isOn) => (plan.pointedTile = isOn ? enemy.tile : undefined))}
        {@attach inspect(() => pieceDetails(court, enemy))}
      >
        {#snippet portrait()}<Figurine piece={enemy} />{/snippet}
        {#snippet tokens()}
          <span class="tile soft">{enemy.tile}</span>
          <Statuses held={enemy.statuses} labels={session.game.statuses} />
        {/snippet}
        <span class={{ attacks: intent && blowsOf(intent).length > 0 }}>
          {intentWords(court, intent) || "\u00a0"}
        </span>
      </Plate>
    </li>
  {/each}
</ol>

<style>
  ol {
    min-height: 0;
    padding: 0.25rem;
    overflow-y: auto;
  }

  li {
    display: flex;
    border-radius: var(--radius);
  }

  .lit {
    background: #3d2f22;
  }

  .tile {
    font-size: 0.85rem;
    font-weight: 400;
  }

  .attacks {
    white-space: normal;
    color: var(--danger);
    font-weight: 700;
  }

  @media (pointer: coarse) {
    li {
      min-height: 44px;
    }
  }
</style>
