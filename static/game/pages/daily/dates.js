// Days in the page's language.

/** @param {string} day @param {Intl.DateTimeFormatOptions} options */
export const format = (day, options) =>
  new Date(day).toLocaleDateString(document.documentElement.lang, { ...options, timeZone: "UTC" });

/** For a sentence's `{date}`. @param {string} day */
export const written = (day) => ({ date: format(day, { dateStyle: "medium" }) });
