// Turns keys and gestures into commands: U, R, D, L, undo, redo or hint.

const SWIPE_PX = 30;
/** @type {Record<string, string>} */
const ARROWS = { ArrowUp: "U", ArrowRight: "R", ArrowDown: "D", ArrowLeft: "L" };
/** @type {Record<string, string>} By place on the keyboard, whatever its layout. */
const WASD = { KeyW: "U", KeyD: "R", KeyS: "D", KeyA: "L" };
/** @type {Record<string, string>} */
const LETTERS = { z: "undo", u: "undo", y: "redo", h: "hint" };

/** @param {KeyboardEvent} event */
function commandOf({ key = "", code, altKey, ctrlKey, metaKey, shiftKey }) {
  const letter = key.toLowerCase();
  if (altKey) return;
  if (ctrlKey || metaKey) {
    if (letter === "z") return shiftKey ? "redo" : "undo";
    return ctrlKey && letter === "y" ? "redo" : undefined;
  }
  const letters = document.documentElement.dataset.letters !== "off";
  return ARROWS[key] ?? (letters ? (WASD[code] ?? LETTERS[letter]) : undefined);
}

/** @param {HTMLElement} surface @param {(command: string) => void} run */
export function listen(surface, run) {
  addEventListener("keydown", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    const busy =
      target.isContentEditable ||
      target.closest?.("input:not([type=file]), select, textarea") ||
      document.querySelector("dialog[open], :popover-open");
    const command = !busy && commandOf(event);
    if (!command) return;
    event.preventDefault();
    run(command);
  });

  /** @type {PointerEvent | undefined} Where the swipe began. */
  let start;
  // Anywhere, because a second finger makes a pinch wherever it lands.
  addEventListener("pointerdown", (event) => {
    const inside = surface.contains(/** @type {Node} */ (event.target));
    start = inside && event.isPrimary && !event.button ? event : undefined;
    if (start) surface.setPointerCapture(event.pointerId);
  });
  surface.addEventListener("pointermove", (event) => {
    if (event.pointerId !== start?.pointerId) return;
    const across = event.clientX - start.clientX;
    const down = event.clientY - start.clientY;
    if (Math.max(Math.abs(across), Math.abs(down)) < SWIPE_PX) return;
    start = undefined;
    run(Math.abs(across) > Math.abs(down) ? (across > 0 ? "R" : "L") : down > 0 ? "D" : "U");
  });
  // Otherwise Chrome makes an unseen fling of a fast swipe, and spends the next tap on stopping it.
  surface.addEventListener("touchmove", (event) => event.touches[1] || event.preventDefault(), {
    passive: false,
  });
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, () => {
      start = undefined;
    });
  }
}

/** A drag that ends on a button inside `area` is not a press. @param {HTMLElement} area */
export function ignoreDrags(area) {
  let [x, y] = [0, 0];
  addEventListener("pointerdown", (event) => {
    [x, y] = [event.clientX, event.clientY];
  });
  const guard = (/** @type {MouseEvent} */ event) => {
    const dragged = Math.hypot(event.clientX - x, event.clientY - y) >= SWIPE_PX;
    if (event.detail && dragged) event.stopPropagation();
  };
  area.addEventListener("click", guard, true);
}
