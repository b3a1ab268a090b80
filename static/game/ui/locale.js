// Dates and percentages in the page's language. Intl is slow to start, so the play page
// does not use these before its first tiles.

/** Latin digits in every language, as on the tiles. */
const LOCALE = `${document.documentElement.lang}-u-nu-latn`;
/** Just under 1, because a sum of chances has rounding errors. */
const CERTAIN = 1 - 1e-12;

/** @param {Intl.DateTimeFormatOptions} options */
export const dateFormat = (options) => new Intl.DateTimeFormat(LOCALE, options);

/** @param {number} share from 0 to 1 @param {number} decimals at most */
export const percentage = (share, decimals = 0) =>
  share.toLocaleString(LOCALE, { style: "percent", maximumFractionDigits: decimals });

/** A percentage that is never rounded to "impossible" or "certain". @param {number} chance */
export function chanceText(chance, decimals = 0) {
  const least = 0.01 / 10 ** decimals;
  if (chance > 0 && chance < least) return `<${percentage(least, decimals)}`;
  if (chance > 1 - least && chance < CERTAIN) return `>${percentage(1 - least, decimals)}`;
  return percentage(chance, decimals);
}
