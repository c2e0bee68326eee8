"""A canvas for flat landscapes, painted from the back to the front.

It is 1600 by 1000. A phone shows about the middle half of its width, a low screen loses the top
quarter, and the last fifth fades into the table. Colours are CSS's; several in one string make a
gradient from the top down. Points are one string too, as in an SVG polygon.
"""

from collections.abc import Iterable
from itertools import pairwise
from math import hypot, sin
from random import Random

WIDTH, HEIGHT = 1600, 1000

Point = tuple[float, float]

# Each stands on the origin, and is about 100 high.
FIGURES = {
    "pine": "m0-100 11 26H6l12 24h-8l15 26h-9l16 20H4V6h-8V-4h-28l16-20h-9l15-26h-8l12-24h-5z",
    "cypress": "M0-100Q22-40 8-6H2V4h-4V-6h-6Q-22-40 0-100",
    "oak": "M-4 4v-30a22 22 0 0 1-30-28 24 24 0 0 1 20-32 22 22 0 0 1 38 8 26 26 0 0 1-20 52V4z",
    "palm": "M-4 4Q-4-40 8-74q-24-4-40 18 4-30 36-24-14-14-36-8 22-16 42 4 8-22 32-18-18 4-25 19"
    " 30-6 38 22-18-18-38-15 16 10 14 34-6-22-18-30Q3-40 4 4z",
    "acacia": "M-5 4q4-36-28-66l-52-2q6-14 34-15 14-20 56-17 40-4 54 15 26 2 32 15l-52 4Q4-36 5 4z"
    "M-22-62-3-36l1-26zM5-62 4-38l24-24z",
    "stone-pine": "M-3 4V-50l-16-18q-40 2-38-8 8-24 57-24t57 24q2 10-38 8L4-50V4z",
    "camel": "M-38 0l3-34-5-14-4 14-2-2q0-30 16-34 12-24 26-6 8 10 18 14 12 2 12-22l6-8 16 6 2 7"
    "-14-1q0 36-22 40L18 0h-4L6-38H2L-2 0h-4v-38l-18-2-2 12 4 28h-4l-6-26-2 26z",
    "giraffe": "M-24 0l2-34-2-12q10-8 28-14l18-34v-7l4 5 12 8-2 4-9-2-11 38 2 44h-3L9-34 5 0H2"
    "l-1-36-14-1-2 12 3 25h-3l-4-22-2 22z",
    "elephant": "M-56 0v-44q0-36 44-34 20-12 42-6 26 4 26 40 0 22 10 30l-6 6Q44-16 42-42l-16 2V0"
    "H10L6-28h-38L-38 0z",
    "moose": "M-44 0l2-40q-4-24 16-24l34-6 14 2q-18-8-18-26l8 10 2-14 6 14 6-12 2 16 8-8-2 18 "
    "20 14-2 10-18-4-6 10-4-8-6 12L16 0h-5L6-34h-34l-8 12-3 22z",
    "walker": "M-14 0l9-38-2-8-12-2 2-28 12-2a10 10 0 1 1 10 0l4 16 12 6 2-6h2L22 0h-2l1-48L6-52"
    "l2 14 6 18V0H7L5-18l-4-10L-7 0z",
    "bird": "M-50-16Q-20-30 0-4q20-30 52-20Q20-18 0 8-20-16-50-16",
    "sail": "M-40-12h84L30 0h-60zM0-100q34 40 38 82H0zM-6-84v66h-30z",
    "house": "M-40 0v-46h-10L0-90l22 19v-15h11v25l17 15H40V0z",
    "spire": "M-10 0v-56L0-100l10 44v24l26-8 16 14V0z",
    "tent": "M-70 0Q-24-40 0-90 24-40 70 0z",
    "flower": "M0-100q16-24 26 2 28 2 12 26 10 26-18 22-20 18-28-8-26-12 8-42",
}


