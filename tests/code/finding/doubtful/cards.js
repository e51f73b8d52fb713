function shuffle() {
  const cards = [...Array(16).keys()];
  return cards.sort(() => Math.random() - 0.5);
}

const isEmpty = (hand) => hand.length === 0;
