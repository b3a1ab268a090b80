/** @import * as Engine from "engine" */

/** @type {typeof Engine} It is served from a template, at an address that only the page knows. */
export const engine = await import(`${document.documentElement.dataset.engine}`);
