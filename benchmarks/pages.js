// Runs in every page before its own script. All times are by the page's clock, in milliseconds.

/** The time just after the frame that first shows `selector`, once it has been absent. */
window.painted = (selector) =>
  new Promise((resolve) => {
    const shown = () => document.querySelector(selector) && !document.querySelector(".loading");
    let absent = !shown();
    const observer = new MutationObserver(() => {
      absent ||= !shown();
      if (!absent || !shown()) return;
      observer.disconnect();
      // A message that is posted during a frame is delivered once that frame is drawn.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      requestAnimationFrame(() => port2.postMessage(null));
    });
    observer.observe(document, { subtree: true, childList: true, attributes: true });
  });

/** The time from the next key, other than a modifier, until `selector` is painted. */
window.expectAfterKey = (selector) => {
  let pressed;
  const listening = new AbortController();
  const note = (event) => {
    pressed = event.timeStamp;
  };
  addEventListener("keydown", note, { capture: true, signal: listening.signal });
  window.result = painted(selector).then((at) => {
    listening.abort();
    return at - pressed;
  });
};

window.scriptKilobytes = () =>
  performance
    .getEntriesByType("resource")
    .filter(({ name }) => name.endsWith(".js"))
    .reduce((sum, { encodedBodySize }) => sum + encodedBodySize / 1000, 0);

// The address's fragment, which no page of ours uses, says what makes this one usable.
if (location.hash) window.result = painted(decodeURIComponent(location.hash.slice(1)));
