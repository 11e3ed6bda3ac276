/** Asks Python questions in a worker, so that the page never waits for one. */
import { signal } from "@preact/signals";
import type { Work } from "../work/work";
import type { Failure, FromWorker, Question, Reply } from "./messages";
import { drawSvg } from "./pictures";

const FAILURES: Record<Failure, { message: string; fix: string }> = {
  download: {
    message: "the press did not finish downloading",
    fix: "Your work is kept. Check your connection, and try again, or reload the page.",
  },
  browser: {
    message: "this browser cannot run the press",
    fix: "Your work is kept. Update the browser, or open this page in another.",
  },
  crash: {
    message: "the press stopped, through a fault of ours",
    fix: "Your work is kept. Undo your last change, or try again.",
  },
};

interface Waiting {
  asked: Question;
  progress?: (share: number) => void;
  settle: (reply: Reply<object> | null) => void;
}

export class Engine {
  /** How much of starting is done, from 0 to 1. */
  readonly started = signal(0);
  private worker?: Worker;
  private running?: Waiting;
  private readonly waiting = new Map<string, Waiting>();

  /**
   * Asks a function in web/python/page about the work.
   * A busy worker cannot be interrupted, so a question that is asked again while it waits is
   * dropped, and gives null.
   */
  ask<T>(
    question: string,
    { files, flags }: Pick<Work, "files" | "flags">,
    details: object = {},
    progress?: (share: number) => void,
  ): Promise<Reply<T> | null> {
    return new Promise((resolve) => {
      this.waiting.get(question)?.settle(null);
      const settle = resolve as Waiting["settle"];
      this.waiting.set(question, { asked: { question, files, flags, details }, progress, settle });
      this.next();
    });
  }

  private next(): void {
    const [first] = this.waiting.values();
    if (this.running || !first) return;
    this.waiting.delete(first.asked.question);
    this.running = first;
    this.start().postMessage(first.asked);
  }

  /** Starts Python, unless it has been started. The first question does this too. */
  start(): Worker {
    if (this.worker) return this.worker;
    const worker = new Worker(new URL("./worker.ts", import.meta.url), {
      type: "module",
      name: new URL(".", document.baseURI).href,
    });
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.hear(data);
    worker.onerror = (event: Event) => {
      // A script that did not arrive gives a bare Event.
      const reason = event instanceof ErrorEvent ? event.message : "";
      this.hear({ kind: "failed", failure: reason ? "crash" : "download", reason });
    };
    return (this.worker = worker);
  }

  private hear(message: FromWorker): void {
    if (message.kind === "starting") this.started.value = message.share;
    else if (message.kind === "progress") this.running?.progress?.(message.share);
    else if (message.kind === "svg") void drawSvg(message);
    else if (message.kind === "reply") this.finish(message.reply);
    else {
      console.error(message.reason);
      if (!message.canGoOn) this.stop();
      const problem = { file: null, line: null, ...FAILURES[message.failure] };
      this.finish({ ok: false, problems: [{ ...problem, severity: "error" }] });
    }
  }

  private stop(): void {
    if (this.worker) this.worker.onmessage = this.worker.onerror = null;
    this.worker?.terminate();
    this.worker = undefined;
    this.started.value = 0;
  }

  private finish(reply: Reply<object>): void {
    this.running?.settle(reply);
    this.running = undefined;
    this.next();
  }
}

export const engine = new Engine();
/** For what must not hold up the pages, or wait for them. It starts on first use. */
export const secondEngine = new Engine();
