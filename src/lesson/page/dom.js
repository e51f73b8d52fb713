// Small helpers for the page. Text only ever goes in as text.

/**
 * The element with this id, which the page is known to have.
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 */
function byId(id) {
  return /** @type {T} */ (document.getElementById(id));
}

/**
 * The element of this class that `parent` is known to hold.
 * @param {Element} parent
 * @param {string} name
 */
function byClass(parent, name) {
  return /** @type {HTMLElement} */ (parent.querySelector(`.${name}`));
}

/**
 * What the library worked out for an element.
 * @param {Element} element
 */
function dataOf(element) {
  return JSON.parse(element.getAttribute("data-json") ?? "");
}

/**
 * @param {string} tag
 * @param {string} text
 * @param {string} [className]
 */
function textElement(tag, text, className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {SVGElement[]} [children]
 */
function svgElement(tag, attributes, children = []) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * A button that is `disabled` drops the keyboard's focus, so it is only marked as such.
 * @param {HTMLElement} button
 * @param {boolean} isEnabled
 */
function setEnabled(button, isEnabled) {
  button.setAttribute("aria-disabled", String(!isEnabled));
}

/**
 * @param {HTMLElement} button
 * @param {() => void} action
 */
function onPress(button, action) {
  button.addEventListener("click", () => {
    if (button.getAttribute("aria-disabled") !== "true") action();
  });
}

/**
 * @param {() => void} action
 */
function onEscape(action) {
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape") action();
  });
}

/**
 * A move changes the height of every part that shows the game. This scrolls so that whatever the student last used stays
 * where it is, which not every browser does by itself.
 * @param {Game} game
 * @param {() => void} addWatchers
 */
function withoutJumps(game, addWatchers) {
  /** @type {Element | null} */
  let used = null;
  let top = 0;
  for (const kind of ["pointerdown", "keydown"]) {
    document.addEventListener(
      kind,
      ({ target }) => {
        const element = /** @type {Element} */ (target);
        // A tile moves, and the offer of a board comes and goes.
        used = element.closest(".put-aside")?.closest(".stage") ?? element.closest(".board, .controls");
      },
      { capture: true },
    );
  }
  game.watch(() => {
    top = used?.getBoundingClientRect().top ?? 0;
  });
  addWatchers();
  game.watch(() => scrollBy(0, (used?.getBoundingClientRect().top ?? 0) - top));
}

/**
 * Calls `draw` whenever the browser may have put an old choice back in a menu, as it does after Back.
 * @param {() => void} draw
 */
function onReturn(draw) {
  window.addEventListener("pageshow", draw);
}
