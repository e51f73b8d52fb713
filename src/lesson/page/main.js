// Starts the page. Parts 1 to 4 show one game; every later board has its own.

/** @type {Setting} */
const pageSetting = dataOf(byId("setting"));
const sharedGame = new Game(openingPosition(pageSetting));

withoutJumps(sharedGame, () => {
  startTryIt(sharedGame, pageSetting);
  startInvariant(sharedGame, pageSetting);
  new Converse(sharedGame);
  startDiagram(sharedGame, pageSetting);
  for (const holder of document.querySelectorAll(".put-aside")) offerBoardBack(holder, sharedGame);
});
startChanging();
for (const element of document.querySelectorAll(".counterexample")) startCounterexample(element);
