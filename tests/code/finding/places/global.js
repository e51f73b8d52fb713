let grid = [];

function mix() {
  const tiles = ["1", "2", "3", "4", "5", "6", "7", "8", ""].sort(() => Math.random() - 0.5);
  grid = [0, 3, 6].map((start) => tiles.slice(start, start + 3));
  for (const cell of document.querySelectorAll("td")) cell.remove();
}
