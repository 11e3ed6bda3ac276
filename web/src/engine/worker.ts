/** Runs the playaids package, one question at a time. Its name is the site's address. */
import type { PyodideAPI } from "pyodide";
import type { PyCallable, PyProxy } from "pyodide/ffi";
import { CannotStart } from "./downloads";
import { layOut } from "./folder";
import type { Bytes, FromWorker, Question, Reply } from "./messages";
import { withPictures } from "./pictures";
import { startPython } from "./python";

const tell = (message: FromWorker) => self.postMessage(message);

function answer(python: PyodideAPI, { files, ...asked }: Question): Reply<object> {
  layOut(python, files);
  const call = python.pyimport("page.calls.call") as PyCallable;
  const progress = (_: string, share: number) => tell({ kind: "progress", share });
  let pair: PyProxy | undefined;
  try {
    pair = call(JSON.stringify(asked), progress) as PyProxy;
    const [json, pdf] = pair.toJs({ create_pyproxies: false }) as [string, Bytes];
    const reply = JSON.parse(json) as Reply<object>;
    return reply.ok && pdf.length ? { ok: true, value: { ...reply.value, pdf } } : reply;
  } finally {
    pair?.destroy();
    call.destroy();
  }
}

/** The page ends the worker when it hears this, and hears nothing more from it. */
function fail(error: unknown): void {
  const failure = error instanceof CannotStart ? error.failure : "crash";
  tell({ kind: "failed", failure, reason: String(error) });
}

const started = startPython(self.name, (share) => tell({ kind: "starting", share }), fail);
started.catch(fail);

self.onmessage = async ({ data }: MessageEvent<Question>) => {
  const python = await started.catch(() => undefined);
  if (!python) return;
  try {
    tell({ kind: "reply", reply: await withPictures(python, () => answer(python, data)) });
  } catch (error) {
    const canGoOn = error instanceof python.ffi.PythonError;
    tell({ kind: "failed", failure: "crash", reason: String(error), canGoOn });
    if (!canGoOn) return;
  }
  python.runPython("gc.collect()");
};
