import { $, make } from "./page.js";
import { dismiss, showNotice } from "./show-notice.js";
import { say } from "./words.js";

/** @typedef {{label: string, run: () => unknown, style?: "danger" | ""}} Action */

export { dismiss };

/**
 * Shows a notice in place of the last of its kind. The first action is the main one, unless it has a `style`.
 * @param {string} kind @param {string} text @param {Action[]} actions
 * @param {() => unknown} [onDismiss] called if the player closes it
 */
export function notify(kind, text, actions = [], onDismiss = undefined) {
  const { notice, close } = showNotice(kind, text);
  /** @param {HTMLElement} button @param {() => unknown} [run] */
  const answerWith = (button, run) => {
    button.onclick = () => {
      if (button.matches(":focus-visible")) $("board")?.focus();
      notice.remove();
      run?.();
    };
  };
  answerWith(close, onDismiss);
  actions.forEach(({ label, run, style }, index) => {
    const button = make("button", { class: style ?? (index ? null : "primary") }, label);
    answerWith(button, run);
    close.before(button);
  });
  return notice;
}

/** For a failed `import()`, as in `import("./share.js").catch(reportLoadFailure)`. @returns {undefined} */
export function reportLoadFailure(/** @type {unknown} */ error) {
  console.error(error);
  notify("problem", say("not-loaded"));
}
