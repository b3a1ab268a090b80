/** @import { Session } from "./session.js" */

/** @param {Session} _session */
export function share(_session) {}

/** @param {Session} _session */
export function review(_session) {}
