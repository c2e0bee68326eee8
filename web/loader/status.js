// Shows how loading is going, and turns every way that it can go wrong into a message.
// A classic script, and the page's first, so that it sees the others fail.
"use strict";

globalThis.loadingStatus = (() => {
  const PATIENCE_MS = 45_000;
  const root = document.documentElement;
  const listening = new AbortController();
  let watchdog;

  const whenParsed = (action) =>
    document.readyState === "loading"
      ? document.addEventListener("DOMContentLoaded", action)
      : action();

  async function retry(suspect) {
    // A reload alone would take the same bad copy from the HTTP cache for minutes to come.
    if (suspect) {
      root.dataset.loading = "busy";
      await fetch(suspect, { cache: "reload", signal: AbortSignal.timeout(PATIENCE_MS) })
        .then((response) => response.blob())
        .catch(() => {});
    }
    location.reload();
  }

  function showFailure(cause, suspect) {
    root.dataset.loading = "failed";
    whenParsed(() => {
      document.getElementById("loading-cause").textContent = cause;
      document.getElementById("loading-retry").onclick = () => retry(suspect);
    });
  }

  /** A stall is shown as a failure but is not final: the next progress takes it back. */
  function expectProgress() {
    root.dataset.loading = "busy";
    clearTimeout(watchdog);
    watchdog = setTimeout(showFailure, PATIENCE_MS, "The download has stalled.");
  }

  const status = {
    /** Whether loading has ended, well or badly. */
    get over() {
      return listening.signal.aborted;
    },

    progress(stage, fraction) {
      if (status.over) return;
      expectProgress();
      document.getElementById("loading-stage").textContent = stage;
      document.getElementById("loading-bar").value = fraction;
    },

    /** `suspect` is the address of the file to blame, if there is one. */
    fail(cause, suspect) {
      if (status.over) return; // The first cause is the real one.
      status.finish();
      showFailure(cause, suspect);
    },

    failToFetch(url) {
      status.fail(`The file ${url.split("/").pop()} did not arrive whole.`, url);
    },

    finish() {
      clearTimeout(watchdog);
      listening.abort();
    },
  };

  if (typeof WebAssembly !== "object") {
    root.dataset.loading = "unsupported";
    status.finish();
    return status;
  }

  function onError({ target, filename, message }) {
    // Browser extensions cause errors in the page too, and those are no reason to stop.
    const url = filename ?? target.src ?? target.href;
    if (!String(url).startsWith(new URL("assets/", location).href)) return;
    if (message) status.fail(message, url);
    else status.failToFetch(url);
  }

  addEventListener("error", onError, { capture: true, signal: listening.signal });
  expectProgress();
  return status;
})();
