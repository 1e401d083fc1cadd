<!-- Rows of components to sort, type in and paste into, each with the lab's figures. -->
<script lang="ts">
  import { tsvParseRows } from "d3-dsv";
  import type { LabSection } from "../../api/wire";
  import { labelOf } from "../forms/labels";
  import { figuresFor } from "./figures";

  type Row = Partial<Record<string, string>>;

  interface Props {
    rows: Row[];
    columns: string[];
    measured: LabSection[];
    /** The cells that were typed or pasted, by row. A row with no id is new. */
    onedit: (keys: string[], rows: { id: string; cells: string[] }[]) => void;
  }

  const { rows, columns, measured, onedit }: Props = $props();

  const order = new Intl.Collator("en", { numeric: true });

  /** It is settled by a press on a heading, so that no row moves while it is being edited. */
  let sorted = $state.raw<{ by: string; way: number; ids: (string | undefined)[] }>();
  const place = (row: Row): number =>
    sorted?.ids.includes(row.id) ? sorted.ids.indexOf(row.id) : rows.length;
  const shown = $derived<Row[]>([...rows.toSorted((a, b) => place(a) - place(b)), {}]);
  const figures = $derived(
    figuresFor(
      rows.map(({ name }) => name ?? ""),
      measured,
    ),
  );

  function sort(by: string, compare: (a: Row, b: Row) => number): void {
    const way = sorted?.by === by ? -sorted.way : 1;
    sorted = { by, way, ids: rows.toSorted((a, b) => way * compare(a, b)).map(({ id }) => id) };
  }

  const figure = (row: Row, nth: number): number => figures.of(row.name ?? "")[nth]?.number ?? -1;
  const widths = $derived(
    columns.map((key) => Math.min(40, Math.max(3, ...rows.map((row) => row[key]?.length ?? 0)))),
  );

  function paste(event: ClipboardEvent, row: number, column: number): void {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!/[\t\n]/.test(text)) return;
    event.preventDefault();
    const block = tsvParseRows(text);
    const keys = columns.slice(column, column + Math.max(...block.map(({ length }) => length)));
    onedit(
      keys,
      block.map((cells, nth) => ({ id: shown[row + nth]?.id ?? "", cells })),
    );
  }

  function move(
    event: KeyboardEvent & { currentTarget: HTMLInputElement },
    row: number,
    column: number,
  ): void {
    const down = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!down) return;
    event.preventDefault();
    const box = event.currentTarget;
    box.blur();
    const next =
      box
        .closest("table")
        ?.querySelector<HTMLInputElement>(`[data-at="${row + down} ${column}"]`) ?? box;
    next.focus();
    next.select();
  }
</script>

{#snippet heading(by: string, text: string, compare: (a: Row, b: Row) => number)}
  <th
    scope="col"
    aria-sort={sorted?.by === by ? (sorted.way > 0 ? "ascending" : "descending") : undefined}
  >
    <button onclick={() => sort(by, compare)}>{text}</button>
  </th>
{/snippet}

<table>
  <thead>
    <tr>
      {#each columns as key, column (key)}
        {@render heading(key, labelOf(key), (a, b) => order.compare(a[key] ?? "", b[key] ?? ""))}
        {#each column === 0 ? figures.columns : [] as name, nth (name)}
          {@render heading(`lab ${name}`, name, (a, b) => figure(a, nth) - figure(b, nth))}
        {/each}
      {/each}
      <th scope="col">Reads</th>
    </tr>
  </thead>
  <tbody>
    {#each shown as row, at (row.id ?? `new ${rows.length}`)}
      <tr>
        {#each columns as key, column (key)}
          <!-- As a value of its own, it is written again only if it changes, and so never over what is being typed. -->
          {const text = $derived(row[key] ?? "")}
          <td style:min-width="{(widths[column] ?? 3) * 0.5 + 1.4}em">
            {#if row.id || column === 0}
              <input
                aria-label={row.id ? `${row.name}: ${labelOf(key)}` : "A new one's name"}
                placeholder={row.id ? "" : "Add one"}
                spellcheck="false"
                data-at="{at} {column}"
                value={text}
                onchange={({ currentTarget }) =>
                  onedit([key], [{ id: row.id ?? "", cells: [currentTarget.value] }])}
                onpaste={(event) => paste(event, at, column)}
                onkeydown={(event) => move(event, at, column)}
              />
            {/if}
          </td>
          {#each column === 0 ? figures.columns : [] as name, nth (name)}
            <td class="figure">{figures.of(row.name ?? "")[nth]?.text}</td>
          {/each}
        {/each}
        <td class="reads soft">{row.reads}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    border-collapse: collapse;
    white-space: nowrap;
  }

  th,
  td {
    padding: 0;
    border: 1px solid var(--line);
    background: var(--panel);
    text-align: left;
  }

  th {
    position: sticky;
    top: 0;
    z-index: 1;
    padding: 0 0.5rem;
    background: var(--panel-raised);
  }

  td:first-child {
    position: sticky;
    left: 0;
  }

  th button {
    min-height: 2.2rem;
  }

  [aria-sort="ascending"] button::after {
    content: " ↑";
  }

  [aria-sort="descending"] button::after {
    content: " ↓";
  }

  input {
    width: 100%;
    min-height: 2rem;
    padding: 0 0.5rem;
    border: 0;
    color: inherit;
    background: none;
    font: inherit;
    outline-offset: -3px;
  }

  input::placeholder {
    color: var(--ink-soft);
  }

  .figure {
    padding: 0 0.5rem;
    color: var(--ward);
    background: var(--well);
    text-align: right;
  }

  .reads {
    padding: 0 0.5rem;
  }
</style>
