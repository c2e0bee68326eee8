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

  function showFailure(cause) {
    root.dataset.loading = "failed";
    whenParsed(() => {
      document.getElementById("loading-cause").textContent = cause;
      document.getElementById("loading-retry").onclick = () => location.reload();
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

    fail(cause) {
      if (status.over) return; // The first cause is the real one.
      status.finish();
      showFailure(cause);
    },

    failToFetch(url) {
      status.fail(`The file ${url.split("/").pop()} did not arrive. Check your connection.`);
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
    if (target === window) {
      // Browser extensions throw errors in the page too, and those are no reason to stop.
      if (filename.startsWith(new URL(".", location).href)) status.fail(message);
    } else if (target.matches("head > script, link[rel=stylesheet], link[rel=modulepreload]")) {
      const url = target.src ?? target.href;
      if (url.startsWith(new URL(".", location).href)) status.failToFetch(url);
    }
  }

  addEventListener("error", onError, { capture: true, signal: listening.signal });
  expectProgress();
  return status;
})();