class Canvas:
    def __init__(self, seed: str) -> None:
        self._dice = Random(seed)
        self._definitions: dict[str, str] = {}
        self._layers: list[str] = []

    def svg(self) -> str:
        size = f'viewBox="0 0 {WIDTH} {HEIGHT}" width="{WIDTH}" height="{HEIGHT}"'
        body = f"<defs>{''.join(self._definitions.values())}</defs>{''.join(self._layers)}"
        return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{body}</svg>\n'

    def shape(self, colours: str, path: str) -> None:
        self._layers.append(f'<path fill="{self._paint(colours)}" d="{path}"/>')

    def line(self, colour: str, width: float, path: str) -> None:
        pen = f'stroke="{colour}" stroke-width="{width}" stroke-linecap="round"'
        self._layers.append(f'<path fill="none" {pen} d="{path}"/>')

    def sky(self, colours: str) -> None:
        self.shape(colours.split()[-1], f"M0 0H{WIDTH}V{HEIGHT}H0")
        self.shape(colours, f"M0 0H{WIDTH}V760H0")

    def specks(self, colour: str, size: float, count: int, box: str) -> None:
        """Stars, snow, flowers or lit windows, between two corners."""
        for width in (size, size * 0.6):
            self.line(colour, round(width, 1), _each("M{} {}h0", self._scatter(count // 2, box)))

    def stars(self, down_to: int) -> None:
        self.specks("#fffb", 4, down_to // 4, f"0 0 {WIDTH} {down_to}")

    def sun(self, colour: str, x: int, y: int, radius: int) -> None:
        for reach, opacity in ((2.5, 0.07), (1.85, 0.1), (1.35, 0.18), (1, 1)):
            disc = f'cx="{x}" cy="{y}" r="{radius * reach:.0f}"'
            self._layers.append(f'<circle {disc} fill="{colour}" opacity="{opacity}"/>')

    def crescent(self, x: int, y: int) -> None:
        self.shape("#fff4d6", f"M{x} {y}a40 40 0 1 0 40 58 36 36 0 0 1-40-58")

    def clouds(self, colours: str, points: str, width: int = 260) -> None:
        for x, y in _points(points):
            puffs = [width * share * self._dice.uniform(0.8, 1.2) for share in (0.2, 0.3, 0.3, 0.2)]
            rises = (-0.07 * width, -0.06 * width, 0.07 * width, 0.06 * width)
            arcs = "".join(
                f"a{puff * 0.6:.0f} {puff * 0.5:.0f} 0 0 1 {puff:.0f} {rise:.0f}"
                for puff, rise in zip(puffs, rises, strict=True)
            )
            self.shape(colours, f"M{x - width / 2:.0f} {y:.0f}{arcs}z")

    def cloud_sea(self, colours: str, y: int, puff: int) -> None:
        x, arcs = -puff, ""
        while x < WIDTH:
            step = round(puff * self._dice.uniform(0.5, 1.5))
            x += step
            top = y + self._dice.uniform(-0.15, 0.15) * puff
            arcs += f"A{step * 0.62:.0f} {step * 0.45:.0f} 0 0 1 {x} {top:.0f}"
        self.shape(colours, f"M{-puff} {HEIGHT}V{y}{arcs}V{HEIGHT}")

    def aurora(self, colour: str, y: int, phase: float) -> None:
        """Curtains of light, which hang down to a wavy hem."""
        paint = f"{colour}00 {colour}11 {colour}33 {colour}66 {colour}99 {colour}00"
        for x in range(-20, WIDTH, 16):
            hem = y + 70 * sin(x / 190 + phase) + 24 * sin(x / 71 + phase) - x * 0.06
            self.shape(paint, f"M{x} {hem:.0f}h16v-{self._dice.randint(230, 290)}h-16")

    def hills(self, colours: str, *heights: int) -> None:
        """A smooth line through these heights, spread evenly from left to right."""
        step = WIDTH / (len(heights) - 1)
        curves = "".join(
            f"C{(n + 0.5) * step:.0f} {a} {(n + 0.5) * step:.0f} {b} {(n + 1) * step:.0f} {b}"
            for n, (a, b) in enumerate(pairwise(heights))
        )
        self.shape(colours, f"M0 {HEIGHT}V{heights[0]}{curves}V{HEIGHT}")

    def far_range(self, colours: str, y: int, height: int) -> None:
        """Far mountains, right across."""
        tops = [
            (float(x), y - height * (n % 2 * 0.55 + self._dice.uniform(0, 0.45)))
            for n, x in enumerate(range(-60, WIDTH + 140, 130))
        ]
        self.shape(colours, _down(self._rough(tops, 0.1)))

    def rock(self, colours: str, skyline: str, roughness: float = 0.08) -> None:
        self.shape(colours, _down(self._rough(_points(skyline), roughness)))

    def mountain(
        self,
        colours: str,
        skyline: str,
        *,
        snow: str = "",
        snowline: int = 0,
        shade: str = "#1c1a5c55",
        roughness: float = 0.07,
    ) -> None:
        """Lit from the left: each summit throws its right side into shade."""
        corners = _points(skyline)
        name, outline = f"c{len(self._definitions)}", _down(self._rough(corners, roughness))
        self._definitions[name] = f'<clipPath id="{name}"><path d="{outline}"/></clipPath>'
        self.shape(colours, outline)
        self._layers.append(f'<g clip-path="url(#{name})">')
        if snow:
            left, right = int(corners[0][0]), int(corners[-1][0])
            hem = [
                (x + self._dice.uniform(-9, 9), snowline + self._dice.uniform(5, 55) * (-1) ** n)
                for n, x in enumerate(range(left, right + 30, 30))
            ]
            self.shape(snow, _each("{} {} ", [(left, 0), *hem, (right, 0)], "M"))
        turns = list(zip(corners, corners[1:], corners[2:], strict=False))
        saddles = [here for before, here, after in turns if before[1] < here[1] > after[1]]
        for before, here, after in turns:
            if before[1] > here[1] <= after[1]:
                self._shade(shade, here, next((s for s in saddles if s > here), corners[-1]))
        self._layers.append("</g>")

    def water(self, colours: str, y: int, glint: str, under: int = 800) -> None:
        """With the light of whatever stands at x = `under` on it."""
        self.shape(colours, f"M0 {y}H{WIDTH}V{HEIGHT}H0")
        ripples = ""
        for down in range(10, 220, 15):
            length = self._dice.randint(30, 90 + down)
            ripples += f"M{under - length // 2 + self._dice.randint(-40, 40)} {y + down}h{length}"
            ripples += f"M{self._dice.randint(0, WIDTH)} {y + down}h{length // 3}"
        self.line(glint, 4, ripples)

    def figures(self, name: str, colour: str, height: int, points: str) -> None:
        self._stamp(name, colour, [(x, y, height) for x, y in _points(points)])

    def grove(self, name: str, colour: str, height: int, count: int, box: str) -> None:
        places = self._scatter(count, box)
        self._stamp(name, colour, [(*at, height * self._dice.uniform(0.6, 1.1)) for at in places])

    def bunting(self, start: Point, end: Point) -> None:
        """Prayer flags, in their five colours, on a sagging line."""
        (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
        shares = [n / 20 for n in range(21)]
        cord = [(x + across * t, y + down * t + 200 * t * (1 - t)) for t in shares]
        self.line("#1a1c3a", 3, _each("{} {} ", cord, "M"))
        for n, colour in enumerate(("#2f7de0", "#fff", "#e5403a", "#2fa866", "#ffd23f")):
            flags = "".join(
                f"M{a:.0f} {b:.0f}l{(c - a) * 0.8:.0f} {(d - b) * 0.8:.0f} 5 36 "
                f"{(a - c) * 0.8:.0f} {(b - d) * 0.8:.0f}"
                for (a, b), (c, d) in list(pairwise(cord))[n::5]
            )
            self.shape(colour, flags)

    def _shade(self, colour: str, summit: Point, saddle: Point) -> None:
        (x, y), (right, low) = summit, saddle
        sway = self._dice.uniform
        spine = [(x + sway(6, 34) * (-1) ** n + n * 9, y + n * 70) for n in range(1, 8)]
        gully = [(right - 90, y + 490), (right - 20, low + 70), saddle, (right, y - 20)]
        outline = _each("{} {} ", [(x, y - 20), summit, *spine, *gully], "M")
        self.shape(f"{colour} {colour} {colour[:7]}00", outline)

    def _stamp(self, name: str, colour: str, places: list[tuple[float, float, float]]) -> None:
        self._definitions[name] = f'<path id="{name}" d="{FIGURES[name]}"/>'
        copies = "".join(
            f'<use href="#{name}" transform="translate({x:.0f} {y:.0f})scale({size / 100:.2f})"/>'
            for x, y, size in places
        )
        self._layers.append(f'<g fill="{colour}">{copies}</g>')

    def _scatter(self, count: int, box: str) -> list[Point]:
        (left, top), (right, bottom) = _points(box)
        step, uniform = (right - left) / count, self._dice.uniform
        return [(left + (n + uniform(0, 1)) * step, uniform(top, bottom)) for n in range(count)]

    def _rough(self, points: list[Point], roughness: float) -> list[Point]:
        """Each stretch is broken at its middle, and then each half."""
        for _ in range(2 if roughness else 0):
            broken = points[:1]
            for (a, b), (c, d) in pairwise(points):
                off = self._dice.uniform(-roughness, roughness) * hypot(c - a, d - b)
                broken += [((a + c) / 2, (b + d) / 2 + off), (c, d)]
            points = broken
        return points

    def _paint(self, colours: str) -> str:
        *upper, last = colours.split()
        if not upper:
            return last
        name = "g" + colours.replace("#", "").replace(" ", "")
        stops = "".join(
            f'<stop offset="{n / len(upper):.2f}" stop-color="{colour}"/>'
            for n, colour in enumerate([*upper, last])
        )
        self._definitions[name] = (
            f'<linearGradient id="{name}" x2="0" y2="1">{stops}</linearGradient>'
        )
        return f"url(#{name})"


def _points(text: str) -> list[Point]:
    numbers = list(map(float, text.replace(",", " ").split()))
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def _each(form: str, points: Iterable[Point], start: str = "") -> str:
    return start + "".join(form.format(round(x), round(y)) for x, y in points)


def _down(skyline: list[Point]) -> str:
    """All that lies under a skyline."""
    return _each("{} {} ", [(skyline[0][0], HEIGHT), *skyline, (skyline[-1][0], HEIGHT)], "M")
