// Puts a notice on the page. It imports nothing, because site.js uses it on every page.

const ALERTS = ["problem", "storage", "sync"];

/** @param {string[]} kinds */
export function dismiss(...kinds) {
  for (const kind of kinds) document.getElementById(`notice-${kind}`)?.remove();
}

/** Shows it in place of the last of its kind. @param {string} kind @param {Node | string} content */
export function showNotice(kind, content) {
  dismiss(kind);
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById("notice"));
  const notice = /** @type {HTMLElement} */ (template.content.children[0].cloneNode(true));
  const [message, close] = /** @type {HTMLElement[]} */ ([...notice.children]);
  notice.id = `notice-${kind}`;
  if (ALERTS.includes(kind)) notice.setAttribute("role", "alert");
  message.append(content);
  close.onclick = () => notice.remove();
  document.getElementById("notices")?.append(notice);
  return { notice, close };
}
