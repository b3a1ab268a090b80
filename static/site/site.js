// A blocking script, so that the stored settings are on <html> before the first paint.
{
  const root = document.documentElement;
  const prefix = "2048z:1:setting:";
  const controls = () =>
    /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll("[data-setting]"));

  const apply = () => {
    for (const name of ["theme", "sound", "pad", "letters"]) {
      try {
        const value = localStorage.getItem(prefix + name);
        if (value) root.dataset[name] = value;
      } catch {} // The game reports blocked storage.
    }
    for (const input of controls()) {
      const value = root.dataset[input.name];
      if (value === input.value) input.checked = true;
      else if (value === "off") input.checked = false;
    }
  };

  apply();
  addEventListener("DOMContentLoaded", apply);
  addEventListener("storage", ({ key }) => key?.startsWith(prefix) && apply());
  addEventListener("change", (event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    if (!input.matches("[data-setting]")) return;
    const value = input.checked ? input.value : "off";
    root.dataset[input.name] = value;
    try {
      localStorage.setItem(prefix + input.name, value);
    } catch {}
  });
  // The menu dims the page, so it closes when Tab leaves it.
  addEventListener("focusin", ({ target }) => {
    const menu = /** @type {HTMLElement} */ (document.getElementById("menu"));
    const opener = target instanceof HTMLButtonElement && target.popoverTargetElement;
    if (target instanceof Node && !menu.contains(target) && !opener) menu.hidePopover();
  });
  // A page that Back revives may be from before a sign-in or a sign-out.
  addEventListener("pageshow", ({ persisted }) => {
    root.hidden = persisted;
    if (persisted) location.reload();
  });
  // Later, so that precaching does not compete with the first moves.
  const register = () => navigator.serviceWorker?.register("/sw.js").catch(() => {});
  addEventListener("load", () => setTimeout(register, 500));
}
