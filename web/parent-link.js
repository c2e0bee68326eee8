// Carries messages to and from an embedding page, as JSON text; game/table/host.py does the rest.
// Python cannot hold another origin's window: Pyodide inspects every object that it wraps.
window.parentLink = Object.assign(new EventTarget(), {
  post: (json) => parent.postMessage(JSON.parse(json), "*"),
});

addEventListener("message", ({ source, data }) => {
  if (source !== parent || parent === window) return;
  let detail;
  try {
    detail = JSON.stringify(data) ?? "";
  } catch {
    return; // It holds a cycle or a BigInt.
  }
  parentLink.dispatchEvent(new CustomEvent("message", { detail }));
});
