"""Fitting the game picker's tiles to the games that a site offers."""

import re
from collections.abc import Sequence

_BUTTON = re.compile(r'(?s)<button\b[^>]* data-game-id="([^"]+)".*?</button>')


def arranged(games: Sequence[str], page: str) -> str:
    """The page, with tiles for only these games and in their order."""

    def arrange(found: re.Match[str]) -> str:
        tiles = (_tile(games, tile) for tile in re.findall(r"(?s)<li>.*?</li>", found[2]))
        return found[1] + "\n".join(markup for _place, markup in sorted(filter(None, tiles)))

    return re.sub(r'(?s)(<ul class="picker">)(.*?)(?=</ul>)', arrange, page)


def _tile(games: Sequence[str], tile: str) -> tuple[int, str] | None:
    """Its place and its markup. If its main game is not offered, an option takes the picture."""
    buttons = {found[1]: found[0] for found in _BUTTON.finditer(tile)}
    main = next(iter(buttons))
    if not (offered := [id for id in games if id in buttons]):
        return None
    head, *options = (buttons[id] for id in sorted(offered, key=lambda id: id != main))
    if main not in offered:
        (picture,) = re.findall(r"(?s)<svg.*</svg>", buttons[main])
        head = head.replace('class="option"', 'class="game"')
        head = head.replace("<b>", f"{picture}<strong>").replace("</b>", "</strong>")
    return games.index(offered[0]), f"<li>{head}{''.join(options)}</li>"
