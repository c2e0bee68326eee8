// PyScript opens IndexedDB before it starts Python, and never gets further where storage is
// blocked, as it often is in an iframe. It only looks for cached packages there, and the game
// has none, so it is lent an empty stand-in. That also keeps its databases off a shared origin.

function succeed(result) {
  const request = {};
  queueMicrotask(() => request.onsuccess({ target: { result } }));
  return request;
}

const emptyDatabase = {
  transaction: () => ({ objectStore: () => ({ getAllKeys: () => succeed([]) }) }),
  close() {},
};

/** Replace `indexedDB`, and return the function that puts it back. */
export function lendEmptyIndexedDB() {
  const original = Object.getOwnPropertyDescriptor(globalThis, "indexedDB");
  const value = { open: () => succeed(emptyDatabase) };
  Object.defineProperty(globalThis, "indexedDB", { value, configurable: true });
  return () => {
    delete globalThis.indexedDB;
    if (original) Object.defineProperty(globalThis, "indexedDB", original);
  };
}
