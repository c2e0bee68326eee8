// The service worker: keeps one whole release of the site in a cache and serves from it.
// The build puts `const RELEASE = {version, files: {path: integrity}}` above this line.
// page/offline.py is the other end of its two messages.

const SCOPE = new URL(self.registration.scope);
// Other projects, and other copies of this one, may share the origin.
const PREFIX = `summit-solitaire:${SCOPE.pathname}:`;
const CACHE = PREFIX + RELEASE.version;

const isNamedForContent = (path) => path.startsWith("assets/");
const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** A file from this release or, where its name vouches for its content, from any other. */
async function stored(path) {
  const others = isNamedForContent(path) ? await ourCaches() : [];
  for (const cacheName of new Set([CACHE, ...others])) {
    const response = await caches.match(path, { cacheName, ignoreVary: true });
    if (response) return response;
  }
}

/** A file from the network, refused unless it is byte for byte the one that was built. */
function fetchExact(path) {
  const integrity = RELEASE.files[path];
  // Hosts redirect index.html to its folder, and a redirected response cannot answer a navigation.
  const url = path === "index.html" ? SCOPE : path;
  // The HTTP cache usually has it from the page's own loading, but may hold an older release's.
  return fetch(url, { integrity }).catch(() => fetch(url, { integrity, cache: "reload" }));
}

/** Put into the cache whatever it lacks. Rejects unless it then holds everything. */
async function fill() {
  const cache = await caches.open(CACHE);
  await Promise.all(
    Object.keys(RELEASE.files).map(async (path) => {
      if (await cache.match(path, { ignoreVary: true })) return;
      await cache.put(path, (await stored(path)) ?? (await fetchExact(path)));
    }),
  );
}

/** Delete other releases, unless another tab may still run one or a new one is on its way. */
async function prune() {
  const others = (await ourCaches()).filter((name) => name !== CACHE);
  const tabs = await self.clients.matchAll();
  if (tabs.length > 1 || self.registration.installing || self.registration.waiting) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

async function reportOnCache(page) {
  try {
    await fill();
  } catch {
    // Part of the cache was lost and the network is away. The next visit tries again.
    page.postMessage("incomplete");
    return;
  }
  await prune();
  page.postMessage("complete");
}

// If filling fails, so does the installation, and the release in use carries on untouched.
self.addEventListener("install", (event) => event.waitUntil(fill()));

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  if (event.data === "check") event.waitUntil(reportOnCache(event.source));
  if (event.data === "take-over") event.waitUntil(self.skipWaiting());
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || !(origin + pathname).startsWith(SCOPE.href)) return;
  const path = pathname.slice(SCOPE.pathname.length) || "index.html";
  if (Object.hasOwn(RELEASE.files, path) || isNamedForContent(path)) {
    const fromNetwork = () => fetch(request);
    event.respondWith(stored(path).then((response) => response ?? fromNetwork(), fromNetwork));
  }
});
