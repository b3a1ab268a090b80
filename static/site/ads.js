// Google's script is asked for only after the page has loaded, so that if it hangs nothing waits.
{
  const library = document.currentScript?.dataset.library;
  const start = () => {
    Object.assign(window, { adsbygoogle: [{}] });
    const options = { src: library, async: true, crossOrigin: "anonymous" };
    document.head.append(Object.assign(document.createElement("script"), options));
  };
  if (document.readyState === "complete") setTimeout(start);
  else addEventListener("load", () => setTimeout(start));
}
