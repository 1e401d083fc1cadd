<!-- The heroes that are still free, each with its numbers and its kit. -->
<script lang="ts">
  import Emblem from "../kit/Emblem.svelte";
  import { inspectOnPress } from "../kit/inspection.svelte";
  import DieFace from "./DieFace.svelte";
  import { useLethe } from "./lethe.svelte";
  import { cardDetails } from "./details";

  const lethe = useLethe();
  const { box, controls } = lethe;

  const heroes = box.game.figures.filter(({ id }) => box.catalog.figures[id]?.side === "hero");
</script>

<ul class="heroes" aria-label="Heroes">
  {#each heroes as { id, name, emblem, about, rules } (id)}
    {const info = $derived(box.catalog.figures[id])}
    {const seat = $derived(lethe.figures.find(({ kind }) => kind === id)?.seat)}
    <li class="panel">
      <button
        class="hero"
        data-spot={id}
        aria-disabled={!!seat}
        onclick={() => seat || controls.take(`hero:${id}`)}
      >
        <span class="portrait"><Emblem name={emblem ?? "person"} /></span>
        <span class="name">{name}</span>
        <strong>{info?.levels[0]}</strong>
        <span class="about soft">{about} {rules.join(" ")}</span>
        <span class={["button", { primary: !seat && controls.step === "hero" }]}>
          {seat ? lethe.session.room.playerOf(seat) : "Choose"}
        </span>
      </button>
      <ul class="kit">
        {#each info?.kit ?? [] as kit (kit)}
          {const card = box.card(kit)}
          {const read = () => cardDetails(box, kit)}
          <li>
            <button {@attach inspectOnPress(read)}>
              <span class="die"><DieFace {card} /></span>
              <span class="text">
                <strong>{card.name}</strong> <span class="soft">{card.lines[0]}</span>
              </span>
            </button>
          </li>
        {/each}
      </ul>
    </li>
  {/each}
</ul>

<style>
  .heroes {
    display: grid;
    grid-auto-rows: max-content;
    grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr));
    align-content: safe center;
    gap: 0.7rem;
    height: 100%;
    padding: 4px;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }

  .hero {
    display: grid;
    grid-template-rows: auto auto 2.6rem 5.2rem auto;
    justify-items: center;
    gap: 0.25rem;
    width: 100%;
    padding: 1rem 0.7rem 0.7rem;
    border-radius: inherit;
    background: radial-gradient(circle at 50% 18%, #2d6470, transparent 55%);
    text-align: center;
  }

  .portrait {
    color: #f0deae;
    font-size: 6.5rem;
    filter: drop-shadow(0 0.05em 0.05em #000);
  }

  [aria-disabled="true"] .portrait {
    opacity: 0.35;
  }

  .name {
    font-family: var(--display);
    font-size: 1.4rem;
  }

  .button {
    width: 100%;
  }

  .kit {
    padding: 0 0.5rem 0.5rem;
  }

  .kit button {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    width: 100%;
    min-height: 4.1rem;
    border-top: 1px solid var(--line);
    font-size: 0.88rem;
    line-height: 1.05;
    cursor: help;
  }

  .text strong {
    display: block;
  }

  .die {
    font-size: 2.1rem;
  }

  :global(.narrow) .hero {
    grid-template:
      "portrait name button"
      "portrait stats button"
      "about about about"
      / auto 1fr auto;
    justify-items: start;
    gap: 0 0.5rem;
    padding: 0.4rem 0.5rem 0;
    background: none;
    font-size: 0.9rem;
    line-height: 1.1;
    text-align: left;
  }

  :global(.narrow) .portrait {
    grid-area: portrait;
    font-size: 2.8rem;
  }

  :global(.narrow) .about {
    grid-area: about;
  }

  :global(.narrow) .button {
    grid-area: button;
  }

  :global(.narrow) .kit {
    display: flex;
    padding-bottom: 0.2rem;
  }

  :global(.narrow) .kit li {
    flex: 1 1 auto;
    padding-right: 0.3rem;
  }

  :global(.narrow) .kit button {
    gap: 0.2rem;
    min-height: 44px;
    border: 0;
    font-size: 0.75rem;
    overflow-wrap: normal;
  }

  :global(.narrow) .die {
    font-size: 1.4rem;
  }

  :global(.narrow) .kit .soft {
    display: none;
  }
</style>
