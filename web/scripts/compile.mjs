/**
 * Compiles a folder of Python in place, with the Python that the browser runs. See bundle.py.
 * Bytecode holds paths, so our own folder is mounted where src/engine/python.ts puts it.
 */
import { readFileSync } from "node:fs";
import { argv } from "node:process";
import { loadPyodide } from "pyodide";

const [folder, stdLibURL, ...scripts] = argv.slice(2);
// With a date here, bytecode is tied to its source's hash and not to its time.
const python = await loadPyodide({
  stdLibURL,
  env: { SOURCE_DATE_EPOCH: "0", PYTHONHASHSEED: "0" },
});
python.runPython("import compileall, gc, sys; gc.disable()");
if (stdLibURL) {
  python.mountNodeFS("/app", folder);
  python.runPython(`sys.path.append("/app"); assert compileall.compile_dir("/app", quiet=1)`);
  for (const script of scripts) python.runPython(readFileSync(script, "utf8"));
} else {
  python.mountNodeFS("/library", folder);
  python.runPython(`assert compileall.compile_dir("/library", quiet=1, legacy=True)`);
}
