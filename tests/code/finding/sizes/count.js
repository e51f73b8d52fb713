import click from "./click.m4a";

export const sound = () => new Audio(click);

// Its `count` is the side, where another shuffle's is a number of moves.
export function shuffle(count) {
  const tiles = [...Array(count * count).keys()].sort(() => Math.random() - 0.5);
  return Array.from({ length: count }, (_, row) => tiles.slice(row * count, (row + 1) * count));
}

export const blankIn = (row) => row.indexOf(0);
