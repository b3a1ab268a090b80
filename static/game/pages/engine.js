// What "#engine" is in a browser. Django serves the port, at an address that only the page knows.
/** @import * as Engine from "engine" */

/** @type {typeof Engine} */
export const engine = await import(`${document.documentElement.dataset.engine}`);
