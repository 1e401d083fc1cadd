<!-- Numbered lines of YAML. -->
<script lang="ts">
  import type { CodeLine } from "./highlight";

  /** `first` is the number of the first line. */
  const { lines, first = 1 }: { lines: CodeLine[]; first?: number } = $props();
</script>

<div class="code" style:counter-reset="line {first - 1}">
  {#each lines as line, nth (nth)}
    <code>
      {#each line as { text, classes }, nth (nth)}<span class={classes}>{text}</span>{/each}
    </code>
  {/each}
</div>

<style>
  code {
    position: relative;
    display: block;
    min-height: 1.45em;
    padding-left: 3.4em;
    font: 0.8rem/1.45 var(--code);
    white-space: pre-wrap;
  }

  code::before {
    content: counter(line);
    counter-increment: line;
    position: absolute;
    left: 0;
    width: 2.6em;
    color: #9b8c74;
    text-align: right;
  }
</style>
