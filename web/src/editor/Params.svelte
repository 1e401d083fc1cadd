<script lang="ts">
  import type { Drafting } from "./drafting.svelte";
  import Field from "./Field.svelte";
  import { isAdjustable, paramField } from "./fields";
  import { getIn, keysIn } from "./values";

  const { drafting }: { drafting: Drafting } = $props();

  const isOffered = (id: string): boolean => !!getIn(drafting.model, ["params", id, "at_start"]);
  const fields = $derived(
    keysIn(drafting.model, ["params"])
      .toSorted((a, b) => Number(isOffered(a)) - Number(isOffered(b)))
      .map((id) => paramField(drafting.typed, id))
      .filter(({ path }) => isAdjustable(drafting.typed.get(path))),
  );
</script>

<Field
  label="The game's name"
  isText
  value={drafting.typed.get(["name"]) ?? ""}
  onchange={(name) => drafting.set(["name"], name)}
/>
<div>
  {#each fields as { path, ...field } (path[1])}
    <Field
      {...field}
      value={drafting.typed.get(path)}
      onchange={(value) => drafting.set(path, value)}
    />
  {/each}
</div>
