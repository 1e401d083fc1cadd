<!-- All that lies over the floor: paths, figures, coming blows, the drawn modifier and rising numbers. -->
<script lang="ts">
  import Card from "../kit/Card.svelte";
  import Emblem from "../kit/Emblem.svelte";
  import Float from "../kit/Float.svelte";
  import { span } from "../kit/format";
  import { useDelve } from "./delve.svelte";
  import { centre, over } from "./hexes";
  import Medallion from "./Medallion.svelte";
  import { touch } from "./scenery/layout";
  import Token from "./Token.svelte";
  import type { Hex } from "./wire";
  import { blowsOf } from "./words";

  const delve = useDelve();
  const { plan, animator } = delve;

  const path = $derived(plan.preview?.path ?? []);

  /** Where a figure would be after the move on show. */
  function hexOf(id: string | null | undefined): Hex | undefined {
    return (id === delve.board.turn?.hero && path.at(-1)) || delve.figure(id)?.hex;
  }

  const walks = $derived(
    [
      ...plan.forecast.map(({ monster, path, chance }) => ({
        id: monster,
        path,
        isSure: chance === 1,
      })),
      { id: delve.board.turn?.hero, path, isSure: true },
    ].filter(({ path }) => path.length > 1),
  );

  const blows = $derived(
    plan.forecast.flatMap((intent) =>
      blowsOf(delve, intent).flatMap((blow) => {
        const [from, to] = [intent.path.at(-1) ?? hexOf(intent.monster), hexOf(blow.figure)];
        return from && to ? [{ ...blow, ...arrow(from, to) }] : [];
      }),
    ),
  );

  /** It runs from rim to rim, so that it shows even between neighbours. */
  function arrow(from: Hex, to: Hex): { transform: string; length: number; tag: string } {
    const [start, end] = [centre(from), centre(to)];
    const [across, down] = [end.x - start.x, end.y - start.y];
    const [length, angle] = [Math.hypot(across, down), Math.atan2(down, across)];
    // Between neighbours it stands to the upper side of the arrow, where it hides neither of them.
    const aside = touch(from, to) ? (across > 0 ? -0.45 : 0.45) / length : 0;
    return {
      transform: `translate(${start.x} ${start.y}) rotate(${(angle * 180) / Math.PI})`,
      length,
      tag: `${start.x + across / 2 - down * aside}em ${start.y + down / 2 + across * aside}em`,
    };
  }

  function points(hexes: Hex[]): string {
    return hexes
      .map(centre)
      .map(({ x, y }) => `${x},${y}`)
      .join(" ");
  }

  const shot = $derived.by(() => {
    const [from, to] = [hexOf(animator.blow?.by), hexOf(animator.blow?.target)];
    return from && to && !touch(from, to) ? { from: over(from), to: over(to) } : undefined;
  });
  const drawnAt = $derived(hexOf(animator.actor));
</script>

<div class="overlay" aria-hidden="true">
  <svg viewBox="0 0 1 1">
    {#each walks as { id, path, isSure } (id)}
      <polyline class={{ walk: !delve.figure(id)?.seat, unsure: !isSure }} points={points(path)} />
    {/each}
  </svg>
  {#each walks as { id, path } (id)}
    {const figure = $derived(delve.figure(id))}
    <div class="at" style:translate={over(path.at(-1) ?? "")}>
      <span class="ghost">
        <Medallion
          emblem={figure?.label.emblem ?? null}
          seat={figure?.seat ?? null}
          isFoe={figure?.isFoe}
        />
      </span>
    </div>
  {/each}
  {#each delve.figures as figure (figure.id)}<Token {figure} />{/each}
  <svg viewBox="0 0 1 1">
    {#each blows as { transform, length, chance }, nth (nth)}
      <path
        class={["blow", { unsure: chance < 1 }]}
        {transform}
        d="M.26-.035H{length - 0.52}v-.085l.2.12l-.2.12v-.085H.26z"
      />
    {/each}
  </svg>
  {#each blows as { tag, least, most, chance }, nth (nth)}
    <div class="at" style:translate={tag}>
      <span class="tag">
        <Emblem name="broadsword" />{span(least, most)}{chance < 1 ? "?" : ""}
      </span>
    </div>
  {/each}
  {#key animator.blow}
    {#if shot}<div class="at shot" style:--from={shot.from} style:--to={shot.to}></div>{/if}
  {/key}
  {#key animator.modifier}
    {#if animator.modifier && drawnAt}
      <div class="at" style:translate={over(drawnAt)}>
        <span class="modifier">
          <Card flips><strong>{delve.card(animator.modifier.card).name}</strong></Card>
        </span>
      </div>
    {/if}
  {/key}
  {#each animator.floats.shown as float (float)}
    <div class="at" style:translate={over(float.at)}>
      <Float text={float.text} tone={float.tone} />
    </div>
  {/each}
</div>

<style>
  .overlay,
  .overlay > svg {
    position: absolute;
    width: 1em;
    height: 1em;
    overflow: visible;
    pointer-events: none;
  }

  polyline {
    fill: none;
    stroke: #ffdc7a;
    stroke-width: 0.06;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .walk {
    stroke: #ffb59e;
    stroke-dasharray: 0.01 0.14;
  }

  .blow {
    fill: #ff4d2e;
    stroke: #2a0803;
    stroke-width: 0.025;
    stroke-linejoin: round;
  }

  .unsure {
    opacity: 0.6;
  }

  .at {
    position: absolute;
    display: grid;
    place-content: center;
    width: 0;
    height: 0;
  }

  .ghost {
    font-size: 0.58em;
    opacity: 0.55;
  }

  .tag {
    display: flex;
    align-items: center;
    padding: 0 0.25em 0 0.1em;
    border: 1px solid #2a0803;
    border-radius: 0.3em;
    color: #fff;
    background: #b3301e;
    font-size: max(0.19em, 11px);
    font-weight: 700;
    line-height: 1.15;
    white-space: nowrap;
  }

  .shot {
    border-radius: 50%;
    box-shadow:
      0 0 0 0.07em #fff1c9,
      0 0 0.2em 0.15em #ff8a2a;
    opacity: 0;
    animation: fly calc(2 * var(--beat)) ease-in;
  }

  .modifier {
    font-size: 0.24em;
    translate: 0 -3.1em;
  }

  @keyframes fly {
    from {
      opacity: 1;
      translate: var(--from);
    }

    to {
      opacity: 1;
      translate: var(--to);
    }
  }
</style>
