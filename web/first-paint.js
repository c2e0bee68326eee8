// Shows the real table before Python has loaded, and keeps the player's input for it.
// It knows no rules: it shuffles by number, and shows pictures that game/table/picture.py made.
// The build puts `OPENINGS`, a picture for each game, and `SETTINGS`, their choices, above this line.

window.firstPaint = (() => {
  const LAST_DEAL = 2 ** 31 - 1;
  const TAP_SLACK = 16; // pixels, as in page/pointer.py
  const root = document.documentElement;
  const site = JSON.parse(root.dataset.site);
  const query = history.state?.query ?? location.search; // See show_address in page/browser.py.
  const address = new URLSearchParams(query);
  const embedded = address.get("embed") === "1";
  // The embeds on one host keep their games apart from the main site's, and from other hosts'.
  const { host } = pageLanguage;
  const prefix = embedded ? `summit-solitaire-embed:${host}:` : "summit-solitaire:";
  const seat = embedded ? history.state?.seat || freeSeat() : "";
  // What page/early.py takes over: the deal on show, whether it was picked here, and the input.
  const state = { prefix, deal: "", picked: false, input: [], listening: new AbortController() };
  Object.assign(state, { query, seat, framed: parent !== window });

  /** An embed is known by what it asks for. Twins on one page are numbered as they load. */
  function freeSeat() {
    const seatsIn = (frame) => {
      const inside = Array.from({ length: frame.length }, (_, n) => seatsIn(frame[n])).flat();
      try {
        return [frame.firstPaint?.seat, ...inside];
      } catch (anotherOrigin) {
        return inside;
      }
    };
    const asked = ["game", "deal", "deck", "daily", "climb", "deals"].map((name) => address.get(name));
    const taken = seatsIn(top);
    for (let twin = 1; ; twin++) {
      const name = [site.game, ...asked, twin].filter(Boolean).join(" ");
      if (!taken.includes(name)) return name;
    }
  }

  /** Earlier releases kept an embed's games only for the tab. What cannot move yet stays there. */
  function keepTabsGames(storage) {
    const old = `summit-solitaire:embed:${host}:`;
    for (const [key, text] of Object.entries(sessionStorage)) {
      const lasting = prefix + key.slice(old.length);
      if (!key.startsWith(old) || storage.getItem(lasting) !== null) continue;
      storage.setItem(lasting, text);
      sessionStorage.removeItem(key);
    }
  }

  function withStorage(use) {
    try {
      return use(localStorage);
    } catch (blockedOrDamaged) {
      return null;
    }
  }
  const stored = (name) => withStorage((storage) => JSON.parse(storage.getItem(prefix + name)));

  /** Those of an earlier format have no `deal`, and only Python can tell what they will become. */
  function attemptsOf(game) {
    const starts = ["attempt", "play"].map((kind) => `${prefix}${kind}:${game}:`);
    const keys = withStorage((all) => Object.keys(all)) || [];
    const own = keys.filter((key) => starts.some((start) => key.startsWith(start)));
    return own.map((key) => stored(key.slice(prefix.length)) || {});
  }

  function chooseLook() {
    const settings = stored("settings") || {};
    for (const [name, choices] of Object.entries(SETTINGS)) {
      root.dataset[name] = choices.includes(settings[name]) ? settings[name] : choices[0];
    }
    if (!embedded) return;
    root.dataset.embed = "";
    if (address.has("theme")) root.dataset.theme = address.get("theme");
    if (address.get("lock") === "1") root.dataset.locked = "";
    if (address.get("hints") === "0") root.dataset.unaided = "";
    const felt = /^#?([0-9a-f]{6})$/i.exec(address.get("felt"));
    if (felt) root.style.setProperty("--felt", `#${felt[1]}`);
  }

  function chooseGame() {
    const asked = (address.get("game") || "").trim().toLowerCase();
    const wishes = [asked, site.game, (stored("last") || {}).game, site.games[0]];
    root.dataset.game = wishes.find((id) => site.games.includes(id));
    return address.has("game") && asked !== root.dataset.game ? null : root.dataset.game;
  }

  /** The deal's number or its 52 cards, or nothing if only Python can tell. */
  function chooseDeal(game) {
    const named = ["deal", "deck"].filter((name) => address.has(name));
    const needRules = ["moves", "daily", "puzzle", "climb", "target", "lesson", "practise", "solve"];
    if (named.length > 1 || needRules.some((name) => address.has(name))) return "";
    if (named.length) return address.get(named[0]);
    if (address.has("deals")) return "";
    const picture = stored(`picture:${game}`);
    if (picture) return (picture.seat ?? "") === seat ? String(picture.deal) : "";
    if (site.deals !== "any" || attemptsOf(game).length) return "";
    state.picked = true;
    let number = 0;
    while (!number) number = crypto.getRandomValues(new Uint32Array(1))[0] & LAST_DEAL;
    return String(number);
  }

  /** The same shuffle as `game.cards.deal`. */
  function deckOf(deal) {
    const pack = [..."A23456789TJQK"].flatMap((rank) => [..."cdhs"].map((suit) => rank + suit));
    if (!/^[1-9]\d*$/.test(deal) || deal > LAST_DEAL) {
      const listed = deal.match(/..?/g) || [];
      return listed.length === 52 && pack.every((card) => listed.includes(card)) ? listed : null;
    }
    let seed = Number(deal);
    return Array.from({ length: 52 }, () => {
      seed = (seed * 214013 + 2531011) % 2 ** 31;
      const index = (seed >> 16) % pack.length;
      const card = pack[index];
      pack[index] = pack[pack.length - 1];
      pack.pop();
      return card;
    });
  }

  function pictureOf(game, deal) {
    const picture = stored(`picture:${game}`);
    const saved = picture && stored(`attempt:${game}:${picture.id}`);
    const isNamed = address.has("deal") || address.has("deck");
    if (saved && saved.deal === deal && saved.at === picture.at && !(isNamed && saved.target)) {
      return picture.cards ? picture : OPENINGS[game];
    }
    const mayBeBegun = (attempt) => attempt.cursor && (attempt.deal ?? deal) === deal;
    return attemptsOf(game).some(mayBeBegun) ? null : OPENINGS[game];
  }

  function paint({ names, cards, texts, status, language = "en" }, deck) {
    const elements = document.querySelectorAll(".card");
    cards.split(" ").forEach((row, place) =>
      row.split(",").forEach((cell, column) => {
        const value = { "+": "", "*": deck[place] }[cell];
        if (!cell || !names[column].startsWith("data-")) return;
        elements[place].setAttribute(names[column], value === undefined ? cell : value);
      }),
    );
    for (const [id, text] of Object.entries(texts)) {
      // A picture from before a change of language still has the right figures.
      if (language === root.lang || !/\p{L}/u.test(text)) document.getElementById(id).textContent = text;
    }
    Object.assign(root.dataset, { status, dealt: "" });
  }

  function keepInput() {
    const keep = (input, element) => {
      state.input.push(input);
      for (const mark of [element, document.getElementById("loading")]) mark.dataset.queued = "";
    };
    const options = { signal: state.listening.signal };
    addEventListener("click", ({ target, detail }) => {
      const element = target.closest(".card, [data-action], [data-do], [data-open]");
      if (element) keep({ element, again: detail > 0 && detail % 2 === 0 }, element);
    }, options);
    // A drag that ends off its card raises no click on it.
    let press;
    addEventListener("pointerdown", (event) => { press = event; }, options);
    addEventListener("pointerup", ({ clientX, clientY }) => {
      const element = press?.target.closest(".card[data-live]");
      if (!element || document.elementFromPoint(clientX, clientY) === element) return;
      const [across, down] = [clientX - press.clientX, clientY - press.clientY];
      if (Math.hypot(across, down) > TAP_SLACK) keep({ element, across, down }, element);
    }, options);
    addEventListener("keydown", (event) => {
      const pressesButton = ["Enter", " "].includes(event.key) && event.target.closest("button, a");
      const isForUs = /^(.|Arrow\w+|Enter|Escape)$/.test(event.key) && !event.altKey && !event.repeat;
      if (isForUs && !pressesButton) keep({ event }, root);
    }, options);
  }

  /** The browser holds its first paint until #loading, which follows the table, is parsed. */
  function whenTableIsParsed(action) {
    new MutationObserver((_changes, observer) => {
      if (!document.getElementById("loading")) return;
      observer.disconnect();
      action();
    }).observe(root, { childList: true, subtree: true });
  }

  if (embedded) withStorage(keepTabsGames);
  const stays = pageLanguage.settle((stored("settings") || {}).language);
  if (!stays) {
    root.style.display = "none";
    globalThis.loadingStatus?.finish();
  }
  chooseLook();
  const game = chooseGame();
  state.luggage = pageLanguage.luggage(withStorage((all) => all.length >= 0));
  const deal = game && stays && !state.luggage && root.dataset.loading === "busy" ? chooseDeal(game) : "";
  const deck = deal && deckOf(deal);
  const picture = deck && pictureOf(game, deal);
  if (picture) {
    whenTableIsParsed(() => {
      paint(picture, deck);
      state.deal = deal;
      keepInput();
    });
  }
  return state;
})();
