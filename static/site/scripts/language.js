// The choice of language. The server knows only the address, so the browser remembers it.
import { chooseLanguage, chosenLanguage, isFirstOffer } from "../../game/store/settings.js";
import { showNotice } from "../../game/ui/show-notice.js";

const { lang, dataset } = document.documentElement;
/** The first has no prefix, and is the one that shared links are in. */
const codes = `${dataset.languages}`.split(" ");

/** @param {string} code */
export const prefixOf = (code) => (code === codes[0] ? "" : `/${code}`);

/** The current address, with its fragment, in another language. @param {string} code */
function addressIn(code) {
  const url = new URL(location.href);
  url.pathname = prefixOf(code) + url.pathname.slice(prefixOf(lang).length);
  return url.href;
}

/** An address that names no language opens in the one that the reader chose. */
export function followChoice() {
  const chosen = `${chosenLanguage()}`;
  if (prefixOf(lang) || codes.indexOf(chosen) < 1 || !navigator.onLine) return;
  stop();
  location.replace(addressIn(chosen));
}

/** Replaces the history entry, since Back to it would only redirect here again. @param {string} code */
export function choose(code) {
  chooseLanguage(code);
  if (code === lang) location.reload();
  else location.replace(addressIn(code));
}

/** Offers the browser's preferred language, once, to someone who has not chosen one. */
export function offerPreferred() {
  const preferred = navigator.languages
    .map((tag) => codes.find((code) => code.split("-")[0] === tag.split("-")[0]))
    .find(Boolean);
  if (!preferred || preferred === lang || chosenLanguage() || !isFirstOffer()) return;
  const inSettings = document.querySelector(`#languages [lang=${preferred}]`);
  const link = /** @type {HTMLElement} */ (inSettings?.cloneNode());
  link.append(`${link.dataset.offer}`);
  showNotice("language", link);
}
