<!-- Anything on the table: it shows whether it can be chosen, and is read if it cannot. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { HTMLButtonAttributes } from "svelte/elements";
  import { input, pointing } from "../kit/input.svelte";
  import { type Details, inspect, inspection } from "../kit/inspection.svelte";
  import { useScene } from "./scene.svelte";
  import type { Thing } from "./spots";

  interface Props extends Omit<HTMLButtonAttributes, "children"> {
    thing: Thing;
    read: () => Details;
    /** It has been picked, as one of several. */
    isTaken?: boolean;
    children?: Snippet;
  }

  const { thing, read, isTaken = false, children, ...rest }: Props = $props();

  const scene = useScene();
  const standing = $derived(
    scene.isCovered ? "idle" : isTaken ? "picked" : scene.plan.standing(thing),
  );

  function press({ currentTarget: anchor }: { currentTarget: HTMLElement }): void {
    if (!scene.isCovered && !isTaken && scene.plan.press(thing)) return;
    inspection.open = { read, anchor, isAskedFor: input.by !== "keyboard" };
  }
</script>

<button
  aria-label={thing.name}
  data-spot={thing.spot}
  {...rest}
  class={["thing", standing, rest.class]}
  aria-pressed={standing === "idle" ? undefined : standing === "picked"}
  tabindex={standing === "idle" ? (rest.tabindex ?? -1) : 0}
  onclick={press}
  {...pointing((isOn) => scene.plan.point(thing, isOn))}
  {@attach inspect(read)}
>
  {@render children?.()}
</button>

<style>
  .idle {
    cursor: default;
  }

  .open {
    box-shadow:
      0 0 0 2px var(--gold),
      0 0 0.7rem 2px rgb(227 189 109 / 55%);
  }

  .picked {
    box-shadow:
      0 0 0 3px #fff,
      0 0 1rem 4px var(--gold);
  }
</style>
