<!-- The ivory and the ebony that figurines are filled with. -->
<script lang="ts"></script>

<svg aria-hidden="true">
  <linearGradient id="ivory" x2="1" y2="0.25">
    <stop stop-color="#eadcbb" />
    <stop offset="0.35" stop-color="#fffdf4" />
    <stop offset="1" stop-color="#c9b183" />
  </linearGradient>
  <linearGradient id="ebony" x2="1" y2="0.25">
    <stop stop-color="#16110f" />
    <stop offset="0.35" stop-color="#453b39" />
    <stop offset="0.8" stop-color="#090707" />
  </linearGradient>
</svg>

<style>
  svg {
    position: absolute;
    width: 0;
    height: 0;
  }
</style>
