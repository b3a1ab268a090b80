// The sentences that the page carries for its scripts, from the catalogues in game/words/.
/** @import { Key } from "words" */

/** @type {Record<string, string | string[]>} A plural is its forms, then which one each count takes. */
const known = {};

/** @param {string} key */
function look(key) {
  // A kit may have brought more since the last look.
  for (const script of key in known ? [] : document.querySelectorAll("[data-words]")) {
    Object.assign(known, JSON.parse(`${script.textContent}`));
  }
  if (!(key in known)) throw new Error(`The page has no words for ${key}.`);
  return known[key];
}

/** 12,345. Intl would do, but its start-up delays the first board. @param {number} number */
export const grouped = (number) => `${number}`.replace(/\B(?=(\d{3})+$)/g, `${look("thousands")}`);

/**
 * A sentence with its `{blanks}` filled in. `count` chooses a plural's form.
 * @param {Key} key @param {Record<string, unknown>} [values]
 */
export function say(key, values = {}) {
  const [words, count] = [look(key), Number(values.count)];
  const form = (/** @type {string[]} */ forms) =>
    forms[+forms[forms.length - 1][count < 100 ? count : 100 + (count % 100)]];
  return (typeof words === "string" ? words : form(words)).replace(/{(\w+)}/g, (_, blank) => {
    if (!(blank in values)) throw new Error(`Nothing fills ${blank} in ${key}.`);
    return blank === "count" ? grouped(count) : `${values[blank]}`;
  });
}
