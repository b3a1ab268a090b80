// Offline, stops whatever would only lead to the browser's error page, and says why.
import { showNotice } from "../../game/ui/show-notice.js";

/** Only the game's pages in the current language are cached, and signing out is a form. */
const NEEDS_NETWORK = { click: "[data-offer], a.account", submit: "form[method=post]" };

/** @param {Event} event @param {string} selector */
function refuseIfOffline(event, selector) {
  if (navigator.onLine || !(/** @type {Element} */ (event.target).closest(selector))) return;
  event.preventDefault();
  event.stopPropagation();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  showNotice("problem", `${document.getElementById("notice")?.dataset.offline}`);
}

export function guardOffline() {
  for (const [type, selector] of Object.entries(NEEDS_NETWORK)) {
    addEventListener(type, (event) => refuseIfOffline(event, selector), true);
  }
}
