// Shows how loading is going, and turns every way that it can go wrong into a message.
// A classic script, and the page's first, so that it sees the others fail.
// Its syntax is that of 2017, so that a browser too old for the game can still be told so.
"use strict";

window.loadingStatus = (() => {
  const PATIENCE_MS = 45000;
  const root = document.documentElement;
  let over = false;
  let watchdog;

  const whenParsed = (action) =>
    document.readyState === "loading"
      ? document.addEventListener("DOMContentLoaded", action)
      : action();

  async function forgetOfflineCopy(url) {
    for (const name of await caches.keys()) {
      await (await caches.open(name)).delete(url, { ignoreVary: true });
    }
  }

  /** Fetch a file afresh, unless the browser's copy is the one that was built. */
  async function mend({ url, integrity }) {
    const read = (options) =>
      fetch(url, Object.assign({ signal: AbortSignal.timeout(PATIENCE_MS) }, options))
        .then((response) => response.blob());
    if (await read({ integrity }).catch(() => null)) return;
    await forgetOfflineCopy(url).catch(() => {}); // There is none where storage is blocked.
    await read({ cache: "reload" });
  }

  /** A reload alone would take the same damaged copies from the browser's caches again. */
  async function mendAndReload() {
    root.dataset.loading = "busy";
    const { downloads, faces } = JSON.parse(document.querySelector("[data-plan]").dataset.plan);
    const tags = Array.from(document.querySelectorAll("[integrity]"));
    const files = tags.map((tag) => ({ url: tag.src || tag.href, integrity: tag.integrity }));
    await Promise.allSettled(files.concat(faces, Object.values(downloads)).map(mend));
    location.reload();
  }

  /** One of the sentences that #loading holds, in the page's language. Other text is its own. */
  function words(name, detail) {
    const sentence = document.getElementById(`loading-${name}`);
    return sentence ? sentence.textContent.split("{detail}").join(detail) : name;
  }

  function showFailure(cause, retry, detail) {
    root.dataset.loading = "failed";
    whenParsed(() => {
      document.getElementById("loading-cause").textContent = words(cause, detail);
      document.getElementById("loading-retry").onclick = retry;
      // The stylesheet would hide the other messages, but it may be the file that failed.
      for (const other of document.querySelectorAll("#loading > p")) other.hidden = true;
    });
  }

  /** A stall is shown as a failure but is not final: the next progress takes it back. */
  function expectProgress() {
    root.dataset.loading = "busy";
    clearTimeout(watchdog);
    const reload = () => location.reload();
    watchdog = setTimeout(showFailure, PATIENCE_MS, "stalled", reload);
  }

  const status = {
    /** Whether loading has ended, well or badly. */
    get over() {
      return over;
    },

    progress(stage, fraction) {
      if (status.over) return;
      expectProgress();
      document.getElementById("loading-stage").textContent = words(stage);
      document.getElementById("loading-bar").value = fraction;
    },

    fail(cause, detail) {
      if (status.over) return; // The first cause is the real one.
      status.finish();
      showFailure(cause, mendAndReload, detail);
    },

    failToFetch(url) {
      status.fail("damaged", url.split("/").pop());
    },

    finish() {
      clearTimeout(watchdog);
      over = true;
    },
  };

  // These two came at about the same time as everything else that the game and Pyodide need.
  const isRecent = window.DecompressionStream && CSS.supports("color: color-mix(in srgb, red, tan)");
  if (!window.WebAssembly || !isRecent) {
    root.dataset.loading = "unsupported";
    status.finish();
    return status;
  }

  function onError({ target, filename, message }) {
    // Browser extensions cause errors in the page too, and those are no reason to stop.
    const url = filename || target.src || target.href;
    if (!String(url).startsWith(new URL(`${root.dataset.root}assets/`, location).href)) return;
    if (message) status.fail(message);
    else status.failToFetch(url);
  }

  addEventListener("error", onError, { capture: true });
  expectProgress();
  return status;
})();
