/** @import { Session } from "./session.js" */

/** @param {Session} _session */
export function autoplay(_session) {}
