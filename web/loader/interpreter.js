// The "interpreter" that PyScript is told to use: Pyodide, with our library and game in place.
// boot.js calls it before PyScript does, so that the two load side by side.

import { DOWNLOAD_SHARE, absolute, addFaces, download, downloadArchive, plan } from "./downloads.js";
import { answerFetch, hideStackSwitching, skipUnpacking, useCompiledModule } from "./patches.js";

const GAME_PATH = "/lib/game.zip";
const WORDS_PATH = "/lib/words.json"; // for page/language.py

/** Compile the WebAssembly as it arrives. */
function compileAhead() {
  const giveUp = (error) => {
    loadingStatus.fail("unstarted", error.message.slice(0, 120));
    throw error;
  };
  const compiled = WebAssembly.compileStreaming(download("wasm")).catch(giveUp);
  useCompiledModule(plan.downloads.wasm.url, compiled, giveUp);
}

async function startPyodide() {
  const { library } = plan.downloads;
  hideStackSwitching();
  compileAhead();
  answerFetch(library.url, downloadArchive("library").then((zip) => new Response(zip)));
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map((name) => import(absolute(plan.runtime + name))),
  );
  return loadPyodide({
    createPyodideModule,
    indexURL: absolute(plan.runtime),
    stdLibURL: absolute(library.url),
    lockFileContents: plan.lockFile,
  });
}

async function start() {
  const [pyodide, game, words] = await Promise.all([
    startPyodide(),
    downloadArchive("game"),
    plan.downloads.words && download("words").then((response) => response.text()),
    addFaces(),
  ]);
  if (loadingStatus.over) throw new Error("Loading was given up.");
  loadingStatus.progress("dealing", (1 + DOWNLOAD_SHARE) / 2);
  pyodide.FS.writeFile(GAME_PATH, new Uint8Array(game), { canOwn: true });
  if (words) pyodide.FS.writeFile(WORDS_PATH, words);
  pyodide.pyimport("sitecustomize").import_from(GAME_PATH);
  skipUnpacking(pyodide);
  return pyodide;
}

let started;

export const loadPyodide = () => (started ??= start());
