// A page's elements, and what the server has told it.

/** @param {string} id */
export const $ = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** The element inside `root` whose `data-part` is `name`. @param {Element} root */
export const part = (root, /** @type {string} */ name) =>
  /** @type {HTMLElement} */ (root.querySelector(`[data-part="${name}"]`));

/**
 * `account` is "" for a guest. It is missing offline and in an outage, when the server cannot tell.
 * @type {{routes: Record<"play" | "duel" | "review" | "learn" | "setup" | "sync" | "signIn" | "signUp", string>,
 *   worker: string, networks: Record<string, string>, account?: string, name?: string,
 *   signedUp?: boolean, syncing?: boolean}}
 */
export const page = JSON.parse(`${$("facts").textContent}`);

/** @param {Element | null} element @param {unknown} value */
export function setText(element, value) {
  if (element && element.textContent !== `${value}`) element.textContent = `${value}`;
}

/** Sets the text of parts, by name. @param {Element} root @param {Record<string, unknown>} texts */
export function setParts(root, texts) {
  for (const [name, text] of Object.entries(texts)) setText(part(root, name), text);
}

/** Sets attributes, and removes those given as null. @template {Element} E @param {E} element */
export function setAttrs(element, /** @type {Record<string, unknown>} */ attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
  }
  return element;
}

/**
 * A new element. A child that is a string becomes text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Record<string, unknown>} attributes @param {(Node | string)[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = setAttrs(document.createElement(tag), attributes);
  element.append(...children);
  return element;
}

/** @param {string} id of a template */
export const clone = (id) =>
  /** @type {HTMLElement} */ (
    /** @type {HTMLTemplateElement} */ ($(id)).content.children[0].cloneNode(true)
  );

/** Runs `task` once the next frame is on the screen. @param {() => unknown} task */
export const afterPaint = (task) => requestAnimationFrame(() => setTimeout(task));

/** The port that deals the daily and duels, from the page's `data-deal`. @returns {Promise<typeof import("deal")>} */
export const loadDeal = () =>
  import(`${document.querySelector("[data-deal]")?.getAttribute("data-deal")}`);
