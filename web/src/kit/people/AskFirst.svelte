<!-- A button for something that cannot be taken back. It says what will happen, and asks. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { HTMLButtonAttributes } from "svelte/elements";

  interface Props extends HTMLButtonAttributes {
    question: string;
    /** The words of the button that agrees. */
    yes: string;
    onyes: () => void;
    children: Snippet;
  }

  const { question, yes, onyes, children, ...rest }: Props = $props();

  let isAsking = $state(false);

  function agree(): void {
    isAsking = false;
    onyes();
  }
</script>

<button {...rest} aria-expanded={isAsking} onclick={() => (isAsking = !isAsking)}>
  {@render children()}
</button>
{#if isAsking}
  <div class="panel" role="group" aria-label={question}>
    <p>{question}</p>
    <button class="button" onclick={() => (isAsking = false)} {@attach (it) => it.focus()}>
      Leave it
    </button>
    <button class="button" onclick={agree}>{yes}</button>
  </div>
{/if}

<style>
  div {
    display: flex;
    flex: 1 0 100%;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4rem;
    order: 1;
    box-sizing: border-box;
    max-width: 100%;
    padding: 0.5rem;
    border-color: var(--gold-deep);
  }

  p {
    flex: 1 0 100%;
  }
</style>
