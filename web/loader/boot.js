// Starts PyScript, which runs main.py. From there on the page is Python.

import { absolute, download, plan } from "./downloads.js";
import { loadPyodide } from "./interpreter.js";
import { answerFetch, dropWorkerHook, lendEmptyIndexedDB } from "./patches.js";

async function runPyScript() {
  answerFetch(plan.downloads.main.url, download("main"));
  const done = new Promise((resolve) => addEventListener("py:done", resolve, { once: true }));
  const restoreIndexedDB = lendEmptyIndexedDB();
  const { hooks } = await import(absolute(`${plan.runtime}core.js`));
  dropWorkerHook(hooks);
  hooks.main.onReady.add(restoreIndexedDB);
  await done;
}

async function boot() {
  await Promise.all([loadPyodide(), runPyScript()]);
  // page/app.py has ended the loading, unless it raised: PyScript reports "done" all the same.
  loadingStatus.fail("stopped");
}

if (!globalThis.loadingStatus) {
  // status.js, which runs Retry, is itself damaged. Replace the browser's copy for the next try.
  fetch(document.scripts[0].src, { cache: "reload" }).then((response) => response.blob());
} else if (!loadingStatus.over) {
  boot().catch((error) => loadingStatus.fail(error.message));
}
