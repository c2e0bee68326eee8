// Every change that the loader makes to the browser's own objects, or to how the pinned Pyodide
// and PyScript start, each with its reason. sitecustomize.py holds those that are made in Python.

import { absolute } from "./downloads.js";

const answers = new Map();
const browserFetch = globalThis.fetch;

/**
 * Give the next `fetch` of `url` this response.
 *
 * Pyodide and PyScript fetch their files themselves, late and one after another. The loader has
 * started them all at once, and counts their bytes for the progress bar.
 */
export function answerFetch(url, response) {
  answers.set(absolute(url), response);
  globalThis.fetch = (resource, options) => {
    const asked = absolute(resource.url ?? resource);
    const answer = answers.get(asked) ?? browserFetch(resource, options);
    answers.delete(asked);
    if (answers.size === 0) globalThis.fetch = browserFetch;
    return answer;
  };
}

/**
 * Have Pyodide use `compiled`, a promise of the module at `url`, and report failure to `giveUp`.
 *
 * Pyodide would start compiling only once its scripts have run, and if that failed it would log
 * a warning and wait for ever.
 */
export function useCompiledModule(url, compiled, giveUp) {
  const { instantiateStreaming } = WebAssembly;
  answerFetch(url, Promise.resolve(new Response()));
  WebAssembly.instantiateStreaming = async (_response, imports) => {
    WebAssembly.instantiateStreaming = instantiateStreaming;
    const module = await compiled;
    return { module, instance: await WebAssembly.instantiate(module, imports).catch(giveUp) };
  };
}

/**
 * Keep Pyodide from running coroutines on stacks of their own (JSPI).
 *
 * The game has no use for them, and Chromium's memory sampler, which it switches on at random,
 * crashes the tab when it meets one.
 */
export function hideStackSwitching() {
  delete WebAssembly.Suspending;
}

/**
 * Replace `indexedDB` with an empty stand-in, and return the function that puts it back.
 *
 * PyScript looks there for cached packages before it starts Python, and never gets further where
 * storage is blocked, as it often is in an iframe. The game has no packages.
 */
export function lendEmptyIndexedDB() {
  function succeed(result) {
    const request = {};
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  }
  const database = {
    transaction: () => ({ objectStore: () => ({ getAllKeys: () => succeed([]) }) }),
    close() {},
  };
  const original = Object.getOwnPropertyDescriptor(globalThis, "indexedDB");
  const value = { open: () => succeed(database) };
  Object.defineProperty(globalThis, "indexedDB", { value, configurable: true });
  return () => {
    delete globalThis.indexedDB;
    if (original) Object.defineProperty(globalThis, "indexedDB", original);
  };
}

/**
 * Keep PyScript from writing out the source of its Python package, which is the first thing that it
 * runs. The library has that package already, compiled.
 */
export function skipUnpacking(pyodide) {
  const { runPythonAsync } = pyodide;
  pyodide.runPythonAsync = async (code, options) => {
    if (!code.includes("import pyscript as _pyscript")) return runPythonAsync(code, options);
    pyodide.runPythonAsync = runPythonAsync;
  };
}

/**
 * Remove a hook that only PyScript's workers use.
 *
 * PyScript would pass it through `eval`, which the page's security policy forbids.
 */
export function dropWorkerHook(hooks) {
  hooks.worker.onBeforeRunAsync.clear();
}
