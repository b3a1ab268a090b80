/** @import * as Deal from "deal" */
/** @import { Tries } from "../../model/daily-tries.js" */
/** @import { Try } from "../../model/tries.js" */
import { dayAfter, daysOfMonth, firstOfMonth, today } from "../../model/days.js";
import { MEDALS, medalOf } from "../../model/medals.js";
import { lengthOf } from "../../model/streak.js";
import { $, afterPaint, make, setAttrs, setText } from "../../ui/page.js";
import { grouped, say } from "../../ui/words.js";
import { format } from "./dates.js";

const A_SUNDAY = "2023-12-31";
/** `navigator.language` would not do: on Linux it can be "C" or "en-US@posix", which Intl refuses. */
const { locale } = new Intl.DateTimeFormat().resolvedOptions();
/** @type {any} Browsers have `getWeekInfo()`, the older `weekInfo`, or neither. */
const region = new Intl.Locale(locale);
/** The week's first day (1 is Monday) in the player's region, or else in the page's language. */
const WEEK_START = Number(
  (region.getWeekInfo?.() ?? region.weekInfo)?.firstDay ?? $("weekdays").dataset.first,
);

/** The player's dailies, a month at a time. Each day is a link to its result or its practice. */
export class Calendar {
  /** The day on the board. */
  #day = "";
  /** The first day of the month that is shown. */
  #month = "";
  #lastDrawn = "";
  /** @type {Map<string, ReturnType<typeof medalOf>>} Kept, as gold is slow to work out. */
  #medals = new Map();

  /** @param {typeof Deal} deal @param {Tries} tries */
  constructor(deal, tries) {
    this.deal = deal;
    this.tries = tries;
    for (let index = 0; index < 7; index++) {
      const name = format(dayAfter(A_SUNDAY, WEEK_START + index), { weekday: "narrow" });
      $("weekdays").append(make("span", {}, name));
    }
    $("earlier").onclick = () => this.#showMonthOf(dayAfter(this.#month, -1));
    $("later").onclick = () => this.#isLatest() || this.#showMonthOf(dayAfter(this.#month, 31));
  }

  /** Redraws only when the day on the board changes or its try ends. @param {string} day */
  update(day) {
    const state = `${day} ${this.tries.get(day)?.finished}`;
    if (state === this.#lastDrawn) return;
    if (day !== this.#day) this.#month = firstOfMonth(day);
    [this.#day, this.#lastDrawn] = [day, state];
    // Years of medals take a while to count, so let the board be painted first.
    afterPaint(() => this.draw());
  }

  draw() {
    const all = this.tries.all();
    const streak = this.tries.streak();
    setText($("current"), grouped(lengthOf(streak)));
    setText($("longest"), grouped(streak?.longest ?? 0));
    const medals = [...all].map(([day, each]) => each.finished && this.#medalOf(day, each));
    for (const medal of MEDALS) {
      setText($(`${medal}-total`), grouped(medals.filter((each) => each === medal).length));
    }
    const week = Array.from({ length: 7 }, (_, index) => dayAfter(today(), index - 6));
    $("week").replaceChildren(...week.map((day) => this.#dot(day, all.get(day))));
    setText($("month"), format(this.#month, { month: "long", year: "numeric" }));
    setAttrs($("later"), { "aria-disabled": this.#isLatest() });
    const cells = daysOfMonth(this.#month).map((day) => this.#cell(day, all.get(day)));
    cells[0].style.gridColumn = `${((new Date(this.#month).getUTCDay() + 7 - WEEK_START) % 7) + 1}`;
    // Replacing the cells loses the keyboard focus, so leave an unchanged month alone.
    const shown = $("calendar").children;
    if (cells.every((cell, index) => cell.isEqualNode(shown[index]))) return;
    $("calendar").replaceChildren(...cells);
  }

  /** @param {string} day @param {Try} attempt */
  #medalOf(day, { score }) {
    const key = `${day} ${score}`;
    const medal = this.#medals.get(key) ?? medalOf(this.deal, day, score);
    this.#medals.set(key, medal);
    return medal;
  }

  #isLatest() {
    return this.#month >= firstOfMonth(today());
  }

  /** @param {string} day */
  #showMonthOf(day) {
    this.#month = firstOfMonth(day);
    this.draw();
  }

  /** One of the last seven days, under the board. @param {string} day @param {Try} [attempt] */
  #dot(day, attempt) {
    const medal = attempt?.finished ? this.#medalOf(day, attempt) : null;
    const look = { class: medal ? "coin" : null, "data-medal": medal };
    return make("span", look, format(day, { weekday: "narrow" }));
  }

  /** @param {string} day @param {Try} [attempt] */
  #cell(day, attempt) {
    const number = `${new Date(day).getUTCDate()}`;
    if (!attempt && day > today()) return make("span", {}, number);
    const date = format(day, { dateStyle: "long" });
    const medal = attempt?.finished ? this.#medalOf(day, attempt) : null;
    const result = medal
      ? say(`medal-${medal}`, { count: attempt?.score })
      : say("daily-day-unfinished");
    const label = attempt ? `${date} · ${result}` : date;
    return setAttrs(make("a", {}, number), {
      href: `#date=${day}`,
      title: label,
      "aria-label": label,
      "aria-current": day === this.#day ? "page" : null,
      class: medal ? "coin" : attempt ? "unfinished" : null,
      "data-medal": medal,
    });
  }
}
