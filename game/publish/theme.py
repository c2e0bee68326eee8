"""A site's own colours, card back and icon, as one more folder of assets."""

from collections.abc import Iterator
from typing import NamedTuple

from ..store.profile import CHOICES
from . import Files, asset_folder, integrity
from .config import Config
from .pictures import Picture, png_size

# What web/styles/ draws on each colour or beside it, and the contrast that WCAG 2 asks for.
_NEIGHBOURS = {
    "felt": ("the cards", "#fffefa", 3),
    "accent": ("the text on buttons", "#2a2105", 4.5),
    "card_back": ("the cards' faces", "#fffefa", 3),
}
_BROWSER_BAR = "#14295f"
_STANDARD_ICONS = [
    {"src": "icons/icon.svg", "sizes": "any", "type": "image/svg+xml"},
    {"src": "icons/icon-192.png", "sizes": "192x192", "type": "image/png"},
    {"src": "icons/icon-512.png", "sizes": "512x512", "type": "image/png"},
    {"src": "icons/icon-512.png", "sizes": "512x512", "type": "image/png", "purpose": "maskable"},
]


class Theme(NamedTuple):
    files: Files
    colour: str
    """For the browser's own bars."""
    icons: list[dict[str, str]]
    """As a web app manifest lists them."""

    def links(self, root: str) -> str:
        """The tags that bring it into a page from which `root` leads to the site's root."""
        first = self.icons[0]
        tags = [f'<link rel="icon" href="{root}{first["src"]}" type="{first["type"]}">']
        if pngs := [icon["src"] for icon in self.icons if icon["type"] == "image/png"]:
            tags.append(f'<link rel="apple-touch-icon" href="{root}{pngs[0]}">')
        tags += [
            f'<link rel="stylesheet" href="{root}{path}" integrity="{integrity(css)}" crossorigin>'
            for path, css in self.files.items()
            if path.endswith(".css")
        ]
        return "\n".join(tags)


def make_theme(config: Config) -> Theme:
    files = {}
    if css := "".join(_rules(config)):
        files["theme.css"] = css.encode()
    if isinstance(back := config.card_back, Picture):
        files[f"back{back.suffix}"] = back.content
    if config.icon:
        files[f"icon{config.icon.suffix}"] = config.icon.content
    folder = asset_folder("theme", files)
    return Theme(
        files={folder + name: content for name, content in files.items()},
        colour=config.felt or _BROWSER_BAR,
        icons=[_manifest_entry(config.icon, folder)] if config.icon else _STANDARD_ICONS,
    )


def _rules(config: Config) -> Iterator[str]:
    """The felt and the back each replace their setting's first choice, and its sample."""
    if config.felt:
        yield f":root,[data-felt={CHOICES['felt'][0]}]{{--felt:{config.felt}}}\n"
    if config.accent:
        yield f":root{{--gold:{config.accent}}}\n"
    if back := config.card_back:
        paint = f"url(back{back.suffix}) center/cover" if isinstance(back, Picture) else back
        first = f"[data-back={CHOICES['back'][0]}]"
        yield f"{first} .card i::after,span{first}::before{{background:{paint}}}\n"


def _manifest_entry(icon: Picture, folder: str) -> dict[str, str]:
    sizes = "{}x{}".format(*png_size(icon)) if icon.suffix == ".png" else "any"
    return {"src": f"{folder}icon{icon.suffix}", "sizes": sizes, "type": icon.media_type}


def contrast_warnings(config: Config) -> Iterator[str]:
    for key, (neighbour, its_colour, least) in _NEIGHBOURS.items():
        colour = getattr(config, key)
        if colour and isinstance(colour, str) and (ratio := contrast(colour, its_colour)) < least:
            way = "darker" if _luminance(its_colour) > 0.5 else "lighter"
            yield (
                f"{key} {colour} has too little contrast with {neighbour} "
                f"({ratio:.2f} to 1, where {least} is needed): choose a {way} colour"
            )


def contrast(one: str, other: str) -> float:
    """WCAG 2's ratio, from 1 for equal colours to 21 for black and white."""
    dark, light = sorted((_luminance(one), _luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def _luminance(colour: str) -> float:
    shares = (channel / 255 for channel in bytes.fromhex(colour[1:]))
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
