// What every game page shares: its elements, its words and its notices.

/** What the server tells scripts: who is signed in, and the addresses of what loads later. */
export const page = /** @type {HTMLElement} */ (document.querySelector("[data-engine]")).dataset;

/** @param {string} id */
export const $ = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * A sentence from a `[data-words]` element of the page, with its `{blanks}` filled in.
 * @param {string} name @param {Record<string, unknown>} [values]
 */
export function say(name, values = {}) {
  const words = document.querySelector(`[data-words][data-${name}]`)?.getAttribute(`data-${name}`);
  return filled(`${words}`, values);
}

/** @param {string} text @param {Record<string, unknown>} values */
const filled = (text, values) =>
  text.replace(/{(\w+)}/g, (blank, name) => `${values[name] ?? blank}`);

/** Fills in the `{blanks}` in the text of `node`. @param {Node} node */
export function fill(node, /** @type {Record<string, unknown>} */ values) {
  if (node instanceof Text) node.data = filled(node.data, values);
  for (const child of node.childNodes) fill(child, values);
}

/** 12,345. Intl would do, but its start-up delays the first board. @param {number} number */
export const grouped = (number) => `${number}`.replace(/\B(?=(\d{3})+$)/g, ",");

/** @param {HTMLElement} element @param {unknown} value */
export function setText(element, value) {
  if (element.textContent !== `${value}`) element.textContent = `${value}`;
}

/** @param {string} id of a template */
export const clone = (id) =>
  /** @type {HTMLElement} */ (
    /** @type {HTMLTemplateElement} */ ($(id)).content.children[0].cloneNode(true)
  );

/** @param {string} kind */
export const dismiss = (kind) => $(`notice-${kind}`)?.remove();

/**
 * Shows a notice in place of the last of its kind. "problem" and "storage" ones are alerts.
 * @param {string} kind @param {string} text @param {{label: string, run: () => void}} [action]
 */
export function notify(kind, text, action) {
  dismiss(kind);
  const notice = clone("notice");
  const [message, button, close] = /** @type {HTMLElement[]} */ ([...notice.children]);
  notice.id = `notice-${kind}`;
  if (kind === "problem" || kind === "storage") notice.role = "alert";
  message.textContent = text;
  if (action) button.textContent = action.label;
  else button.remove();
  button.onclick = close.onclick = ({ currentTarget }) => {
    if (notice.matches(":has(:focus-visible)")) $("board")?.focus();
    notice.remove();
    if (currentTarget === button) action?.run();
  };
  $("notices").append(notice);
  return notice;
}

/** Runs `action`, and says so if a module that it needs cannot be fetched. */
export async function attempt(/** @type {() => unknown} */ action) {
  try {
    await action();
  } catch (error) {
    if (!(error instanceof TypeError && /module|import/i.test(error.message))) throw error;
    notify("problem", say("not-loaded"));
  }
}
