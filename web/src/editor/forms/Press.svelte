<!-- A small button with a sign for its face. -->
<script lang="ts">
  const {
    label,
    sign,
    disabled = false,
    onclick,
  }: { label: string; sign: string; disabled?: boolean; onclick: () => void } = $props();

  /** What follows moves under the pointer, and a double click must not take that too. */
  const once = ({ detail }: MouseEvent): unknown => detail > 1 || onclick();
</script>

<button aria-label={label} title={label} {disabled} onclick={once}>{sign}</button>

<style>
  button {
    flex: none;
    width: 1.7rem;
    height: 2.1rem;
    border-radius: var(--radius);
    color: var(--ink-soft);
    text-align: center;
  }

  button:enabled:hover {
    color: var(--gold);
    background: var(--panel-raised);
  }

  button:disabled {
    opacity: 0.3;
    cursor: default;
  }
</style>
