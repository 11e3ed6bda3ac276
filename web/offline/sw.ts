/** The service worker. It holds one whole release, so that no page mixes the files of two. */

const worker = self as unknown as ServiceWorkerGlobalScope;
/** Written above this file by plugin.ts. Each file has its hash, but for the page, which is "". */
declare const RELEASE: { id: string; files: Record<string, string> };

const { scope } = worker.registration;
const OURS = `playaids ${scope} `;
const CACHE = OURS + RELEASE.id;
const FILES = new Map(Object.entries({ ...RELEASE.files, "": RELEASE.id }));

/** The icons, and hyphenation patterns but for English, are stored only once a page has asked. */
const WHEN_ASKED = /\/(on-demand-hyph_(?!en_GB)[^/]+|icons-[^/]+\.json|ourIcons-[^/]+)$/;

const addressOf = (path: string) => scope + path.split("/").map(encodeURIComponent).join("/");
const keyOf = (path: string) => `${addressOf(path)}?${encodeURIComponent(FILES.get(path) ?? "")}`;

/** Fails unless the file is this release's. Some hosts add to a page, so that has no hash. */
async function download(path: string, cache: RequestCache): Promise<Response> {
  const response = await fetch(addressOf(path), { cache, integrity: path && FILES.get(path) });
  const isOurs = response.ok && (path || (await response.clone().text()).includes(RELEASE.id));
  if (!isOurs) throw new Error(`The host does not have this release's ${path || "page"}.`);
  return new Response(response.body, response); // A browser refuses a page marked as redirected.
}

/** Takes each file from an earlier release or the browser's own cache, and last from the host. */
async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const path of FILES.keys()) {
    const earlier = await caches.match(keyOf(path));
    if (!earlier && WHEN_ASKED.test(path)) continue;
    const response =
      earlier ?? (await download(path, "force-cache").catch(() => download(path, "reload")));
    await cache.put(keyOf(path), response);
  }
}

async function downloadAndKeep(path: string): Promise<Response> {
  const response = await download(path, "default");
  const copy = response.clone();
  // With no room to store it, the page can still use it.
  await caches
    .open(CACHE)
    .then((cache) => cache.put(keyOf(path), copy))
    .catch(() => undefined);
  return response;
}

async function activate(): Promise<void> {
  await worker.clients.claim();
  const names = (await caches.keys()).filter((name) => name.startsWith(OURS));
  await Promise.all(names.slice(0, names.indexOf(CACHE)).map((name) => caches.delete(name)));
  for (const tab of await worker.clients.matchAll()) tab.postMessage({ release: RELEASE.id });
}

/** Takes over from the release before, unless a second tab is using that and nobody asked. */
async function takeOver(isAsked: boolean): Promise<void> {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const isAlone = tabs.filter(({ url }) => url.startsWith(scope)).length < 2;
  if (isAsked || isAlone) await worker.skipWaiting();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) =>
  event.waitUntil(takeOver(event.data === "take over now")),
);
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const [typed = ""] = request.url.slice(scope.length).split(/[?#]/);
  const path = decodeURIComponent(typed).replace(/^index\.html$/, "");
  if (!FILES.has(path)) return;
  const kept = caches.match(keyOf(path), { cacheName: CACHE }).catch(() => undefined);
  const fromHost = () => (WHEN_ASKED.test(path) ? downloadAndKeep(path) : fetch(request));
  event.respondWith(kept.then((response) => response ?? fromHost()));
});
