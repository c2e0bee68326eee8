// Starts the large downloads all at once, counts their bytes, and hands them to whoever asks.

export const plan = JSON.parse(document.querySelector("script[data-plan]").dataset.plan);

/** How much of the progress bar is downloading. The rest is starting Python. */
export const DOWNLOAD_SHARE = 0.8;

export const absolute = (path) => new URL(path, document.baseURI).href;

const networkFetch = globalThis.fetch; // patches.js will answer for these very addresses.
const total = Object.values(plan.downloads).reduce((sum, { size }) => sum + size, 0);
let received = 0;

async function count(body, size) {
  const reader = body.getReader();
  let missing = size;
  for (let chunk; !(chunk = await reader.read()).done; ) {
    missing -= chunk.value.length;
    received += chunk.value.length;
    const stage = received < total ? "downloading" : "starting";
    loadingStatus.progress(stage, (DOWNLOAD_SHARE * received) / total);
  }
  if (missing !== 0) throw new Error("wrong length");
}

/** The response to a download of the plan, as soon as it begins to arrive. */
export async function download(name) {
  const { url, size } = plan.downloads[name];
  const fail = () => loadingStatus.failToFetch(url);
  try {
    const response = await networkFetch(url);
    if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
    // Counting a clone leaves the browser its own response, which it can compile as it arrives.
    count(response.clone().body, size).catch(fail);
    return response;
  } catch (error) {
    fail();
    throw error;
  }
}

/** A download that the build compressed itself, because hosts compress only types that they know. */
export async function downloadArchive(name) {
  const { body } = await download(name);
  try {
    return await new Response(body.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
  } catch (error) {
    loadingStatus.failToFetch(plan.downloads[name].url);
    throw error;
  }
}

/** The classic faces, without holding up the first paint. A small screen has no use for them. */
export function addFaces() {
  const { url, integrity, media } = plan.faces;
  const link = document.createElement("link");
  Object.assign(link, { rel: "stylesheet", crossOrigin: "anonymous", integrity, href: url });
  const add = () => document.head.append(link);
  const large = matchMedia(media);
  if (!large.matches) return large.addEventListener("change", add, { once: true });
  add();
  return new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
}
