<script lang="ts">
  import type { DraftEditor } from "./draftEditor.svelte";
  import Field from "./Field.svelte";
  import { isAdjustable, paramField } from "./fields";
  import { getIn, keysIn } from "./values";

  const { draft }: { draft: DraftEditor } = $props();

  const isOffered = (id: string): boolean => !!getIn(draft.model, ["params", id, "at_start"]);
  const fields = $derived(
    keysIn(draft.model, ["params"])
      .toSorted((a, b) => Number(isOffered(a)) - Number(isOffered(b)))
      .map((id) => paramField(draft.typed, id))
      .filter(({ path }) => isAdjustable(draft.typed.get(path))),
  );
</script>

<Field
  label="The game's name"
  isText
  value={draft.typed.get(["name"]) ?? ""}
  onchange={(name) => draft.set(["name"], name)}
/>
<div>
  {#each fields as { path, ...field } (path[1])}
    <Field {...field} value={draft.typed.get(path)} onchange={(value) => draft.set(path, value)} />
  {/each}
</div>
