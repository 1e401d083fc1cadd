<!-- The rules as running pages: all of them, or only how they differ from the original's. -->
<script lang="ts">
  import type { Book, DiffFromOriginal } from "../api/wire";
  import Credits from "../kit/Credits.svelte";
  import { sum } from "../kit/format";
  import Differences from "../rules/Differences.svelte";
  import Endings from "../rules/Endings.svelte";
  import Example from "../rules/Example.svelte";
  import Group from "../rules/Group.svelte";
  import Lessons from "../rules/Lessons.svelte";
  import Numbers from "../rules/Numbers.svelte";
  import OursKey from "../rules/OursKey.svelte";
  import Part from "../rules/Part.svelte";
  import PresetList from "../rules/PresetList.svelte";
  import StepsInWords from "../rules/StepsInWords.svelte";
  import Zones from "../rules/Zones.svelte";
  import { primers } from "../shell/faces";

  const { book, changes }: { book: Book; changes: DiffFromOriginal | null } = $props();

  const { game, rules } = $derived(book);
  const Primer = $derived(primers[game.ruleset]);
  const groups = $derived((changes ?? rules).groups);
  const contents = $derived(
    groups.map(({ name, items }) => `${name} (${sum(items.map(({ count }) => count))})`),
  );
</script>

<div class="rules">
  <h1>{rules.name}</h1>
  <p>{rules.players}, together. {rules.summary}</p>
  <p><OursKey {rules} /> {rules.about}</p>
  {#if contents.length > 0}<p><strong>In these sheets:</strong> {contents.join(", ")}.</p>{/if}
  {#if changes}
    <Part title="How it differs from {changes.name}">
      <Differences differences={changes.differences} />
      {#if changes.differences.length === 0}<p>Its rules are the same.</p>{/if}
    </Part>
  {:else}
    <Part title="Goal and end of the game"><Endings endings={rules.endings} /></Part>
    {#if Primer}<Primer {book} />{/if}
    <Part title="How the game goes"><StepsInWords steps={rules.told} /></Part>
    <Part title="How things work">
      <Lessons lessons={rules.lessons} />
      <Numbers numbers={rules.numbers} />
    </Part>
    <PresetList presets={rules.presets} />
    <Part title="On the table"><Zones zones={rules.zones} /></Part>
  {/if}
  {#each groups.filter(({ make }) => make !== "cards") as group, nth (nth)}
    <Part title={group.name}><Group {game} {group} /></Part>
  {/each}
  {#if !changes && rules.examples.length > 0}
    <Part title="Worked examples">
      {#each rules.examples as example (example.id)}<Example {example} />{/each}
    </Part>
  {/if}
  <Credits />
</div>

<style>
  .rules {
    padding: 14mm;
    overflow-wrap: anywhere;
    box-decoration-break: clone;
  }

  .rules > :global(* + *) {
    margin-top: 1.1em;
  }

  h1 {
    color: var(--gold);
    font-size: 2.4em;
  }

  @media screen {
    .rules {
      width: var(--page-width);
    }
  }
</style>
