<script lang="ts">
  import { api } from "../api/client";
  import Editor from "../editor/Editor.svelte";
  import Unopened from "./Unopened.svelte";

  const { id }: { id: string } = $props();
</script>

{#await api.draft(id) then first}
  <Editor {first} />
{:catch error}
  <Unopened what="copy" {error} />
{/await}
