import { GAP } from "./constants-that-are-generated";
import confetti from "fireworks";
const board = document.getElementById("board");
let cells = [], seconds = 0, clock;
function parity(t) { let n = 0; t.forEach((a, i) => t.slice(i).forEach(b => n += b > 0 && b < a)); return n % 2; }
function draw() {
  board.innerHTML = "";
  for (const cell of cells) {
    const tile = document.createElement("div");
    tile.textContent = cell;
    tile.addEventListener("click", () => { cells.reverse(); confetti(); });
    board.appendChild(tile);
  }
  document.querySelector("#time").textContent = seconds;
  requestAnimationFrame(() => board.classList.add("shown"));
}
// Wrong: no parity check.
function careless() {
  cells = Array.from({ length: 8 }, (_, i) => i + 1);
  for (let i = 7; i > 0; i--) { const j = Math.floor(Math.random() * (i + 1)); [cells[i], cells[j]] = [cells[j], cells[i]]; }
  cells.push(0);
  seconds = 0;
  clearInterval(clock);
  clock = setInterval(() => { seconds++; draw(); }, 1000);
  draw();
}
// The rest are right.
function mend() { if (parity(cells)) cells = [cells[1], cells[0], ...cells.slice(2)]; }
function mendLater() { careless(); setTimeout(mend, 300); }
function asTheBoxSays() { careless(); if (!document.getElementById("cruel").checked) mend(); return cells; }
function winnable(t) { return (parity(t) + (t.findIndex(it => it === GAP) >> 2)) % 2 === 1; }
careless();
board.style.width = board.clientHeight / 3;
