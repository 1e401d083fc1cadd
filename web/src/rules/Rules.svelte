<!-- The rules page. Its last part holds the ways under the hood. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Book } from "../api/wire";
  import Emblem from "../kit/Emblem.svelte";
  import { counted, sum } from "../kit/format";
  import { primers } from "../shell/faces";
  import Differences from "./Differences.svelte";
  import Endings from "./Endings.svelte";
  import Example from "./Example.svelte";
  import Fold from "./Fold.svelte";
  import Group from "./Group.svelte";
  import InShort from "./InShort.svelte";
  import Lessons from "./Lessons.svelte";
  import Numbers from "./Numbers.svelte";
  import OursKey from "./OursKey.svelte";
  import Part from "./Part.svelte";
  import PresetList from "./PresetList.svelte";
  import StepsInWords from "./StepsInWords.svelte";
  import Track from "./Track.svelte";
  import Zones from "./Zones.svelte";

  const { book, children }: { book: Book; children: Snippet } = $props();

  const { game, rules, original } = $derived(book);
  const Primer = $derived(primers[game.ruleset]);

  const CONTENTS = [
    "How the game goes",
    "All steps in words",
    "How things work",
    "Cards and components",
  ];

  function skipTo(title: string): void {
    const part = document.querySelector(`section[aria-label="${title}"]`);
    part?.querySelector(":scope > details")?.setAttribute("open", "");
    part?.scrollIntoView();
  }
</script>

<header>
  <span class="emblem"><Emblem name={game.emblem ?? "rolling-dices"} /></span>
  <h1>{rules.name}</h1>
  <p class="soft">{rules.players}, together · cooperative</p>
  <p class="summary">{rules.summary}</p>
  <p class="soft">
    <OursKey {rules} />
    {rules.about}
  </p>
  <div class="contents">
    {#each CONTENTS as title (title)}
      <button class="button" onclick={() => skipTo(title)}>{title}</button>
    {/each}
  </div>
</header>

{#if original && original.differences.length > 0}
  <Part title="How it differs from {original.name}">
    <Differences differences={original.differences} />
  </Part>
{/if}

<Part title="Goal and end of the game"><Endings endings={rules.endings} /></Part>

<InShort track={rules.told} />

{#if Primer}<Primer {book} />{/if}

<Part title="How the game goes">
  <p class="soft">
    Read the track downward. ↻ marks what repeats, a dashed side track is taken only sometimes, and
    a diamond is a decision of yours. Press any step to read more.
  </p>
  <div class="panel inset"><Track steps={rules.told} endings={rules.endings} /></div>
</Part>

<Part title="All steps in words">
  <Fold>
    {#snippet title()}Every step, from set-up to the end{/snippet}
    <div class="panel inset"><StepsInWords steps={rules.told} /></div>
  </Fold>
</Part>

<Part title="How things work">
  <Lessons lessons={rules.lessons} />
  <Numbers numbers={rules.numbers} />
</Part>

<PresetList presets={rules.presets} />

{#if rules.examples.length > 0}
  <Part title="Worked examples">
    <p class="soft">
      Each has a set-up of its own, and may give figures other numbers than the printed ones.
    </p>
    {#each rules.examples as example (example.id)}<Example {example} />{/each}
  </Part>
{/if}

<Part title="On the table">
  <p class="soft">{counted(rules.zones.length, "zone")} and piles</p>
  <Fold>
    {#snippet title()}Who sees each, and how it is kept{/snippet}
    <Zones zones={rules.zones} />
  </Fold>
</Part>

<Part title="Cards and components">
  {#each rules.groups as group, nth (nth)}
    <section class="group" aria-label={group.name}>
      <Fold isHeading>
        {#snippet title()}
          <h3>
            {group.name}
            <small class="soft">
              {counted(sum(group.items.map(({ count }) => count)), "item")}
            </small>
          </h3>
        {/snippet}
        <Group {game} {group} />
      </Fold>
    </section>
  {/each}
</Part>

<Part title="Under the hood">
  <p>All of this page is written from the model that the engine plays, so the two cannot differ.</p>
  <div class="ways">{@render children()}</div>
</Part>

<style>
  header {
    display: grid;
    justify-items: center;
    gap: 0.5rem;
    text-align: center;
  }

  header p {
    max-width: 44rem;
  }

  .emblem {
    color: var(--gold);
    font-size: 5rem;
  }

  h1 {
    color: var(--gold);
    font-size: clamp(2rem, 8vw, 3rem);
  }

  .summary {
    font-size: 1.2rem;
  }

  .inset {
    padding: 1rem clamp(0.5rem, 3vw, 1.5rem);
  }

  .group {
    display: grid;
    gap: 0.7rem;
    margin-bottom: 1rem;
  }

  .group:has(> :global(details)) {
    margin: 0;
  }

  small {
    margin-left: 0.4rem;
    font: 1rem "Alegreya Sans";
  }

  .contents {
    justify-content: center;
    margin-top: 0.5rem;
  }

  .contents,
  .ways {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }
</style>
