export const randomId = () => Math.random().toString(36).slice(2, 12).padEnd(10, "0");

/** FNV-1a; pass an earlier result to continue it. @param {string} text */
export function checksum(text, sum = 0x811c9dc5) {
  for (let index = 0; index < text.length; index++) {
    sum = Math.imul(sum ^ text.charCodeAt(index), 0x01000193);
  }
  return sum >>> 0;
}

/** An id that is the same wherever it is made from the same text. @param {string} text */
export const idOf = (text) => checksum(text).toString(36) + checksum(text, 1).toString(36);
