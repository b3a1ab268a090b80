// Wires the play page. What a first move does not need is imported when it is first used.
import { show } from "./hud.js";
import { ignoreDrags, listen } from "./input.js";
import { $, attempt, notify, page, say } from "./page.js";
import { Session } from "./session.js";
import { damagedKeys, PREFIX, read } from "./storage.js";

const address = () => import("./address.js");
const files = () => import("./files.js");

const damaged = damagedKeys();
if (damaged.length) {
  await attempt(async () => (await import("./repair.js")).repair(damaged));
  notify("storage", say("damaged"));
}
for (const flash of document.querySelectorAll(".flash")) {
  notify(flash.role === "alert" ? "problem" : "flash", `${flash.textContent}`);
  flash.remove();
}

const session = new Session(Math.random, () => import("./space.js"));
/** @type {Record<string, () => unknown>} What each key, and each button's data-command, does. */
const commands = {
  undo: () => session.undo(),
  redo: () => session.redo(),
  new: () => session.restart(),
  back: () => session.resume(),
  summit: () => session.resume(Number($("summit").dataset.size)),
  "keep-going": () => session.keepGoing(),
  "try-again": async () => (session.side ? (await address()).retry(session) : session.restart()),
  export: async () => (await files()).exportGame(session.game),
  hint: async () => (await import("./advice/hint.js")).hint(session),
  autoplay: async () => (await import("./advice/autoplay.js")).autoplay(session),
  review: async () => (await import("./share/share.js")).review(session),
  share: async () => (await import("./share/share.js")).share(session),
  import: () => $("import-file").click(),
};
for (const direction of "URDL") commands[direction] = () => session.move(direction);

const opener = location.hash && (await address().catch(() => null));
session.listeners.push(
  (news) => show(session, news),
  () => (session.side || location.hash) && address().then((it) => it.trackAddress(session)),
  (news) =>
    document.documentElement.dataset.sound === "on" &&
    attempt(async () => (await import("./sound.js")).play(session, news)),
);
session.show(session.game);
if (opener) opener.openAddress(session);

listen($("board"), (command) => {
  attempt(commands[command]);
  // In the next frame, since measuring now would hold up the move.
  requestAnimationFrame(() => scrollY && $("board").scrollIntoView({ block: "nearest" }));
});
ignoreDrags($("message"));
addEventListener("click", ({ target, detail }) => {
  const button = /** @type {HTMLElement} */ (target).closest("[data-command]");
  if (!(button instanceof HTMLElement)) return;
  if (button.closest("#menu")) $("menu").hidePopover();
  // Left with the focus, the button would be pressed again by a stray Space or Enter.
  if (!button.closest("#controls") && !detail) $("board").focus({ preventScroll: true });
  else if (detail) /** @type {HTMLElement} */ (document.activeElement).blur();
  attempt(commands[`${button.dataset.command}`]);
});
addEventListener("change", ({ target }) => {
  const input = /** @type {HTMLInputElement} */ (target);
  const [file] = input.files ?? [];
  if (input.name === "size") session.resume(Number(input.value));
  if (!file) return;
  attempt(async () => (await files()).importGame(file, session));
  input.value = "";
});
addEventListener("hashchange", () => attempt(async () => (await address()).openAddress(session)));
addEventListener("storage", ({ key }) => {
  if (key?.startsWith(`${PREFIX}best:`)) session.followBest(Number(key.at(-1)));
  if (key === `${PREFIX}sync`) startSync();
  session.follow();
});

let syncing = false;
function startSync() {
  const link = read("sync");
  if (syncing || !link || !(link.on || page.account)) return;
  syncing = true;
  attempt(async () => (await import("./sync/watch.js")).syncSession(session));
}
startSync();
