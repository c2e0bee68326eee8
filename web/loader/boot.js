// Starts PyScript, which runs main.py. From there on the page is Python.

import { absolute, answerFetch, download, plan } from "./downloads.js";
import { lendEmptyIndexedDB } from "./indexeddb.js";
import { loadPyodide } from "./interpreter.js";

async function runPyScript() {
  answerFetch(plan.downloads.main.url, download("main"));
  const done = new Promise((resolve) => addEventListener("py:done", resolve, { once: true }));
  const restoreIndexedDB = lendEmptyIndexedDB();
  const { hooks } = await import(absolute(`${plan.runtime}core.js`));
  // PyScript would pass this hook, which only its workers use, through `eval`.
  hooks.worker.onBeforeRunAsync.clear();
  hooks.main.onReady.add(restoreIndexedDB);
  await done;
}

async function boot() {
  await Promise.all([loadPyodide(), runPyScript()]);
  // PyScript logs a Python exception and then reports "done" all the same.
  if ("ready" in document.documentElement.dataset) loadingStatus.finish();
  else loadingStatus.fail("Python stopped with an error, which the browser's console shows.");
}

if (!loadingStatus.over) boot().catch((error) => loadingStatus.fail(error.message));
