<!-- A scenario's floor, walls and furnishings. It reaches far past the map, to fill any frame. -->
<script lang="ts">
  import { isPicture, outline, pictureAddress } from "../../kit/emblems.svelte";
  import { centre } from "../hexes";
  import type { Hex, ScenarioInfo } from "../wire";
  import { area, bounds, lights, luck, pillars, throne } from "./layout";
  import Textures from "./Textures.svelte";

  const { scenario }: { scenario: ScenarioInfo } = $props();

  const LIGHTS = { hall: "torch", library: "candles", throne_room: "fire-bowl" };

  const { scenery } = $derived(scenario);
  const box = $derived(bounds(scenario));
  const columns = $derived(scenery === "library" ? [] : pillars(scenario));
  const floor = $derived(area([...scenario.floor, ...columns]));
  const seat = $derived(throne(scenario));

  function at(hex: Hex): string {
    return `translate(${centre(hex).x} ${centre(hex).y})`;
  }
</script>

<svg viewBox="0 0 1 1" aria-hidden="true">
  <defs>
    <Textures {scenery} />
    <clipPath id="delve-room"><path d={floor} /></clipPath>
  </defs>
  <rect x="-20" y="-20" width="60" height="60" fill="url(#delve-wall)" />
  <rect class="far" x="-20" y="-20" width="60" height="60" />
  <path class="near" d={area(scenario.walls)} fill="url(#delve-wall)" />
  <path class={["kerb", scenery]} d={floor} />
  <path d={floor} fill="url(#delve-floor)" />
  <g clip-path="url(#delve-room)">
    {#if seat}
      {const { x, y } = $derived(centre(seat))}
      <rect class="carpet" x={box.x} y={y - 0.72} width={x - box.x} height="1.44" />
      <circle class="dais" cx={x} cy={y} r="1.35" />
    {/if}
    {#each scenario.floor as hex (hex)}
      <g transform="{at(hex)} rotate({luck(hex, 1) * 360})">
        {#if luck(hex) > 0.8 && scenery === "library"}
          <path class="paper" d="M.08 .05h.17v.22h-.17zM-.3-.2l.16-.05l.06.2l-.16.05z" />
        {:else if luck(hex) > 0.82}
          <path class="crack" d="M-.4-.1l.2.1l.1-.08l.17.16l.12-.02l.14.13M.07 .08l-.03.2" />
        {:else if luck(hex) < 0.22}
          <ellipse rx="0.6" ry="0.36" fill="url(#delve-ash)" />
        {/if}
      </g>
    {/each}
    <path
      class="shade"
      d={area(scenario.walls.filter((wall) => !columns.includes(wall)))}
      transform="translate(.04 .14)"
    />
    {#if isPicture(scenario.emblem)}
      <image
        href={pictureAddress(scenario.emblem)}
        opacity="0.6"
        x={box.x}
        y={box.y}
        width={box.width}
        height={box.height}
        preserveAspectRatio="xMidYMid slice"
      />
    {/if}
  </g>
  {#each columns as hex (hex)}
    <g class={["column", scenery]} transform={at(hex)}>
      <circle class="shade" cx="0.05" cy="0.12" r="0.42" />
      <circle r="0.41" />
      <circle class="flutes" r="0.31" />
    </g>
  {/each}
  {#each lights(scenario) as hex (hex)}
    <g transform={at(hex)}>
      <circle r="2.1" fill="url(#delve-light)" />
      <path
        class="light"
        d={outline(LIGHTS[scenery])}
        transform="translate(-.22 -.24) scale(.00086)"
      />
    </g>
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    width: 1em;
    height: 1em;
    overflow: visible;
    pointer-events: none;
  }

  .far {
    fill: rgb(8 6 6 / 68%);
  }

  .kerb {
    stroke: #6b4a38;
    stroke-width: 0.09;
    stroke-linejoin: round;
  }

  .kerb.library {
    stroke: #2a1a0c;
  }

  .kerb.throne_room {
    stroke: #8a6a2c;
  }

  .shade {
    fill: rgb(0 0 0 / 38%);
  }

  .carpet {
    fill: #5e1618;
    stroke: #b08a3a;
    stroke-width: 0.04;
  }

  .dais {
    fill: #2b2328;
    stroke: #b08a3a;
    stroke-width: 0.05;
  }

  .paper {
    fill: #cdbd9a;
    opacity: 0.4;
  }

  .crack {
    fill: none;
    stroke: #e8641f;
    stroke-width: 0.02;
    stroke-linejoin: round;
    opacity: 0.6;
  }

  .column {
    fill: #3b2a24;
  }

  .column.throne_room {
    fill: #1f1a20;
  }

  .flutes {
    stroke: #8a7258;
    stroke-width: 0.07;
    stroke-dasharray: 0.07 0.052;
  }

  .light {
    fill: #ffd58a;
    stroke: #1a0d05;
    stroke-width: 40;
    paint-order: stroke;
  }
</style>
