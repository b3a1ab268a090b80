// localStorage that never throws, with a checksum on every value. docs/formats.md has the keys.

export const PREFIX = "2048z:1:";

/** FNV-1a; pass an earlier result to continue it. @param {string} text */
export function checksum(text, sum = 0x811c9dc5) {
  for (let index = 0; index < text.length; index++) {
    sum = Math.imul(sum ^ text.charCodeAt(index), 0x01000193);
  }
  return sum >>> 0;
}

/** @template T @param {() => T} action @returns {T | undefined} */
function quietly(action) {
  try {
    return action();
  } catch {}
}

/** @param {string} json */
const seal = (json) => `[${checksum(json)},${json}]`;

/** @param {string} key */
export const raw = (key) => quietly(() => localStorage.getItem(PREFIX + key)) ?? "";

/** The JSON under `key`, unless it is missing or damaged. @param {string} key */
function unseal(key) {
  const text = raw(key);
  const json = text.slice(text.indexOf(",") + 1, -1);
  return text === seal(json) ? json : undefined;
}

/** @param {string} key @returns {any} */
export const read = (key) => JSON.parse(unseal(key) ?? "null");

/** @param {string} key @param {string} text */
export const writeRaw = (key, text) =>
  quietly(() => localStorage.setItem(PREFIX + key, text) ?? true) ?? false;

/** @param {string} key @param {unknown} value @returns {boolean} whether it was stored */
export const write = (key, value) => writeRaw(key, seal(JSON.stringify(value)));

/** @param {string} key */
export const remove = (key) => quietly(() => localStorage.removeItem(PREFIX + key));

export const keys = (start = "") =>
  (quietly(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length));

/** Settings are bare words, which site.js reads before any module loads. @param {string} text */
export const isSetting = (text) => /^(on|off|light|dark|system)$/.test(text);

export const damagedKeys = () =>
  keys().filter((key) => !(key.startsWith("setting:") ? isSetting(raw(key)) : unseal(key)));
