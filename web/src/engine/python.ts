/** Starts Pyodide, with our package and its libraries in place. */
import { unzipSync } from "fflate";
import type { loadPyodide, PyodideAPI, PyodideConfig } from "pyodide";
import type { PyCallable } from "pyodide/ffi";
import { CannotStart, Downloads, folder, lock } from "./downloads";
import { writeApp } from "./folder";
import { DOWNLOADED } from "./messages";

const BOOTED = 0.9;

/** Fetches Pyodide's files before it sees any of them, since it hangs on a file that fails. */
async function download(files: Downloads) {
  const check = async (wasm: BufferSource) => {
    await WebAssembly.compile(wasm).catch((error: unknown) => {
      throw new CannotStart("browser", error);
    });
    return wasm;
  };
  if (!("WebAssembly" in self)) throw new CannotStart("browser", "no WebAssembly");
  const [wasm, library, loader, runtime] = await Promise.all([
    files.bytes("pyodide.asm.wasm").then(check),
    files.bytes("library.zip"),
    files.script<{ loadPyodide: typeof loadPyodide }>("pyodide.js"),
    files.script<{ default: PyodideConfig["createPyodideModule"] }>("pyodide.asm.js"),
  ]);
  return { wasm, library, loader, runtime };
}

/**
 * Returns Python, ready for questions. It tells how much of starting is done, from 0 to 1.
 * A download that fails later goes to `fail`, since Python might catch the error and go on.
 */
export async function startPython(
  site: string,
  progress: (share: number) => void,
  fail: (error: unknown) => void,
): Promise<PyodideAPI> {
  const files = new Downloads(new URL(folder, site).href, (share) => progress(share * DOWNLOADED));
  const [own, app] = [download(files), files.bytes("app.zip").then((zip) => unzipSync(zip))];
  app.catch(fail); // Python starts while this one is still on its way.
  const { wasm, library, loader, runtime } = await own;

  // Pyodide takes these two only by address.
  const network = self.fetch.bind(self);
  const headers = { "content-type": "application/wasm" };
  self.fetch = (address) =>
    Promise.resolve(
      new Response((address as URL).href.endsWith(".wasm") ? wasm : library, { headers }),
    );
  const python = await loader.loadPyodide({
    indexURL: files.address,
    lockFileContents: lock,
    createPyodideModule: runtime.default,
    args: ["--check-hash-based-pycs", "never"],
  });
  self.fetch = network;

  const fetchNow = (name: string) => {
    const path = `/${name}`;
    try {
      if (!python.FS.analyzePath(path).exists) python.FS.writeFile(path, files.bytesNow(name));
    } catch (error) {
      fail(error);
    }
    return path;
  };
  writeApp(python, await app, fetchNow);
  progress(BOOTED);

  // A build keeps nearly all that it makes, so the worker collects garbage between questions.
  python.runPython(`import gc, sys; gc.disable(); sys.path.remove(""); sys.path.append("/app")`);
  const install = python.pyimport("page.on_demand.install") as PyCallable;
  install(fetchNow);
  install.destroy();
  const start = python.pyimport("page.calls.start") as PyCallable;
  start((share: number) => progress(1 - (1 - BOOTED) * (1 - share)));
  start.destroy();
  return python;
}
