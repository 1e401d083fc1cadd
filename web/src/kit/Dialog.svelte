<!-- A modal dialog. It is open for as long as it is on the page. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Emblem from "./Emblem.svelte";

  interface Props {
    title: string;
    emblem?: string;
    isWide?: boolean;
    onclose: () => void;
    children: Snippet;
    actions: Snippet;
  }

  const { title, emblem, isWide, onclose, children, actions }: Props = $props();
  const titleId = $props.id();

  function open(dialog: HTMLDialogElement): () => void {
    dialog.showModal();
    // The dialog itself takes the focus, so that a key still held down presses nothing in it.
    dialog.focus();
    return () => dialog.close();
  }
</script>

<dialog
  class={["panel", { wide: isWide }]}
  tabindex="-1"
  aria-labelledby={titleId}
  {onclose}
  {@attach open}
>
  {#if emblem}<span class="emblem"><Emblem name={emblem} /></span>{/if}
  <h2 id={titleId}>{title}</h2>
  {@render children()}
  <div class="actions">{@render actions()}</div>
</dialog>

<style>
  dialog[open] {
    display: grid;
    gap: 1rem;
    width: min(36rem, 100vw - 1.5rem);
    max-width: none;
    /* WebKit would otherwise stretch the rows, and the dialog with them, to fill the screen. */
    align-content: start;
    padding: 1.6rem;
    border-color: var(--gold-deep);
    outline: none;
    color: inherit;
    box-shadow: 0 1rem 4rem #000;
    overflow-wrap: anywhere;
    animation: rise calc(3 * var(--beat)) ease-out;
  }

  dialog.wide {
    gap: 0.6rem;
    width: min(54rem, 100vw - 1.5rem);
    padding: 1rem;
  }

  dialog::backdrop {
    background: rgb(8 5 3 / 66%);
  }

  .emblem {
    justify-self: center;
    margin-bottom: -0.6rem;
    color: var(--gold);
    font-size: 5rem;
  }

  h2 {
    color: var(--gold);
    font-size: 1.9rem;
    text-align: center;
  }

  .actions {
    position: sticky;
    bottom: 0;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.5rem;
    background: var(--panel);
    box-shadow: 0 0.4rem 0 0.8rem var(--panel);
  }

  @media (max-height: 700px), (max-width: 600px) {
    dialog[open] {
      gap: 0.6rem;
      padding: 1rem;
    }

    .emblem {
      margin-bottom: -0.4rem;
      font-size: 3rem;
    }

    h2 {
      font-size: 1.5rem;
    }
  }

  @media (max-height: 500px) {
    dialog[open] {
      width: min(44rem, 100vw - 1.5rem - env(safe-area-inset-left) - env(safe-area-inset-right));
      max-height: calc(100dvh - 0.8rem);
    }

    .emblem {
      display: none;
    }
  }

  @keyframes rise {
    from {
      transform: translateY(1rem);
    }
  }
</style>
