<template><p>{{ tiles }}</p></template>
<script>
export default {
  data: () => ({ tiles: [1, 2, 3, 4, 5, 6, 7, 8, 9] }),
  methods: {
    shuffle() { this.tiles.sort(() => Math.random() - 0.5); },
  },
};
</script>
