<!-- Where a picture is dropped or picked. One that is larger than print needs is scaled down first. -->
<script lang="ts">
  import { api, explain } from "../../api/client";
  import Emblem from "../../kit/Emblem.svelte";
  import { isPicture } from "../../kit/emblems.svelte";
  import type { Path } from "../values";
  import { getMenus } from "./menus";
  import Row from "./Row.svelte";

  const { path, label }: { path: Path; label: string } = $props();

  const LONGEST = 2048;

  const { draft } = getMenus();
  const picture = $derived(draft.get(path));
  let picker = $state<HTMLInputElement>();
  let problem = $state("");

  /** What cannot be read here is sent as it is, for the server to say what is wrong with it. */
  async function scaled(file: File): Promise<Blob> {
    const image = await createImageBitmap(file).catch(() => undefined);
    const scale = image ? LONGEST / Math.max(image.width, image.height) : 1;
    if (!image || scale >= 1) return file;
    const [width = 1, height = 1] = [image.width, image.height].map((it) => Math.ceil(it * scale));
    const canvas = new OffscreenCanvas(width, height);
    canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
    return canvas.convertToBlob({
      type: file.type === "image/jpeg" ? file.type : "image/webp",
      quality: 0.9,
    });
  }

  export async function take(file: File | undefined): Promise<void> {
    if (!file) return;
    const at = path;
    try {
      draft.set(at, await api.keepPicture(file.name, await scaled(file)));
      problem = "";
    } catch (error) {
      problem = `${file.name} will not do. ${explain(error)}`;
    }
    if (picker) picker.value = "";
  }

  function drop(event: DragEvent): void {
    event.preventDefault();
    event.stopPropagation();
    void take(event.dataTransfer?.files[0]);
  }
</script>

<Row {label} onremove={picture ? () => draft.remove(path) : undefined}>
  <button
    class="button"
    ondragover={(event) => event.preventDefault()}
    ondrop={drop}
    onclick={() => picker?.click()}
  >
    {#if isPicture(picture)}<span><Emblem name={picture} /></span>{/if}
    Drop or pick a file
  </button>
  <input
    type="file"
    hidden
    aria-label={label}
    accept="image/png,image/jpeg,image/webp"
    bind:this={picker}
    onchange={({ currentTarget }) => take(currentTarget.files?.[0])}
  />
</Row>
{#if problem}<p role="alert">{problem}</p>{/if}

<style>
  .button {
    border-style: dashed;
    font-weight: 400;
  }

  span {
    font-size: 2rem;
  }

  p {
    color: var(--danger);
  }
</style>
