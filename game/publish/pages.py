"""The site's HTML: the home page, a page for each game, and the page for a wrong address."""

import json
import re
from collections.abc import Mapping
from html import escape
from urllib.parse import urlsplit

from ..catalog import GAMES
from ..words import _
from . import SIGNATURE, Files, picker
from .config import Config
from .languages import Language, offered
from .theme import Theme


class Pages:
    """Those of one language, which must be the one that is being spoken."""

    def __init__(self, kit: Files, config: Config, theme: Theme, language: Language) -> None:
        self.kit = kit
        self.language, self.languages = language, offered(kit, config)
        self.config = config
        self.theme = theme
        titles = json.loads(self._read("titles.json"))
        self.headings: dict[str, str] = {id: heading for id, (heading, _tagline) in titles.items()}
        self.taglines: dict[str, str] = {id: tagline for id, (_heading, tagline) in titles.items()}
        self.template = picker.arranged(config.games, self._read("index.html"))

    def _read(self, template: str) -> str:
        return self.kit[f"templates/{self.language.code}/{template}"].decode()

    def home(self) -> bytes:
        config = self.config
        description = site_description(config)
        return self._page(
            None,
            title=_(
                "{site}: {tagline}", site=config.name, tagline=config.tagline or _some_games(config)
            ),
            description=description,
            heading=config.name,
            guide=f"<p>{escape(description)}</p>",
        )

    def game(self, id: str) -> bytes:
        name = self.headings[id]
        # The help dialog's section on this game, which only a script can open.
        (guide,) = re.findall(rf'(?s)<section data-for="{id}"[^>]*>(.*?)</section>', self.template)
        return self._page(
            id,
            title=_("{game}: play free online | {site}", game=name, site=self.config.name),
            description=_(
                "{tagline}. Play {game} free, with rules, strategy and odds. No ads, no tracking, "
                "and it works offline.",
                tagline=self.taglines[id],
                game=name,
            ),
            heading=name,
            guide=guide.replace("<details>", "<details open>"),
        )

    def not_found(self) -> bytes:
        # A host shows it at any depth, so its links must start from the host's root.
        root = escape(urlsplit(self.config.site_url).path or "/")
        return _fill(self._read("404.html"), self._common(root)).encode()

    def _page(
        self, game: str | None, *, title: str, description: str, heading: str, guide: str
    ) -> bytes:
        config = self.config
        page = f"{game}/" if game else ""
        folder = self.language.folder + page
        root = "../" * folder.count("/") or "./"
        dealt = game or config.games[0]
        site = {"name": config.name, "games": config.games, "deals": config.deals, "game": game}
        texts = {
            "title": title,
            "description": description,
            "heading": heading,
            "site": json.dumps(site | {"url": config.site_url}),
            "codes": " ".join(language.code for language in self.languages),
            "game": dealt,
            "page_kind": "game" if game else "home",
            "canonical": config.site_url + folder if config.site_url else "./",
            "preview": (config.site_url or root) + self._preview(game),
            "preview_alt": _(
                "A game of {game}, laid out before mountains at sunrise.", game=self.headings[dealt]
            ),
            "feedback_url": config.feedback_url,
            "felt_name": _("Standard"),
        }
        markup = {
            "policy": _content_security_policy(config.site_url),
            "theme": self.theme.links(root),
            "languages": self._choices(),
            "alternates": self._alternates(config.site_url or root, page),
            "guide": guide,
            "credits": self._credits(),
        }
        fields = self._common(root) | markup | {key: escape(text) for key, text in texts.items()}
        return _fill(self.template, fields).encode()

    def _common(self, root: str) -> dict[str, str]:
        home = root + self.language.folder
        links = (
            f'<li><a href="{home}{id}/">{escape(GAMES[id].title)}</a> '
            f"<span>{escape(self.taglines[id])}</span></li>"
            for id in self.config.games
        )
        return {
            "root": root,
            "home": home,
            "language": self.language.code,
            "name": escape(self.config.name),
            "signature": SIGNATURE,
            "colour": self.theme.colour,
            "game_links": "\n".join(links),
        }

    def _choices(self) -> str:
        return "".join(
            f'<option value="{it.code}" lang="{it.code}">{escape(it.name)}</option>'
            for it in self.languages
        )

    def _alternates(self, root: str, page: str) -> str:
        folders = {it.code: it.folder for it in self.languages} | {"x-default": ""}
        return "\n".join(
            f'<link rel="alternate" hreflang="{code}" href="{escape(root + folder + page)}">'
            for code, folder in folders.items()
            if len(self.languages) > 1
        )

    def _preview(self, game: str | None) -> str:
        """The home page has a picture of its own, which shows the catalog's first game."""
        shown = game or self.config.games[0]
        return "preview.png" if not game and shown == next(iter(GAMES)) else f"{shown}/preview.jpg"

    def _credits(self) -> str:
        parts = [escape(self.config.byline)] if self.config.byline else []
        parts += [
            f'<a href="{escape(address)}" target="_blank" rel="noopener">{escape(label)}</a>'
            for label, address in self.config.links
        ]
        return f'<p class="small-print">{" · ".join(parts)}</p>' if parts else ""


def site_description(config: Config) -> str:
    return config.tagline or _(
        "Free solitaire: {games}, with proved hints and a review of every game. No ads, no "
        "tracking, and it works offline.",
        games=_some_games(config),
    )


def _some_games(config: Config) -> str:
    names = [GAMES[id].title for id in config.games]
    if len(names) > 2:
        return _("{first}, {second} and more", first=names[0], second=names[1])
    return _("{first} and {second}", first=names[0], second=names[1]) if names[1:] else names[0]


def _fill(template: str, fields: Mapping[str, str]) -> str:
    """Replace each `{{field}}`. One pass, so that braces in a site's own text stay as they are."""
    return re.sub(r"\{\{(\w+)\}\}", lambda found: fields[found[1]], template)


def _content_security_policy(site_url: str) -> str:
    # In a sandboxed frame WebKit takes 'self' to match nothing, so name the origin too if known.
    address = urlsplit(site_url)
    own = f"'self' {address.scheme}://{address.netloc}" if site_url else "'self'"
    return "; ".join(
        [
            "default-src 'none'",
            f"script-src {own} 'wasm-unsafe-eval'",
            f"style-src {own}",
            f"img-src {own} data:",
            f"connect-src {own}",
            f"manifest-src {own}",
            "frame-src 'self'",  # for the share dialog's preview
            "worker-src 'self'",
            "base-uri 'none'",
            "form-action 'none'",
        ]
    )
