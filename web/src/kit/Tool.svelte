<!-- A control of the top bar. On a narrow screen its name moves under its emblem. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from "svelte/elements";
  import Emblem from "./Emblem.svelte";

  interface Props extends HTMLButtonAttributes {
    emblem: string;
    name: string;
    short?: string;
  }

  const { emblem, name, short = name, ...rest }: Props = $props();
</script>

<button class="button quiet" aria-label={name} {...rest}>
  <span class="emblem"><Emblem name={emblem} /></span>
  <span class="wide">{name}</span>
  <span class="narrow">{short}</span>
</button>

<style>
  button {
    font-weight: 400;
    outline-offset: -3px;
  }

  button[aria-pressed="false"] :is(.wide, .narrow) {
    text-decoration: line-through;
  }

  .emblem {
    font-size: 1.15rem;
  }

  .narrow {
    display: none;
  }

  @media (max-width: 1600px) {
    :global(.shared) > button {
      padding: 0 0.45rem;
    }

    :global(.shared) > button .wide {
      display: none;
    }

    :global(.shared) > button .narrow {
      display: inline;
    }
  }

  @media (max-width: 1270px) {
    :global(.shared) > button,
    button {
      flex-direction: column;
      gap: 0.1rem;
      padding: 0 min(0.5rem, 0.7vw - 3px);
      font-size: max(0.72rem, 11.5px);
    }

    .wide {
      display: none;
    }

    .narrow {
      display: inline;
    }
  }
</style>
