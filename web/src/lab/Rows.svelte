<!-- One table of findings. A row opens to show the games that can be watched. -->
<script lang="ts">
  import type { ExampleGame, LabRow, LabSection } from "../api/wire";

  interface Props {
    section: LabSection;
    onwatch?: (example: ExampleGame) => void;
    pairLink?: (game: number) => string;
  }

  const { section, onwatch, pairLink }: Props = $props();

  const isNumber = $derived(
    section.columns.map((_, nth) => section.rows.some((row) => row.cells[nth]?.number !== null)),
  );
  const canWatch = $derived(!!onwatch && section.rows.some(({ examples }) => examples.length > 0));
  let opened = $state<number>();

  const nameOf = ({ cells }: LabRow): string => cells[0]?.text ?? "";
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<div class="scroll" role="group" aria-label="Table: {section.title}" tabindex="0">
  <table>
    <thead>
      <tr>
        {#if canWatch}<th class="opener"><span class="spoken">Games to watch</span></th>{/if}
        {#each section.columns as column, nth (nth)}
          <th class={{ number: isNumber[nth] }}>{column}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each section.rows as row, place (place)}
        <tr>
          {#if canWatch}
            <td class="opener">
              {#if row.examples.length > 0}
                <button
                  aria-label="Watch games: {nameOf(row)}"
                  aria-expanded={opened === place}
                  onclick={() => (opened = opened === place ? undefined : place)}
                >
                  Watch
                </button>
              {/if}
            </td>
          {/if}
          {#each row.cells as cell, nth (nth)}
            {#if pairLink && row.pairs.length > 0 && nth === row.cells.length - 1}
              <td class="pairs">
                {#each row.pairs as game (game)}
                  <a
                    class="button"
                    href={pairLink(game)}
                    aria-label="{nameOf(row)}: game {game}, both ways"
                  >
                    Game {game}
                  </a>
                {/each}
              </td>
            {:else}
              <td class={{ number: isNumber[nth], soft: cell.number === 0 }}>{cell.text}</td>
            {/if}
          {/each}
        </tr>
        {#if opened === place}
          <tr>
            <td class="games" colspan={section.columns.length + 1}>
              {#each row.examples as [name, examples] (name)}
                <div>
                  <span>{name}</span>
                  {#each examples as example (example.game)}
                    <button
                      class="button"
                      aria-label="{name}: game {example.game}"
                      onclick={() => onwatch?.(example)}
                    >
                      Game {example.game}
                    </button>
                  {/each}
                </div>
              {/each}
            </td>
          </tr>
        {/if}
      {/each}
    </tbody>
  </table>
</div>

<style>
  .scroll {
    position: relative;
    overflow-x: auto;
    overflow-wrap: break-word;
    /* A gleam at the right edge, which the table itself covers once it is scrolled to its end. */
    background:
      linear-gradient(var(--panel), var(--panel)) right / 1.2rem 100% no-repeat local,
      linear-gradient(to left, var(--gold-deep), transparent) right / 1.2rem 100% no-repeat;
  }

  table {
    min-width: min(100%, 28rem);
    border-collapse: collapse;
    font-variant-numeric: lining-nums tabular-nums;
  }

  th,
  td {
    padding: 0.2rem 0.38rem;
    border-bottom: 1px solid var(--line);
    text-align: left;
  }

  th {
    color: var(--ink-soft);
    vertical-align: bottom;
  }

  tbody tr:hover,
  .games {
    background: var(--panel-raised);
  }

  .number {
    text-align: right;
    white-space: nowrap;
  }

  .opener {
    width: 0;
    padding: 0;
  }

  .opener button {
    min-height: 1.7rem;
    padding: 0 0.4rem;
    color: var(--gold);
    text-decoration: underline dotted;
    outline-offset: -3px;
  }

  .pairs a {
    margin: 0.1rem 0.3rem 0.1rem 0;
  }

  .games div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4rem;
    padding: 0.2rem 0;
  }

  .games span {
    min-width: 6rem;
  }

  @media (pointer: coarse) {
    .opener button {
      min-height: 44px;
    }
  }
</style>
