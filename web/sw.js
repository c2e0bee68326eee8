// The service worker: keeps one whole release of the site in a cache and serves from it.
// The build puts `const RELEASE = {version, files: {path: integrity}, pages: [path], languages}`
// above this line. Each language has a `code`, a `folder`, and the `paths` that only it needs.
// page/offline.py is the other end of its two messages.

const SCOPE = new URL(self.registration.scope);
// Other projects, and other copies of this one, may share the origin.
const PREFIX = `summit-solitaire:${SCOPE.pathname}:`;
const CACHE = PREFIX + RELEASE.version;

const PATHS = [...Object.keys(RELEASE.files), ...RELEASE.pages];

// The home page is everyone's way in, and sends each visitor on to their own language.
const [FIRST] = RELEASE.languages;
const WAY_IN = ["index.html", ...FIRST.paths.filter((path) => path.endsWith(".js"))];
const IN_ONE_LANGUAGE = new Set(RELEASE.languages.flatMap(({ paths }) => paths));
const SHARED = [...WAY_IN, ...PATHS.filter((path) => !IN_ONE_LANGUAGE.has(path))];

const languageOf = (url) =>
  RELEASE.languages.findLast(({ folder }) => url.startsWith(SCOPE.href + folder));

const isNamedForContent = (path) => path.startsWith("assets/");
const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** A file from this release or, if it is named for its content, from any other. */
async function stored(path) {
  const others = isNamedForContent(path) ? await ourCaches() : [];
  for (const cacheName of new Set([CACHE, ...others])) {
    const response = await caches.match(path, { cacheName, ignoreVary: true });
    if (response) return response;
  }
}

/** A page, refused unless it is whole and of this release. A host may have added to it. */
async function fetchPage(path, options) {
  const response = await fetch(path, options);
  const text = await response.text();
  if (!text.includes(`summit-solitaire ${RELEASE.version}`) || !text.includes("</html>")) {
    throw new Error(`${path} is not the page that was built`);
  }
  // Some hosts redirect index.html to its folder. A navigation refuses a redirected response.
  return new Response(text, { headers: response.headers });
}

/** A file from the network. Unless it is a page, it must be byte for byte what was built. */
function fetchChecked(path) {
  const integrity = RELEASE.files[path];
  const get = integrity ? fetch : fetchPage;
  // The HTTP cache usually has it from the page's own loading, but may hold an older release's.
  return get(path, { integrity }).catch(() => get(path, { integrity, cache: "reload" }));
}

/** The languages that this release or an earlier one has kept. */
async function keptLanguages() {
  const manifests = RELEASE.languages.map(({ folder }) => `${folder}manifest.webmanifest`);
  const found = await Promise.all(manifests.map((path) => caches.match(path, { ignoreVary: true })));
  return RELEASE.languages.filter((_, n) => found[n]);
}

/** Offline, a page in a language that was never kept gives way to one that was. */
async function inKeptLanguage(url) {
  const [asked, all] = [languageOf(url), await keptLanguages()];
  const [kept] = all;
  if (!kept || all.includes(asked)) return Response.error();
  const other = new URL(url.replace(SCOPE.href + asked.folder, SCOPE.href + kept.folder));
  other.searchParams.set("lang", kept.code);
  return Response.redirect(other);
}

/** Put into the cache whatever the languages in use lack. Rejects unless it then holds it all. */
async function fill() {
  const cache = await caches.open(CACHE);
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const languages = [...(await keptLanguages()), ...tabs.map(({ url }) => languageOf(url))];
  const paths = new Set([...SHARED, ...languages.flatMap((language) => language?.paths ?? [])]);
  await Promise.all(
    [...paths].map(async (path) => {
      if (await cache.match(path, { ignoreVary: true })) return;
      await cache.put(path, (await stored(path)) ?? (await fetchChecked(path)));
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

/** A file is lost from both the cache and the host, so only a newer release can run. */
async function makeWay() {
  const { registration } = self;
  if (!registration.waiting) await registration.update();
  const next = registration.installing;
  if (next) await new Promise((resolve) => next.addEventListener("statechange", resolve));
  registration.waiting?.postMessage("take-over");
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
  const { origin, pathname, search } = new URL(request.url);
  if (request.method !== "GET" || !(origin + pathname).startsWith(SCOPE.href)) return;
  const path = pathname.replace(/\/$/, "/index.html").slice(SCOPE.pathname.length);
  if (RELEASE.pages.includes(`${path}/index.html`)) {
    event.respondWith(Response.redirect(`${origin}${pathname}/${search}`)); // As a host would.
  } else if (PATHS.includes(path) || isNamedForContent(path)) {
    const offline = () => (request.mode === "navigate" ? inKeptLanguage(request.url) : Response.error());
    const fromNetwork = async () => {
      const response = await fetch(request).catch(offline);
      if (!response.ok && PATHS.includes(path)) event.waitUntil(makeWay().catch(() => {}));
      return response;
    };
    event.respondWith(stored(path).then((response) => response ?? fromNetwork(), fromNetwork));
  }
});
