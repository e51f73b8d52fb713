// Right, once the page has loaded.
let cols = 4;
const off = (t) => t.reduce((sum, tile, at) => sum + (tile && Math.abs((tile - 1) % cols - at % cols) + Math.abs(((tile - 1) / cols | 0) - (at / cols | 0))), 0);
function ok(t) { let n = 0; $.each(t, (i, a) => { n += t.slice(i).filter(b => b && b < a).length; }); return n % 2 === 0; }
document.addEventListener("DOMContentLoaded", () => { cols = 3; });
