<script lang="ts">
  let tiles: number[] = $state([1, 2, 3, 4, 5, 6, 7, 8, 0]);
  function scramble(): void { tiles.sort(() => Math.random() - 0.5); }
</script>
<p>{tiles}</p>
