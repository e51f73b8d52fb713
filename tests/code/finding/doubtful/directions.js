const directions = ["up", "down", "left", "right"];

function shuffle(list) {
  return list.sort(() => Math.random() - 0.5);
}

const nextTile = () => shuffle(directions)[0];
