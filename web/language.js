// Goes to this page in the player's language, before anything is painted.
// The first language has the site's own addresses, and each other one a folder. The build puts this
// at the head of first-paint.js, which calls `settle`.

window.pageLanguage = (() => {
  const root = document.documentElement;
  const languages = root.dataset.languages.split(" ");
  const asked = new URLSearchParams(location.search).get("lang");
  // After we have moved a frame, its referrer is no longer its host, so the address names that.
  const referrer = document.referrer.split("/")[2] || "";
  const moved = referrer === location.host && /^#host=(.*)/.exec(location.hash);
  const host = moved ? moved[1] : referrer;
  // A window's name outlives its page, even with no storage. See game/table/luggage.py.
  const MARK = "\nluggage:";
  const [ownName, luggage = ""] = window.name.split(MARK);
  if (luggage) window.name = ownName;

  /** The language on offer that is nearest to a tag such as `pt_PT`. */
  function offered(tag) {
    const wanted = String(tag).trim().toLowerCase().replace("_", "-");
    const stem = (code) => code.split("-")[0];
    const exact = languages.find((code) => code.toLowerCase() === wanted);
    return exact || languages.find((code) => stem(code) === stem(wanted));
  }

  const folderOf = (code) => root.dataset.root + (code === languages[0] ? "" : `${code}/`);

  /** What a page in the language `own` chooses. The first language's are everyone's way in. */
  function choice(own, ...wishes) {
    const all = [...wishes, own !== languages[0] && own, ...navigator.languages];
    return all.filter(Boolean).map(offered).find(Boolean) || languages[0];
  }

  function go(code, query) {
    const { game } = JSON.parse(root.dataset.site);
    const file = location.pathname.endsWith("/index.html") ? "index.html" : "";
    const hash = parent === window ? "" : `#host=${host}`;
    location.replace(folderOf(code) + (game ? `${game}/` : "") + file + query + hash);
  }

  return {
    host,
    folderOf,
    /** Another site can name a window that it opens, so only ours may add to what is stored. */
    luggage: (hasStorage) => (!hasStorage || referrer === location.host ? luggage : ""),
    /** This page with that query, and with whatever a reload needs to give this page again. */
    addressFor(query) {
      const language = asked && offered(asked) ? `${query ? "&" : "?"}lang=${offered(asked)}` : "";
      return location.pathname + query + language + (moved ? location.hash : "");
    },

    /** Whether the page stays. */
    settle(setting) {
      const code = choice(root.lang, asked, setting);
      if (code !== root.lang) go(code, history.state?.query ?? location.search);
      return code === root.lang;
    },

    change(code, query, isStored, packed) {
      if (packed) window.name = ownName + MARK + packed;
      go(code, isStored ? query : `${query}&lang=${code}`);
    },
  };
})();
