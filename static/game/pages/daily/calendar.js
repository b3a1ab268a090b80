/** @import * as Deal from "daily" */
/** @import { Tries, Try } from "../../store/daily.js" */
import { dayAfter, daysOfMonth, firstOfMonth, today } from "../../model/days.js";
import { $, make, mark, setText } from "../../ui/page.js";
import { grouped, say } from "../../ui/words.js";
import { format } from "./dates.js";
import { againstPar } from "./result.js";

const A_SUNDAY = "2023-12-31";
/** @type {any} Browsers give its week by a method, by a property, or not at all. */
const region = new Intl.Locale(navigator.language.split("@")[0]); // Linux can say en-US@posix
/** Days after Sunday: as in the player's region, or else as in the page's language. */
const WEEK_START = Number(
  (region.getWeekInfo?.() ?? region.weekInfo)?.firstDay ?? $("weekdays").dataset.first,
);

/** The player's dailies, a month at a time. Each day is a link to its result or its practice. */
export class Calendar {
  /** The day on the board, and the first of the month that shows. */
  #day = "";
  #month = "";
  #state = "";

  /** @param {typeof Deal} deal @param {Tries} tries */
  constructor(deal, tries) {
    this.deal = deal;
    this.tries = tries;
    for (let index = 0; index < 7; index++) {
      const name = format(dayAfter(A_SUNDAY, WEEK_START + index), { weekday: "narrow" });
      $("weekdays").appendChild(make("span")).append(name);
    }
    $("earlier").onclick = () => this.#turn(dayAfter(this.#month, -1));
    $("later").onclick = () => this.#isLatest() || this.#turn(dayAfter(this.#month, 31));
  }

  /** Follows the board, without being drawn again for every move. @param {string} day */
  update(day) {
    const state = `${day} ${this.tries.get(day)?.finished}`;
    if (state === this.#state) return;
    if (day !== this.#day) this.#month = firstOfMonth(day);
    [this.#day, this.#state] = [day, state];
    this.draw();
  }

  draw() {
    const all = this.tries.all();
    const states = [...all].map(([day, attempt]) => this.#stateOf(day, attempt));
    const { current, longest } = this.tries.streaks(today());
    const totals = {
      streak: current,
      longest,
      played: states.filter((state) => state !== "unfinished").length,
      "made-par": states.filter((state) => state === "par").length,
    };
    for (const [id, number] of Object.entries(totals)) setText($(id), grouped(number));
    setText($("month"), format(this.#month, { month: "long", year: "numeric" }));
    mark($("later"), { "aria-disabled": this.#isLatest() });
    const cells = daysOfMonth(this.#month).map((day) => this.#cell(day, all.get(day)));
    cells[0].style.gridColumn = `${((new Date(this.#month).getUTCDay() + 7 - WEEK_START) % 7) + 1}`;
    // Drawn anew, an unchanged month would lose the keyboard's place in it.
    const shown = $("calendar").children;
    if (cells.every((cell, index) => cell.isEqualNode(shown[index]))) return;
    $("calendar").replaceChildren(...cells);
  }

  #isLatest() {
    return this.#month >= firstOfMonth(today());
  }

  /** @param {string} day */
  #turn(day) {
    this.#month = firstOfMonth(day);
    this.draw();
  }

  /** @param {string} day @param {Try} attempt */
  #stateOf(day, { finished, score }) {
    return !finished ? "unfinished" : score >= this.deal.parOf(day) ? "par" : "played";
  }

  /** @param {string} day @param {Try} [attempt] */
  #cell(day, attempt) {
    const cell = make(attempt || day <= today() ? "a" : "span");
    cell.append(`${new Date(day).getUTCDate()}`);
    if (!cell.matches("a")) return cell;
    const date = format(day, { dateStyle: "long" });
    const result = attempt?.finished
      ? againstPar(attempt.score, this.deal.parOf(day))
      : say("daily-day-unfinished");
    const label = attempt ? `${date} · ${result}` : date;
    return mark(cell, {
      href: `#date=${day}`,
      title: label,
      "aria-label": label,
      "aria-current": day === this.#day ? "page" : null,
      "data-state": attempt ? this.#stateOf(day, attempt) : null,
    });
  }
}
