<!-- The rules of a game on the front page, or of the model that a table began with. -->
<script lang="ts">
  import { api, explain } from "../api/client";
  import Emblem from "../kit/Emblem.svelte";
  import { route } from "../kit/route.svelte";
  import BookView from "../rules/BookView.svelte";
  import Unopened from "./Unopened.svelte";

  const { id, isTable }: { id: string; isTable: boolean } = $props();

  let problem = $state("");

  async function editCopy(): Promise<void> {
    try {
      route.go("edit", (await api.copy({ game: id })).id);
    } catch (error) {
      problem = explain(error);
    }
  }
</script>

{#await Promise.all([isTable ? api.tableRules(id) : api.rules(id), isTable ? [] : api.copies()])}
  <span class="spoken">Opening the rules</span>
{:then [book, copies]}
  <BookView {book} base={route.parts.slice(0, 2)} view={route.parts[2]}>
    {#snippet back()}
      <a class="button quiet" href={isTable ? route.linkTo("table", id) : "#/"}>
        <Emblem name="exit-door" />
        {isTable ? "The table" : "All games"}
      </a>
    {/snippet}
    {#snippet edit()}
      {#if copies.some((copy) => copy.id === id)}
        <a class="button" href={route.linkTo("edit", id)}>Edit this copy</a>
      {:else if !isTable}
        <button class="button" onclick={editCopy}>Edit a copy</button>
      {/if}
      {#if problem}<span role="alert">{problem}</span>{/if}
    {/snippet}
  </BookView>
{:catch error}
  <Unopened what="game" {error} />
{/await}
