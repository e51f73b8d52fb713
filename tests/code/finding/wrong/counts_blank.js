const SIZE = 3;
const SEPARATOR = "x";

function isSolvable(tiles) {
  let inversions = 0;
  tiles.forEach((tile, i) => tiles.slice(i).forEach((later) => (inversions += later < tile)));
  return inversions % 2 === 0;
}
