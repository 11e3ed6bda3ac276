/** Runs the playaids package, one question at a time. Its name is the site's address. */
import type { loadPyodide, PyodideAPI } from "pyodide";
import type { PyCallable, PyProxy } from "pyodide/ffi";
import type { Bytes, Files, FromWorker, Question, Reply } from "./messages";
import { withPictures } from "./pictures";

const FOLDER = "/folder";
const engine = new URL("engine/", self.name).href;
const tell = (message: FromWorker) => self.postMessage(message);

async function start(): Promise<PyodideAPI> {
  const bundle = fetch(`${engine}python.zip`).then((response) => response.arrayBuffer());
  const loader = (await import(/* @vite-ignore */ `${engine}pyodide.mjs`)) as {
    loadPyodide: typeof loadPyodide;
  };
  const python = await loader.loadPyodide({ indexURL: engine });
  tell({ kind: "starting", share: 0.6 });
  python.unpackArchive(await bundle, "zip", { extractDir: "/app" });
  python.runPython("import sys; sys.path.append('/app'); import page.calls");
  tell({ kind: "starting", share: 1 });
  return python;
}

function layOut(python: PyodideAPI, files: Files): void {
  python.runPython(`import os, shutil; os.chdir("/"); shutil.rmtree("${FOLDER}", True)`);
  python.FS.mkdirTree(FOLDER);
  for (const [name, bytes] of Object.entries(files)) {
    const path = `${FOLDER}/${name}`;
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    python.FS.writeFile(path, bytes);
  }
  python.FS.chdir(FOLDER);
}

function answer(python: PyodideAPI, { files, ...asked }: Question): Reply<object> {
  layOut(python, files);
  const { call } = python.pyimport("page.calls") as { call: PyCallable };
  const progress = (_: string, share: number) => tell({ kind: "progress", share });
  const pair = call(JSON.stringify(asked), progress) as PyProxy;
  const [json, pdf] = pair.toJs() as [string, Bytes];
  pair.destroy();
  const reply = JSON.parse(json) as Reply<object>;
  return reply.ok && pdf.length ? { ok: true, value: { ...reply.value, pdf } } : reply;
}

const started = start();
started.catch(() => undefined); // The first question reports it.
self.onmessage = async ({ data }: MessageEvent<Question>) => {
  try {
    const python = await started;
    tell({ kind: "reply", reply: await withPictures(python, () => answer(python, data)) });
  } catch (error) {
    tell({ kind: "failed", reason: String(error) });
  }
};
