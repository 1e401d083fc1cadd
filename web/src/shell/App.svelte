<script lang="ts">
  import Inspector from "../kit/Inspector.svelte";
  import { guardPresses } from "../kit/presses";
  import { route } from "../kit/route.svelte";
  import { settings } from "../kit/settings.svelte";
  import FrontPage from "./FrontPage.svelte";
  import JoinPage from "./JoinPage.svelte";
  import KeyPage from "./KeyPage.svelte";
  import PairPage from "./PairPage.svelte";
  import TablePage from "./TablePage.svelte";
  import Unopened from "./Unopened.svelte";

  const page = $derived(route.parts[0]);
  const id = $derived(route.parts[1] ?? "");

  $effect.pre(guardPresses);
  $effect(() => {
    document.documentElement.style.setProperty("--pace", String(settings.pace));
  });
</script>

<svelte:window onhashchange={() => route.follow()} />

{#key `${page}/${id}`}
  {#if page === "table"}
    <TablePage {id} />
  {:else if page === "host"}
    <KeyPage key={id} />
  {:else if page === "seat"}
    {#key route.parts[2]}<KeyPage key={route.parts[2] ?? ""} table={id} />{/key}
  {:else if page === "join"}
    <JoinPage key={id} />
  {:else if page === "rules" || page === "table-rules"}
    {#await import("./RulesPage.svelte") then { default: RulesPage }}
      <RulesPage {id} isTable={page === "table-rules"} />
    {:catch error}
      <Unopened what="page" {error} />
    {/await}
  {:else if page === "edit"}
    {#await import("./EditorPage.svelte") then { default: EditorPage }}
      <EditorPage {id} />
    {:catch error}
      <Unopened what="page" {error} />
    {/await}
  {:else if page === "pair"}
    {#key route.parts[2]}<PairPage report={Number(id)} game={Number(route.parts[2])} />{/key}
  {:else if page === "lab"}
    {#await import("./LabPage.svelte") then { default: LabPage }}
      <LabPage {id} />
    {:catch error}
      <Unopened what="page" {error} />
    {/await}
  {:else}
    <FrontPage />
  {/if}
{/key}

<Inspector />
