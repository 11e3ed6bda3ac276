/**
 * Compiles a folder of Python in place, with the Python that the browser runs. See bundle.py.
 * Bytecode holds paths, so our own folder is mounted where src/engine/python.ts puts it.
 */
import { readFileSync } from "node:fs";
import { argv } from "node:process";
import { loadPyodide } from "pyodide";

const [folder, stdLibURL, ...scripts] = argv.slice(2);
// With a date here, bytecode is tied to its source's hash and not to its time.
// It is smaller without the columns that a traceback would underline.
const python = await loadPyodide({
  stdLibURL,
  env: { SOURCE_DATE_EPOCH: "0", PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" },
});
python.runPython("import compileall, gc, sys; gc.disable()");
if (stdLibURL) {
  python.mountNodeFS("/app", folder);
  python.runPython(`sys.path.append("/app"); assert compileall.compile_dir("/app", quiet=1)`);
  for (const script of scripts) python.runPython(readFileSync(script, "utf8"));
} else {
  python.mountNodeFS("/library", folder);
  // The standard library does without its docstrings and asserts. The others keep theirs.
  python.runPython(`
    from pathlib import Path
    for path in Path("/library").rglob("*.py"):
        level = 2 if path.parts[2].removesuffix(".py") in sys.stdlib_module_names else 0
        assert compileall.compile_file(path, quiet=1, legacy=True, optimize=level)`);
}
