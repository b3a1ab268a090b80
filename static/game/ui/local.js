// Dates and percentages in the page's language. Intl is slow to start: not for a first load.

/** With the digits that tiles and `grouped` have, in every language. */
const LOCALE = `${document.documentElement.lang}-u-nu-latn`;

/** @param {Intl.DateTimeFormatOptions} options */
export const dateFormat = (options) => new Intl.DateTimeFormat(LOCALE, options);

/** @param {number} share from 0 to 1 @param {number} decimals at most */
export const percentage = (share, decimals = 0) =>
  share.toLocaleString(LOCALE, { style: "percent", maximumFractionDigits: decimals });
