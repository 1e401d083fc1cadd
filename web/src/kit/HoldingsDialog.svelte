<!-- What a model has declared that its family's table has no place for: attributes, and zones of its own. -->
<script lang="ts">
  import type { ZoneView } from "../api/wire";
  import Dialog from "./Dialog.svelte";
  import { counted, inWords, labelOf } from "./format";
  import type { Session } from "./session.svelte";

  const { session, onclose }: { session: Session; onclose: () => void } = $props();
  const { game, view, room } = $derived(session);

  const attributeName = (id: string): string => labelOf(game.attributes ?? [], id).name;

  function contents({ cards, known, count }: ZoneView): string {
    const name = (card: string): string => labelOf(game.cards, card).name;
    const each = known?.map(({ card, clues }) => {
      const told = clues.map(({ value, holds }) => (holds ? "" : "not ") + inWords(value));
      return card ? name(card) : told.length > 0 ? `? (${told.join(", ")})` : "?";
    });
    if (each) return each.join(", ");
    if (!cards || count === 0) return counted(count, "card");
    const copies = (card: string): number => cards.filter((it) => it === card).length;
    return [...new Set(cards)]
      .map((it) => (copies(it) > 1 ? `${copies(it)} × ` : "") + name(it))
      .join(", ");
  }

  const holders = $derived.by(() => {
    const player = (seat: number | null): string => (seat ? room.playerOf(seat) : "The game");
    const rows = [
      ...view.counters.map(({ id, amount }) => [
        player(null),
        labelOf(game.counters, id).name,
        String(amount),
      ]),
      ...(view.attributes ?? []).map(({ id, figure, seat, value }) => [
        view.figures.find((it) => it.id === figure)?.name ?? player(seat),
        attributeName(id),
        inWords(value),
      ]),
      ...view.zones
        .filter(({ zone }) => game.extra_zones?.includes(zone))
        .map((pile) => [player(pile.seat), labelOf(game.zones, pile.zone).name, contents(pile)]),
    ];
    return [...new Set(rows.map(([holder]) => holder))].map(
      (holder) => [holder, rows.filter(([it]) => it === holder)] as const,
    );
  });
</script>

<Dialog title="Holdings" {onclose}>
  {#each holders as [holder, rows] (holder)}
    <section>
      <h3>{holder}</h3>
      <dl>
        {#each rows as [, name, value], nth (nth)}
          <dt class="soft">{name}</dt>
          <dd>{value}</dd>
        {/each}
      </dl>
    </section>
  {/each}
  {#snippet actions()}<button class="button" onclick={onclose}>Close</button>{/snippet}
</Dialog>

<style>
  dl {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 2fr);
    gap: 0.2rem 0.8rem;
    overflow-wrap: anywhere;
  }
</style>
