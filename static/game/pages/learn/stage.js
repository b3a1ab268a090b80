// The page's three views: the list, an exercise, and the end of a lesson or a round of puzzles.
/** @import { Challenge } from "./exercise.js" */
import { $, make, mark, part, setParts } from "../../ui/page.js";
import { say } from "../../ui/words.js";
import { Exercise } from "./exercise.js";

const PAGE_TITLE = document.title;
/** @type {Exercise | undefined} */
let exercise;

/** @param {"list" | "exercise" | "ending"} view @param {string} [title] */
export function show(view, title) {
  document.title = title ? `${title} · ${PAGE_TITLE}` : PAGE_TITLE;
  if (document.body.dataset.view === view) return;
  document.body.dataset.view = view;
  for (const id of ["list", "exercise", "ending"]) $(id).hidden = id !== view;
  scrollTo(0, 0);
  // Gives the arrow keys back to the page.
  exercise?.mounted.unmount();
  exercise = undefined;
}

/** @param {{title: string, idea: string, step: number, steps: number}} about @param {Challenge} challenge */
export function ask({ title, idea, step, steps }, challenge) {
  show("exercise", title);
  setParts($("exercise"), { title, idea });
  const dots = Array.from({ length: steps }, (_, at) =>
    make("i", { class: at > step ? null : "on" }),
  );
  const place = say("step", { step: step + 1, steps });
  mark(part($("exercise"), "steps"), { "aria-label": place }).replaceChildren(...dots);
  exercise ??= new Exercise($("exercise"), challenge);
  exercise.start(challenge);
}

/**
 * @param {{over: string, title: string, text: string}} texts
 * @param {{label: string, href: string}} [onward] @param {string} [guide] a section of it
 */
export function end(texts, onward, guide) {
  show("ending", texts.title);
  setParts($("ending"), { ...texts, onward: onward?.label ?? "" });
  mark(part($("ending"), "onward"), { href: onward?.href ?? null, hidden: onward ? null : "" });
  part($("ending"), "play").classList.toggle("primary", !onward);
  const link = /** @type {HTMLAnchorElement} */ (part($("ending"), "guide"));
  link.hash = guide ?? "";
  link.hidden = !guide;
  part($("ending"), "title").focus();
}
