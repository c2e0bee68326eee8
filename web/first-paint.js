// Picks the table and its colours before the first paint, long before Python can.
// It is only a forecast: Python sets the same attributes again.
{
  const address = new URLSearchParams(location.search);
  const look = document.documentElement.dataset;
  const stored = (name) => {
    try {
      return JSON.parse(localStorage.getItem(`summit-solitaire:${name}`)) ?? {};
    } catch {
      return {};
    }
  };

  if (address.get("embed") === "1") {
    look.embed = "";
    look.theme = address.get("theme") ?? "auto";
  } else {
    const settings = stored("settings");
    for (const name of ["theme", "felt", "hand"]) look[name] = settings[name] ?? "";
    look.game = stored("last").game ?? "";
  }
  if (address.has("game")) look.game = address.get("game").trim().toLowerCase();
}
