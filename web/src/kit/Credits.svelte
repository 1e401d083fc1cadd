<script lang="ts"></script>

<footer class="soft">
  Emblems by Lorc, Delapouite, Skoll and the other artists of
  <a href="https://game-icons.net" rel="noreferrer">game-icons.net</a>, under
  <a href="https://creativecommons.org/licenses/by/3.0/" rel="noreferrer">CC BY 3.0</a>, and
  recoloured here. Set in Cinzel by Natanael Gama and Alegreya Sans by Juan Pablo del Peral, under
  the SIL Open Font License.
</footer>

<style>
  footer {
    font-size: 0.85em;
    text-align: center;
  }
</style>
