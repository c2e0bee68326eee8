// The "interpreter" that PyScript is told to use: Pyodide, with our library and game in place.
// boot.js calls it before PyScript does, so that the two load side by side.

import {
  DOWNLOAD_SHARE,
  absolute,
  addStylesheet,
  answerFetch,
  download,
  downloadArchive,
  plan,
} from "./downloads.js";

const GAME_PATH = "/lib/game.zip";

/**
 * Compile the WebAssembly from its first byte, not once Pyodide's scripts get round to it, and
 * hand Pyodide the result. Left to itself, it would also meet a failure by waiting for ever.
 */
function compileAhead() {
  const { url } = plan.downloads.wasm;
  const giveUp = (error) => {
    loadingStatus.fail(`Python could not be started (${error.message.slice(0, 120)}).`, url);
    throw error;
  };
  const compiled = WebAssembly.compileStreaming(download("wasm")).catch(giveUp);
  const { instantiateStreaming } = WebAssembly;
  answerFetch(url, Promise.resolve(new Response()));
  WebAssembly.instantiateStreaming = async (_response, imports) => {
    WebAssembly.instantiateStreaming = instantiateStreaming;
    const module = await compiled;
    return { module, instance: await WebAssembly.instantiate(module, imports).catch(giveUp) };
  };
}

async function startPyodide() {
  const { library } = plan.downloads;
  // Seeing this, Pyodide runs coroutines on side stacks (JSPI). The game has no use for them, and
  // Chromium's memory sampler, which it switches on at random, crashes the tab when it walks one.
  delete WebAssembly.Suspending;
  compileAhead();
  answerFetch(library.url, downloadArchive("library").then((zip) => new Response(zip)));
  const { loadPyodide } = await import(absolute(`${plan.runtime}pyodide.mjs`));
  return loadPyodide({
    indexURL: absolute(plan.runtime),
    stdLibURL: absolute(library.url),
    lockFileContents: plan.lockFile,
  });
}

async function start() {
  const [pyodide, game] = await Promise.all([
    startPyodide(),
    downloadArchive("game"),
    addStylesheet(plan.faces),
  ]);
  if (loadingStatus.over) throw new Error("Loading was given up.");
  loadingStatus.progress("Dealing…", (1 + DOWNLOAD_SHARE) / 2);
  pyodide.FS.writeFile(GAME_PATH, new Uint8Array(game), { canOwn: true });
  pyodide.pyimport("sitecustomize").import_from(GAME_PATH);
  return pyodide;
}

let started;

export const loadPyodide = () => (started ??= start());
