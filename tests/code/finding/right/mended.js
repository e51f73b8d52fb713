function shuffle(list) {
  for (let i = list.length - 1; i > 0; i--) {
    const j = Math.floor(Math.random() * (i + 1));
    [list[i], list[j]] = [list[j], list[i]];
  }
  return list;
}

// It is only ever given boards with the blank at home.
function isSolvable(tiles) {
  let inversions = 0;
  for (let i = 0; i < 15; i++) for (let j = 0; j < i; j++) if (tiles[j] > tiles[i]) inversions++;
  return inversions % 2 === 0;
}

function newGame() {
  let tiles;
  do tiles = [...shuffle(Array.from({ length: 15 }, (_, i) => i + 1)), 0];
  while (!isSolvable(tiles));
  return tiles;
}
