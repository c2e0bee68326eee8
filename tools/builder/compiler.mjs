// Runs one function of compiler.py inside Pyodide: a JSON request in, the function's bytes out.

import { json } from "node:stream/consumers";
import { loadPyodide } from "pyodide";

const { modules, task, job } = await json(process.stdin);
const env = {
  PYTHONHASHSEED: "0", // Keeps the order of sets, and so the output, the same from run to run.
  PYTHONNODEBUGRANGES: "1", // Tracebacks keep their lines and lose columns, which are bulky.
};
const pyodide = await loadPyodide({ env });
pyodide.runPython("import gc; gc.disable()"); // It would search the syntax trees over and over.

pyodide.FS.mkdir("builder");
for (const [name, text] of Object.entries(modules)) pyodide.FS.writeFile(`builder/${name}`, text);
try {
  process.stdout.write(pyodide.pyimport("builder.compiler")[task](pyodide.toPy(job)).toJs());
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
