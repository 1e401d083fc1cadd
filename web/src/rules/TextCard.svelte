<!-- A card that is its name, its emblem, its text and the faces of its die. -->
<script lang="ts">
  import type { Component } from "../api/wire";
  import Card from "../kit/Card.svelte";
  import Emblem from "../kit/Emblem.svelte";
  import Flavour from "../kit/Flavour.svelte";
  import { faceTable } from "../kit/format";

  const { item }: { item: Component } = $props();

  const isBrief = $derived(item.lines.join("").length < 60 && item.faces.length === 0);
</script>

<Card>
  <span class="print" data-fits>
    <span class={["name", { sign: /^\P{L}{1,3}$/u.test(item.name) }]}>{item.name}</span>
    <span class="subtitle">{item.subtitle}</span>
    <span class="art" data-art><Emblem name={item.emblem ?? "card-random"} /></span>
    <span class={["text", { brief: isBrief }]}>
      {#if item.by_party.length > 0}
        <table>
          <tbody>
            <tr>
              <th scope="row">Players</th>
              {#each item.by_party[0]?.[1] ?? [], nth (nth)}<th scope="col">{nth + 1}</th>{/each}
            </tr>
            {#each item.by_party as [name, values] (name)}
              <tr>
                <th scope="row">{name}</th>
                {#each values as value, nth (nth)}<td>{value}</td>{/each}
              </tr>
            {/each}
          </tbody>
        </table>
      {/if}
      {#each item.lines as line, nth (nth)}<span>{line}</span>{/each}
      {#each faceTable(item.faces.map(({ text }) => text)) as line (line)}
        <span class="roll">{line}</span>
      {/each}
      {#if item.about}<em>{item.about}</em>{/if}
      <Flavour text={item.flavour} />
    </span>
  </span>
</Card>

<style>
  .print {
    position: absolute;
    inset: 0.1em;
    display: flex;
    flex-direction: column;
    padding: 0.08em 0.1em 0;
    border: 0.015em solid #6b5530;
    border-radius: 0.14em;
    overflow-wrap: anywhere;
    text-align: center;
    line-height: 1.08;
  }

  .name {
    font-family: var(--display);
    font-size: calc(0.23em * var(--fit, 1));
    font-weight: 700;
  }

  .sign {
    font-family: inherit;
    font-size: calc(0.6em * var(--fit, 1));
  }

  .subtitle {
    color: #5b4a26;
    font-size: calc(0.17em * var(--fit, 1));
    font-weight: 700;
  }

  .art {
    display: grid;
    flex: 1 1 0;
    place-items: center;
    min-height: 0.42em;
    color: #5b4a26;
    container-type: size;
  }

  .art :global(svg) {
    font-size: min(80cqh, 55cqw);
  }

  .text {
    display: grid;
    gap: 0.3em;
    padding-bottom: 0.45em;
    font-size: calc(0.175em * var(--fit, 1));
  }

  .brief {
    padding-bottom: 0.6em;
    font-size: calc(0.22em * var(--fit, 1));
  }

  table {
    border-collapse: collapse;
  }

  :is(th, td) {
    padding: 0 0.15em;
    border: 1px solid #cdbf9f;
  }

  th:first-child {
    text-align: left;
  }

  th::first-letter {
    text-transform: uppercase;
  }

  .roll {
    text-align: left;
  }
</style>
