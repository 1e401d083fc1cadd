<!-- The value of one parameter. -->
<script lang="ts">
  import { isRecord, type Values } from "../values";
  import Field from "./Field.svelte";
  import { nameOf } from "./labels";
  import Menu from "./Menu.svelte";
  import { getMenus } from "./menus";
  import Row from "./Row.svelte";

  /** `isShared` where it stands beneath one of the values that use it. */
  const { id, isShared = false }: { id: string; isShared?: boolean } = $props();

  const { draft } = getMenus();
  const declared = $derived(draft.get(["params", id]));
  const path = $derived(isRecord(declared) ? ["params", id, "value"] : ["params", id]);
  const { about, min, options }: Values = $derived(isRecord(declared) ? declared : {});
  const label = $derived(nameOf(draft.model, ["params", id]));
  const value = $derived(draft.get(path));
</script>

{#if typeof value !== "object"}
  <Row {label} about={isShared ? "A parameter of the whole game" : (about as string | undefined)}>
    {#if typeof value === "boolean"}
      <input
        type="checkbox"
        aria-label={label}
        checked={value}
        onchange={() => draft.set(path, !value)}
      />
    {:else if Array.isArray(options)}
      <Menu
        {label}
        {value}
        options={options.map((text, nth) => ({
          value: String(Number(min ?? 0) + nth),
          text: String(text),
        }))}
        onpick={(it) => draft.set(path, Number(it))}
      />
    {:else}
      <Field
        {label}
        {value}
        isWhole={typeof value === "number"}
        onchange={(it) => draft.set(path, it)}
      />
    {/if}
  </Row>
{/if}
