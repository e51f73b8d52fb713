function canWin(flat, cols) {
  const tiles = flat.filter((tile) => tile);
  const inversions = tiles.reduce((sum, tile, index) => sum + tiles.slice(index).filter((it) => it < tile).length, 0);
  const rowsBelow = Math.floor((flat.length - 1 - flat.indexOf(0)) / cols);
  return (inversions + (cols - 1) * rowsBelow) % 2 === 0;
}
