// The pages for one size of board, such as /5x5/.
import { $, clone, page } from "../../ui/page.js";

/** By its address, so that the one offline copy serves every size's page. */
export const sizeOfPage = () => Number(location.pathname.match(/\/(\d)x/)?.[1]) || undefined;

/** With another size on its board, the page becomes the plain play page. @param {number} size */
export function followSize(size) {
  if ((sizeOfPage() ?? size) === size) return;
  history.replaceState(null, "", page.routes.play + location.hash);
  if (!$("this-size")) return;
  const intro = clone("any-size");
  document.title = `${intro.dataset.title}`;
  $("this-size").replaceWith(intro);
}
