<!-- The name, flavour text, emblem and picture of a component, or of the game itself. -->
<script lang="ts">
  import EmblemPicker from "../EmblemPicker.svelte";
  import type { Path } from "../values";
  import Field from "./Field.svelte";
  import { nameOf } from "./labels";
  import { getMenus } from "./menus";
  import PictureDrop from "./PictureDrop.svelte";
  import Row from "./Row.svelte";

  const { path }: { path: Path } = $props();

  const { draft } = getMenus();
  const at = (key: string): Path => [...path, key];
  let picking = $state(false);
  let drop = $state<{ take: typeof take }>();

  export async function take(file: File | undefined): Promise<void> {
    await drop?.take(file);
  }
</script>

<Row label="Name">
  <Field
    label="Name"
    isText
    value={draft.get(at("name")) ?? nameOf(draft.model, path)}
    onchange={(it) => draft.set(at("name"), it)}
  />
</Row>
<Row label="Flavour text">
  <Field
    label="Flavour text"
    isText
    value={draft.get(at("flavour"))}
    onchange={(it) => draft.set(at("flavour"), it)}
    onclear={() => draft.remove(at("flavour"))}
  />
</Row>
<Row label="Emblem">
  <button class="button" onclick={() => (picking = true)}>Choose an emblem</button>
</Row>
<PictureDrop
  label={path.length > 0 ? "Picture" : "Picture for the box"}
  path={at("picture")}
  bind:this={drop}
/>

{#if picking}
  <EmblemPicker
    onclose={() => (picking = false)}
    onpick={(name) => {
      draft.set(at("emblem"), name);
      picking = false;
    }}
  />
{/if}
