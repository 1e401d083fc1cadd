<!-- A link to pass on: as a code to scan, and as text to copy. -->
<script lang="ts">
  import { encode } from "uqr";

  const { name, link }: { name: string; link: string } = $props();

  const code = $derived(encode(link, { border: 3 }));
  const squares = $derived(
    code.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))),
  );
  let box = $state<HTMLInputElement>();
  let copied = $state("");

  /** A page that came over plain HTTP has no `navigator.clipboard`. */
  async function copy(): Promise<void> {
    box?.select();
    const byCommand = (): boolean => document.execCommand("copy");
    const done = isSecureContext
      ? await navigator.clipboard.writeText(link).then(() => true, byCommand)
      : byCommand();
    copied = done ? link : "";
  }
</script>

<div class="link">
  <svg
    viewBox="0 0 {code.size} {code.size}"
    role="img"
    aria-label="{name}, as a QR code"
    shape-rendering="crispEdges"
  >
    <path d={squares.join("")} />
  </svg>
  <div>
    <label>
      {name}
      <input class="field" readonly value={link} bind:this={box} onfocus={() => box?.select()} />
    </label>
    <button class="button" onclick={copy}>{copied === link ? "Copied" : "Copy"}</button>
  </div>
</div>

<style>
  .link {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.8rem;
  }

  svg {
    width: 10rem;
    background: #fff;
  }

  .link div {
    display: grid;
    flex: 1 1 10rem;
    gap: 0.4rem;
  }
</style>
