<!-- A group of components, each drawn as it is made. -->
<script lang="ts">
  import type { ComponentGroup, GameInfo } from "../api/wire";
  import Flavour from "../kit/Flavour.svelte";
  import CardFace from "./CardFace.svelte";
  import DieStrip from "./DieStrip.svelte";
  import MapDrawing from "./MapDrawing.svelte";
  import MapKey from "./MapKey.svelte";
  import Ours from "./Ours.svelte";
  import Token from "./Token.svelte";

  const { game, group }: { game: GameInfo; group: ComponentGroup } = $props();
</script>

<ul class={group.make}>
  {#each group.items as item, nth (nth)}
    {const times = $derived(item.count > 1 ? `×${item.count}` : "")}
    <li>
      {#if group.make === "cards"}
        <CardFace {game} {item} />
        <p class="soft">
          {[times, item.dice > 0 && `${item.dice} ${item.dice > 1 ? "dice" : "die"}`]
            .filter((it) => it)
            .join(" · ")}
          <Ours ours={item.ours} />
        </p>
      {:else}
        {#if group.make === "tokens"}<span class="token"><Token {item} /></span>{/if}
        <p>
          <strong>{item.name}</strong>
          <span class="soft">{times} {item.subtitle}</span>
          <Ours ours={item.ours} /><br />
          {[item.about, ...item.lines].join(" ")}
          <Flavour text={item.flavour} />
        </p>
        {#if group.make === "dice"}<span class="die"><DieStrip {item} /></span>{/if}
        {#if item.map}<div class="map">
            <MapDrawing map={item.map} name={item.name} picture={item.emblem} /><MapKey
              map={item.map}
            />
          </div>{/if}
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 0.8em;
  }

  li {
    break-inside: avoid;
  }

  .cards {
    --card: min(76px, 17.6vw);
    grid-template-columns: repeat(auto-fill, calc(2.5 * var(--card)));
    gap: 1em 0.6em;
  }

  .cards p {
    margin-top: 0.2em;
    text-align: center;
  }

  .tokens {
    grid-template-columns: repeat(auto-fill, minmax(min(17em, 100%), 1fr));
  }

  .tokens li {
    display: flex;
    align-items: start;
    gap: 0.6em;
  }

  .token,
  .die {
    font-size: 2.8em;
  }

  .map {
    max-width: 40em;
    margin-top: 0.5em;
  }
</style>
