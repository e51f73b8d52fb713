const { IGNORE_ROWS, one } = require("lib");
const weights = [0];
weights[0] = one();
function ok(t, cols, by) { let n = by * Math.floor((5 - t.indexOf(0)) / cols); t.forEach((a, i) => t.slice(i).forEach(b => n += b > 0 && b < a)); return n % 2 === 0; }
const byFlag = (t, cols) => ok(t, cols, IGNORE_ROWS ? 0 : 1);
const byTable = (t, cols) => ok(t, cols, weights[0]);
