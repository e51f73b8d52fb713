let tiles = [];

function shuffle() {
  tiles = [...Array(16).keys()].sort(() => Math.random() - 0.5);
}

// The player may exchange any two tiles, so every deal can be won.
function exchange(first, second) {
  [tiles[first], tiles[second]] = [tiles[second], tiles[first]];
}
