/** Fetches the engine's files, all at once, and counts their bytes against the known sizes. */
import type { Lockfile } from "pyodide";
import type { Bytes, Failure } from "./messages";

/** From scripts/bundle.py, by way of vite.config.ts. The folder is named for its contents. */
declare const ENGINE: { folder: string; sizes: Record<string, number>; lock: Lockfile };
export const { folder, sizes, lock } = ENGINE;
/** Starts the name of each file that is fetched only when Python asks for it. */
const ON_DEMAND = "on-demand";

const LONGEST_SILENCE_MS = 60_000;
const LONGEST_WAIT_MS = 180_000;

/** An error whose cause is known not to be a bug of ours. */
export class CannotStart extends Error {
  constructor(
    readonly failure: Failure,
    reason: unknown,
  ) {
    super(String(reason));
  }
}

export class Downloads {
  private readonly arrived = new Map<string, number>();
  private readonly total = Object.entries(sizes).reduce(
    (sum, [name, size]) => sum + (name.startsWith(ON_DEMAND) ? 0 : size),
    0,
  );
  private readonly pending = new Set<string>();
  private readonly giveUp = new AbortController();
  private silence?: ReturnType<typeof setTimeout>;

  constructor(
    readonly address: string,
    private readonly progress: (share: number) => void,
  ) {}

  /**
   * Returns a file, once the whole of it has come. In a private window, Chromium's cache is too
   * small for Python, and it breaks off the second of two readers. So a second try goes round it.
   */
  bytes(name: string): Promise<Bytes> {
    return this.watch(name, (size) =>
      this.read(name, size, "default").catch(() => this.read(name, size, "no-store")),
    );
  }

  private async read(name: string, size: number, cache: RequestCache): Promise<Bytes> {
    // The opening pages' pictures go first.
    const options = { cache, priority: "low", signal: this.giveUp.signal } as const;
    const { ok, status, body } = await fetch(this.address + name, options);
    if (!ok || !body) throw new Error(`status ${status}`);
    const [bytes, reader] = [new Uint8Array(size), body.getReader()];
    let length = 0;
    for (let part; (part = (await reader.read()).value); length += part.length) {
      bytes.set(part, length);
      this.count(name, length + part.length);
    }
    if (length < size) throw new Error(`${length} of ${size} bytes`);
    return bytes;
  }

  /** Returns a script's exports. The browser tells of its bytes only when all have come. */
  script<T>(name: string): Promise<T> {
    return this.watch(name, async (size) => {
      const exports = (await import(/* @vite-ignore */ this.address + name)) as T;
      this.count(name, size);
      return exports;
    });
  }

  /** Returns a file without yielding, for an import that Python is in the middle of. */
  bytesNow(name: string): Bytes {
    const request = new XMLHttpRequest();
    request.open("GET", this.address + name, false);
    request.responseType = "arraybuffer";
    request.timeout = LONGEST_WAIT_MS;
    try {
      request.send();
      const bytes = new Uint8Array(request.response as ArrayBuffer);
      if (bytes.length === sizes[name]) return bytes;
      throw new Error(`status ${request.status}, ${bytes.length} bytes`);
    } catch (error) {
      throw new CannotStart("download", `${name}: ${String(error)}`);
    }
  }

  private watch<T>(name: string, get: (size: number) => Promise<T>): Promise<T> {
    this.pending.add(name);
    this.count(name, 0);
    return new Promise<T>((resolve, reject) => {
      const fail = (why: unknown) => reject(new CannotStart("download", `${name}: ${String(why)}`));
      this.giveUp.signal.addEventListener("abort", () => fail("nothing is arriving"));
      get(sizes[name] ?? 0).then(resolve, fail);
    }).finally(() => {
      this.pending.delete(name);
      if (!this.pending.size) clearTimeout(this.silence);
    });
  }

  private count(name: string, soFar: number): void {
    const sum = () => [...this.arrived.values()].reduce((sum, bytes) => sum + bytes, 0);
    const percent = () => Math.floor((100 * sum()) / this.total);
    const before = percent();
    this.arrived.set(name, Math.max(soFar, this.arrived.get(name) ?? 0));
    if (percent() > before) this.progress(percent() / 100);
    clearTimeout(this.silence);
    this.silence = setTimeout(() => this.giveUp.abort(), LONGEST_SILENCE_MS);
  }
}
