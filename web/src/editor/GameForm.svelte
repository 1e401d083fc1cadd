<!-- The game's own name and look, and its parameters. -->
<script lang="ts">
  import Looks from "./forms/Looks.svelte";
  import { getMenus } from "./forms/menus";
  import Param from "./forms/Param.svelte";
  import PictureDrop from "./forms/PictureDrop.svelte";
  import Value from "./forms/Value.svelte";
  import { keysIn } from "./values";

  const menus = getMenus();
  const { draft } = menus;

  const isOffered = (id: string): number => Number(!!draft.get(["params", id, "at_start"]));
  const ids = $derived(
    keysIn(draft.model, ["params"]).toSorted((a, b) => isOffered(a) - isOffered(b)),
  );
</script>

<div>
  <Looks path={[]} />
  {#each ["scenery", "board"].filter((it) => menus.keysAt([]).includes(it)) as key (key)}
    <PictureDrop label="Picture under the map" path={[key, "picture"]} />
  {/each}
  <Value label="Summary" path={["summary"]} />
  <h2 class="heading">Parameters</h2>
  {#each ids as id (id)}<Param {id} />{/each}
</div>

<style>
  div {
    display: grid;
    gap: 0.3rem;
    width: min(100%, 44rem);
    margin: 0 auto;
  }

  h2 {
    margin-top: 1rem;
  }
</style>
