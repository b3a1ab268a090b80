/** @import { Play } from "./main.js" */
import { breathe } from "../../model/lines.js";
import { reopen } from "../../store/admit.js";
import { importFile } from "../../ui/importing.js";
import { notify } from "../../ui/notices.js";
import { say } from "../../ui/words.js";

/**
 * A game becomes the player's own at once; a backup is restored.
 * @param {Play} play @param {Blob | string} file
 */
export async function take({ session, seat }, file) {
  const { shelf } = seat;
  const restored = await importFile(file, shelf, async (read) => {
    const game = reopen(shelf, read);
    while (game.unsaved.size && shelf.savePieces(game, 64)) await breathe();
    session.show(seat.replace(game));
    if (game.head.reopened) notify("offer", say("reopened"));
  });
  if (restored) session.show(seat.resume(shelf.size() ?? undefined));
}
