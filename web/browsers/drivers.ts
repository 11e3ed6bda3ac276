/** Starts the system's Firefox and WebKit, which Playwright cannot drive, behind one interface. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect, type Page } from "@playwright/test";
import { folderOf, newFolder } from "../tests/support";

export interface Driver {
  goTo(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** Returns the text that an expression gives, or promises. */
  evaluate(expression: string): Promise<string>;
  click(x: number, y: number): Promise<unknown>;
  /** Presses a letter with Ctrl. */
  control(letter: string): Promise<unknown>;
  stop(): Promise<unknown>;
}

const CONTROL = "\uE009";
/** Keeps Firefox from calling home. The proxy is a dead end, which 127.0.0.1 does not go through. */
const quiet = (deadPort: number) => ({
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "browser.region.network.url": "",
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "network.proxy.allow_bypass": false,
  "network.proxy.failover_direct": false,
  "network.proxy.http": "127.0.0.1",
  "network.proxy.http_port": deadPort,
  "network.proxy.ssl": "127.0.0.1",
  "network.proxy.ssl_port": deadPort,
  "network.proxy.type": 1,
  "network.trr.mode": 5,
  "toolkit.telemetry.enabled": false,
});

/** Returns a server on a free port, which hangs up on every caller. */
async function deadEnd() {
  const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  await once(server, "listening");
  return { port: (server.address() as AddressInfo).port, close: () => server.close() };
}

/** Starts a program with a home of its own, and gives a way to end it and all that it started. */
async function started(program: string, words: string[]) {
  // With no graphics card, WebKit would spend its time on compositing.
  const env = { PATH: process.env.PATH, HOME: newFolder(), WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const child = spawn(program, words, { env, detached: true, stdio: ["ignore", "ignore", "pipe"] });
  let said = "";
  child.stderr.on("data", (text) => (said += text));
  await once(child, "spawn");
  const end = () => child.pid && child.exitCode === null && process.kill(-child.pid);
  process.once("exit", end);
  return { said: () => said, end: () => (process.off("exit", end), end()) };
}

/** The mouse and keyboard, which both kinds of WebDriver describe in the same way. */
function inputs(perform: (actions: object[]) => Promise<unknown>) {
  return {
    click: (x: number, y: number) => {
      const press = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
      const actions = [{ type: "pointerMove", x, y }, ...press];
      return perform([{ type: "pointer", id: "mouse", actions }]);
    },
    control: (letter: string) => {
      const down = [CONTROL, letter].map((value) => ({ type: "keyDown", value }));
      const up = [letter, CONTROL].map((value) => ({ type: "keyUp", value }));
      return perform([{ type: "key", id: "keys", actions: [...down, ...up] }]);
    },
  };
}

export function chromium(page: Page): Driver {
  return {
    goTo: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    control: (letter) => page.keyboard.press(`Control+${letter}`),
    stop: () => page.close(),
  };
}

/** Drives Firefox through WebDriver BiDi, which it speaks by itself. */
export async function firefox(preferences: object = {}): Promise<Driver> {
  const proxy = await deadEnd();
  const lines = Object.entries({ ...quiet(proxy.port), ...preferences }).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`,
  );
  const profile = folderOf({ "user.js": lines.join("\n") });
  const words = ["--headless", "--profile", profile, "--remote-debugging-port=0"];
  const program = await started(process.env.FIREFOX ?? "firefox-esr", words);
  await expect.poll(program.said).toMatch(/ws:\S+\n/);
  const socket = new WebSocket(`${/ws:\S+/.exec(program.said())?.[0]}/session`);
  await once(socket, "open");
  let last = 0;
  const send = async (method: string, params: object) => {
    const id = ++last;
    socket.send(JSON.stringify({ id, method, params }));
    for (;;) {
      const reply = JSON.parse((await once(socket, "message"))[0].data);
      if (reply.id !== id) continue;
      const fault = reply.error ? reply.message : reply.result.exceptionDetails?.text;
      if (fault) throw new Error(`${method}: ${fault}`);
      return reply.result;
    }
  };
  await send("session.new", { capabilities: {} });
  const { context } = await send("browsingContext.create", { type: "tab" });
  return {
    goTo: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
    reload: () => send("browsingContext.reload", { context, wait: "complete" }),
    evaluate: async (expression) =>
      (await send("script.evaluate", { expression, target: { context }, awaitPromise: true }))
        .result.value,
    ...inputs((actions) => send("input.performActions", { context, actions })),
    stop: async () => [socket.close(), program.end(), proxy.close()],
  };
}

/** Drives WebKitGTK through WebDriver. With no LANG, its `navigator.language` is "C". */
export async function webkit(): Promise<Driver> {
  const { port, close } = await deadEnd();
  await once(close(), "close");
  const words = ["--auto-servernum", "--server-args=-screen 0 1280x1024x24", "WebKitWebDriver"];
  const program = await started("xvfb-run", [...words, "--host=127.0.0.1", `--port=${port}`]);
  const send = async (path: string, body?: object, method = "POST") => {
    const sent = { method, body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, sent);
    const { value } = await response.json();
    if (!response.ok)
      throw new Error(`${path}: ${value.error} ${value.message}\n${program.said()}`);
    return value;
  };
  await expect(() => send("status", undefined, "GET")).toPass({ timeout: 60_000 });
  const session = `session/${(await send("session", { capabilities: {} })).sessionId}`;
  return {
    goTo: (url) => send(`${session}/url`, { url }),
    reload: () => send(`${session}/refresh`, {}),
    evaluate: (expression) =>
      send(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    ...inputs((actions) => send(`${session}/actions`, { actions })),
    stop: () => send(session, undefined, "DELETE").finally(program.end),
  };
}
