// Turns keys, gestures and buttons into commands: U, R, D, L, undo, redo, hint, or a button's own.

const SWIPE_PX = 30;
/** @type {Record<string, string>} */
const ARROWS = { ArrowUp: "U", ArrowRight: "R", ArrowDown: "D", ArrowLeft: "L" };
/** @type {Record<string, string>} By place on the keyboard, whatever its layout. */
const WASD = { KeyW: "U", KeyD: "R", KeyS: "D", KeyA: "L" };
/** @type {Record<string, string>} */
const LETTERS = { z: "undo", u: "undo", y: "redo", h: "hint" };

/** @param {KeyboardEvent} event */
function commandOf({ key = "", code = "", altKey, ctrlKey, metaKey, shiftKey }) {
  // A layout with no Latin letters has them in their usual places.
  const letter = (key > "~" ? code.slice(3) : key).toLowerCase();
  if (altKey) return;
  if (ctrlKey || metaKey) {
    if (letter === "z") return shiftKey ? "redo" : "undo";
    return ctrlKey && letter === "y" ? "redo" : undefined;
  }
  const letters = document.documentElement.dataset.letters !== "off";
  return ARROWS[key] ?? (letters ? (WASD[code] ?? LETTERS[letter]) : undefined);
}

/** The command of the button that was pressed, if any. @param {MouseEvent} event */
export function pressed({ target, detail }, /** @type {HTMLElement} */ surface) {
  const button = /** @type {HTMLElement} */ (target).closest("[data-command]");
  if (!(button instanceof HTMLElement)) return;
  // Left with the focus, the button would be pressed again by a stray Space or Enter.
  if (detail || !button.closest("[data-part=controls]")) surface.focus({ preventScroll: true });
  return button.dataset.command;
}

/**
 * @param {HTMLElement} element the board and what belongs to it @param {HTMLElement} surface
 * @param {boolean} pageKeys whether keys count when no board has the focus
 * @param {(command: string) => void} run
 * @returns {() => void} stops listening
 */
export function listen(element, surface, pageKeys, run) {
  const listening = new AbortController();
  /**
   * @template {keyof WindowEventMap} Type
   * @param {EventTarget} target @param {Type} type @param {(event: WindowEventMap[Type]) => void} hear
   */
  const on = (target, type, hear) =>
    target.addEventListener(type, /** @type {EventListener} */ (hear), {
      signal: listening.signal,
      passive: false,
    });

  on(window, "keydown", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    // A key that is still held from playing does not answer a message.
    if (event.repeat && event.key === "Enter" && target.closest?.("[data-part=message]")) {
      event.preventDefault();
    }
    const focused = target.closest?.("[data-board]");
    const busy =
      target.isContentEditable ||
      target.closest?.("input:not([type=file]), select, textarea") ||
      document.querySelector("dialog[open]");
    const command = (focused ? focused === element : pageKeys) && !busy && commandOf(event);
    if (!command) return;
    event.preventDefault();
    run(command);
    // In the next frame, since measuring now would hold up the move.
    requestAnimationFrame(() => scrollY && surface.scrollIntoView({ block: "nearest" }));
  });

  /** @type {PointerEvent | undefined} The last press, wherever it was. */
  let press;
  let swiping = false;
  /** @param {MouseEvent} event */
  const travel = ({ clientX, clientY }) => [
    clientX - (press?.clientX ?? clientX),
    clientY - (press?.clientY ?? clientY),
  ];
  /** Whether a swipe may begin where this event did. @param {Event} event */
  const swipes = ({ target }, isTouch = true) => {
    const anywhere = pageKeys && isTouch && document.documentElement.dataset.swipe === "on";
    const start = /** @type {Element} */ (target);
    return (anywhere ? element : surface).contains(start) && !start.matches("input");
  };
  // On the window, because a second finger makes a pinch wherever it lands.
  on(window, "pointerdown", (event) => {
    press = event;
    swiping = swipes(event, event.pointerType === "touch") && event.isPrimary && !event.button;
    // A finger stays with what it touched, and a button has to keep its tap.
    if (swiping && swipes(event, false)) surface.setPointerCapture(event.pointerId);
  });
  on(element, "pointermove", (event) => {
    const [across, down] = travel(event);
    if (!swiping || Math.max(Math.abs(across), Math.abs(down)) < SWIPE_PX) return;
    swiping = false;
    run(Math.abs(across) > Math.abs(down) ? (across > 0 ? "R" : "L") : down > 0 ? "D" : "U");
  });
  // Otherwise Chrome makes an unseen fling of a fast swipe, and spends the next tap on stopping it.
  on(element, "touchmove", (event) => swipes(event) && !event.touches[1] && event.preventDefault());
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    on(window, type, () => {
      swiping = false;
    });
  }

  /** @type {string | undefined} */
  let clicked;
  on(element, "click", (event) => {
    // A drag that ends on a button is not a press.
    if (event.detail && Math.hypot(...travel(event)) >= SWIPE_PX) return;
    const command = pressed(event, surface);
    // A run of clicks is meant for the button that it began on, whatever has taken its place.
    if (event.detail < 2) clicked = command;
    if (command && command === clicked) run(command);
  });
  return () => listening.abort();
}
