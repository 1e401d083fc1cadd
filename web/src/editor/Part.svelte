<!-- One component: how it will look, and the form that changes it. -->
<script lang="ts">
  import CardFace from "../rules/CardFace.svelte";
  import Group from "../rules/Group.svelte";
  import Entries from "./forms/Entries.svelte";
  import { LOOKS } from "./forms/keys";
  import Looks from "./forms/Looks.svelte";
  import { getMenus } from "./forms/menus";
  import Painter from "./Painter.svelte";
  import type { Shelved } from "./shelves";

  const { entry }: { entry: Shelved } = $props();

  const menus = getMenus();
  const { draft } = menus;
  const { item, group, section, id } = $derived(entry);
  const path = $derived([section, id]);
  const game = $derived(draft.saved.book?.game);
  const map = $derived(draft.get([...path, "map"]));
  let looks = $state<{ take: (file: File | undefined) => Promise<void> }>();

  function drop(event: DragEvent): void {
    event.preventDefault();
    void looks?.take(event.dataTransfer?.files[0]);
  }
</script>

<div class="part" role="presentation" ondragover={(event) => event.preventDefault()} ondrop={drop}>
  {#if item?.map && typeof map === "string"}
    <Painter {map} printed={item.map} onpaint={(painted) => draft.set([...path, "map"], painted)} />
  {/if}
  <div class="head">
    {#if game && item && group && !item.map}
      <div class={["preview", group.make]} role="group" aria-label="As it will look">
        {#if group.make === "cards"}<CardFace {game} {item} />
        {:else}<Group {game} group={{ ...group, items: [item] }} />{/if}
        {#if draft.errors > 0}<p class="soft">As it was before the errors.</p>{/if}
      </div>
    {/if}
    <div class="looks"><Looks {path} bind:this={looks} /></div>
  </div>
  <Entries {path} offered={menus.openKeys(path, item?.id)} except={LOOKS} />
</div>

<style>
  .part,
  .looks {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.3rem;
  }

  .head {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.8rem;
  }

  .looks {
    flex: 1 1 19rem;
  }

  .preview {
    flex: 1 0 100%;
  }

  .cards {
    --card: 4.6rem;
    flex: 0 0 11.5rem;
  }
</style>
