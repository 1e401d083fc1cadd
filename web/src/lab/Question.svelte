<!-- The form that puts a question to the lab. -->
<script lang="ts">
  import { api } from "../api/client";
  import type { Book, ReportKind } from "../api/wire";
  import { counted, partySizes } from "../kit/format";
  import { type LabState, ORIGINAL } from "./state.svelte";
  import DialPicker from "./DialPicker.svelte";
  import Targets from "./Targets.svelte";

  const { lab, book, onrun }: { lab: LabState; book: Book; onrun: () => void } = $props();

  const KINDS: [ReportKind, string, string][] = [
    ["sim", "Report", "How often it is won, how games end, and what each card does."],
    ["compare", "Compare", "Is this version, B, won more often than another, A?"],
    ["sweep", "Sweep", "The win rate over the values of one number, or two."],
    ["worth", "Worth", "How much less the bot wins without each card or item."],
    ["tune", "Tune", "The smallest change to some numbers that meets your targets."],
  ];
  const BOTS = { greedy: "Greedy", search: "Search (slow)", random: "Random" };

  const { form } = $derived(lab);
  const { min_players: least, max_players: most, presets, ruleset } = $derived(book.game);
  const sample = $derived(book.rules.numbers[0]);

  function choose(kind: ReportKind): void {
    if (kind === "compare" && book.original) form.against ||= ORIGINAL;
    form.kind = kind;
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (!lab.busy) onrun();
  }
</script>

{#snippet bots()}
  {#each Object.entries(BOTS) as [bot, name] (bot)}<option value={bot}>{name}</option>{/each}
{/snippet}

<form aria-label="Question" onsubmit={submit}>
  <div class="kinds wide">
    {#each KINDS as [kind, name] (kind)}
      <button
        type="button"
        class="button"
        aria-pressed={form.kind === kind}
        onclick={() => choose(kind)}
      >
        {name}
      </button>
    {/each}
  </div>
  <p class="soft wide">{KINDS.find(([kind]) => kind === form.kind)?.[2]}</p>

  {#if form.kind === "compare"}
    <label class="wide">
      Compare with
      <select class="field" bind:value={form.against}>
        {#if book.original}<option value={ORIGINAL}>The original: {book.original.name}</option>{/if}
        <option value="">This game, without the changes below</option>
        {#await Promise.all([api.copies(), api.games(0)]) then [copies, games]}
          {const all = $derived([
            ...copies,
            ...games.map(({ key, game }) => ({ ...game, id: key })),
          ])}
          {#each all.filter((it) => it.id !== lab.key && it.ruleset === ruleset) as { id, name } (id)}
            <option value={id}>{name}</option>
          {/each}
        {/await}
      </select>
    </label>
  {:else if form.kind === "sweep"}
    <DialPicker {lab} {book} />
    <label>
      Target, in % <input
        class="field"
        type="number"
        min="0"
        max="100"
        step="any"
        bind:value={form.target}
      />
    </label>
  {:else if form.kind === "tune"}
    <DialPicker {lab} {book} />
    <Targets bind:form={lab.form} game={book.game} />
  {/if}

  <label class="wide">
    Changes, for this run only
    <textarea
      class="field"
      rows="2"
      spellcheck="false"
      autocapitalize="off"
      placeholder="One on a line{sample ? `, as in ${sample.id}=${sample.value}` : ''}"
      bind:value={form.changes}></textarea>
  </label>
  <label>Bot <select class="field" bind:value={form.bot}>{@render bots()}</select></label>
  {#if form.kind === "compare"}
    <label>
      Bot for this game
      <select class="field" bind:value={form.otherBot}>
        <option value="">The same</option>{@render bots()}
      </select>
    </label>
  {/if}
  {#if least < most}
    <label>
      Party
      <select class="field" bind:value={form.players}>
        <option value="">Every size</option>
        {#each partySizes(book.game) as size (size)}
          <option value={size}>{counted(size, "player")}</option>
        {/each}
      </select>
    </label>
  {/if}
  {#if presets.length > 0 && form.kind !== "tune"}
    <label>
      Preset
      <select class="field" bind:value={form.preset}>
        <option value="">{presets.find((it) => it.is_usual)?.name ?? "As printed"}</option>
        {#each presets.filter((it) => !it.is_usual) as { id, name } (id)}
          <option value={id}>{name}</option>
        {/each}
      </select>
    </label>
  {/if}
  <label>
    {form.kind === "sim" ? "Games" : "Games of each"}
    <input class="field" type="number" required min="1" max="1000000000" bind:value={form.games} />
  </label>
  <label>
    Seed <input
      class="field"
      type="number"
      required
      min="0"
      max="999999999999"
      bind:value={form.seed}
    />
  </label>
  <button class="button primary wide" aria-disabled={lab.busy}>Run</button>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.5rem, 1fr));
    align-items: end;
    gap: 0.5rem;
  }

  form :global(.wide) {
    grid-column: 1 / -1;
  }

  .kinds {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
  }

  .kinds .button {
    flex: 1;
    padding: 0 0.3rem;
  }

  [aria-pressed="true"] {
    border-color: var(--gold);
    color: var(--gold);
  }

  form :global(label) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.1rem;
  }

  form :global(.field) {
    min-height: 2.3rem;
  }

  textarea {
    resize: vertical;
  }
</style>
