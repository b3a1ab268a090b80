// Days in the page's language.
import { dateFormat } from "../../ui/local.js";

/** @param {string} day @param {Intl.DateTimeFormatOptions} options */
export const format = (day, options) =>
  dateFormat({ ...options, timeZone: "UTC" }).format(new Date(day));

/** For a sentence's `{date}`. @param {string} day */
export const written = (day) => ({ date: format(day, { dateStyle: "medium" }) });
