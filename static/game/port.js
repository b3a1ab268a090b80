/** @import * as Engine from "engine" */

/** What the server tells scripts: the engine's address, and who is signed in. */
export const page = /** @type {HTMLElement} */ (document.querySelector("[data-engine]")).dataset;

/** @type {typeof Engine} */
export const engine = await import(`${page.engine}`);
