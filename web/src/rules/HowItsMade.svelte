<!-- The model's text on the left, and beside each part of it what that part becomes. -->
<script lang="ts">
  import type { Book } from "../api/wire";
  import Code from "./Code.svelte";
  import Endings from "./Endings.svelte";
  import Example from "./Example.svelte";
  import Group from "./Group.svelte";
  import { highlighted } from "./highlight";
  import { type Explanation, stretches } from "./making";
  import Numbers from "./Numbers.svelte";
  import Part from "./Part.svelte";
  import StepsInWords from "./StepsInWords.svelte";
  import Zones from "./Zones.svelte";

  const { book }: { book: Book } = $props();

  const { game, rules, sources } = $derived(book);
  /** Once steps are patched or replaced, a file's list no longer lines up with the track. */
  const isWholeFlow = $derived(
    sources.filter(({ text }) => /^(flow|steps):/m.test(text)).length === 1,
  );
</script>

{#snippet becomes({ title, note, steps, endings, groups, zone, number, example }: Explanation)}
  {#if title}
    <h3>{rules.name}</h3>
    <p>{rules.players}. {rules.summary}</p>
  {/if}
  {#if note}<p class="soft">{note}</p>{/if}
  {#if steps}<StepsInWords {steps} shallow />{/if}
  {#if endings}<Endings {endings} />{/if}
  {#each groups ?? [] as group, nth (nth)}<Group {game} {group} />{/each}
  {#if zone}<Zones zones={rules.zones.filter(({ id }) => id === zone)} />{/if}
  {#if number}<Numbers numbers={rules.numbers.filter(({ id }) => id === number)} />{/if}
  {#each rules.examples.filter(({ id }) => id === example) as worked (worked.id)}
    <Example example={worked} />
  {/each}
{/snippet}

{#each sources as { name, text } (name)}
  {const lines = $derived(highlighted(text))}
  {const parts = $derived(stretches(text, book, isWholeFlow))}
  <Part title={name}>
    <div>
      {#each parts as { line, made }, nth (line)}
        <div class="pair">
          <div class="typed">
            <Code
              lines={lines.slice(line - 1, (parts[nth + 1]?.line ?? Infinity) - 1)}
              first={line}
            />
          </div>
          <div class="made">
            {#each made as each, nth (nth)}{@render becomes(each)}{/each}
          </div>
        </div>
      {/each}
    </div>
  </Part>
{/each}

<style>
  .pair {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    border-bottom: 1px solid var(--panel-raised);
  }

  .typed {
    padding: 0.25rem 0.3rem;
    background: var(--well);
  }

  .made {
    padding: 0.25rem 0.8rem;
  }

  @media (max-width: 760px) {
    .pair {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
