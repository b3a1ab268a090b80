/** @import { Session } from "./session.js" */

/** @param {Session} _session */
export function hint(_session) {}
