"""What has been measured of each game, and the commands that measure it."""

from typing import Literal, NamedTuple

# A rule of thumb. `text.habits` words each.
Tip = Literal[
    "plays", "digs", "uncovers", "chains", "twins", "scarce", "partners", "table", "spare"
]


class Measured(NamedTuple):
    # `python -m game census`, over the numbered deals from 1, with every card known
    deals: int
    won: int
    undecided: int
    # `python -m tools.training.bands`: the least ease of an easy deal and of a medium one
    bands: tuple[int, int]
    # `python -m tools.training.calibrate`: a weight for each of `coach.chances.terms_of`, and for
    # each of the terms in its `evidence`
    correction: tuple[float, float, float] = (1.0, 1.0, 0.0)
    hindsight: tuple[float, float, float] = (0.0, 0.0, 0.0)

    @property
    def winnable(self) -> float:
        return self.won / self.deals


MEASURED = {
    "tripeaks": Measured(100_000, 96_989, 0, (8200, 6628), (1.07, 1.02, 0.01), (0.65, 0.37, 2.75)),
    "triangle": Measured(100_000, 20_361, 0, (2324, 567), (0.85, 1.13, 0.07), (0.4, 0.95, -0.24)),
    "triangle-one-waste": Measured(
        100_000, 7_738, 0, (3349, 1143), (0.93, 1.17, 0.35), (0.22, 0.74, -0.21)
    ),
    "klondike": Measured(500, 453, 1, (7674, 3055), (0.66, 1.03, 0.05), (0.39, 0.02, 0.59)),
    "klondike-draw-three": Measured(
        500, 409, 5, (2481, 752), (0.85, 1.04, -0.04), (0.63, 0.62, 1.38)
    ),
    "golf": Measured(10_000, 2_593, 0, (2064, 1116), (0.91, 0.83, 0.24), (0.69, 0.65, 3.42)),
    "pyramid": Measured(10_000, 6_693, 0, (5340, 2374), (0.68, 1.04, 0.44), (-0.18, 0.71, -0.64)),
    "pyramid-one-pass": Measured(
        10_000, 920, 0, (2346, 1026), (0.98, 1.0, -0.21), (0.37, 0.49, 0.84)
    ),
    "pyramid-golf": Measured(
        10_000, 1_469, 0, (4406, 2109), (1.02, 0.89, 0.19), (0.27, 0.32, -0.27)
    ),
    "giza": Measured(10_000, 3_679, 0, (222, 40), (0.8, 1.07, -0.83)),
    "pharaohs": Measured(10_000, 73, 0, (235, 19), (0.9, 0.99, -0.95)),
    "eleven-triangle": Measured(
        10_000, 1_672, 0, (2244, 466), (0.96, 0.87, 0.55), (0.44, 0.9, 0.4)
    ),
}

# On a winnable deal their chance is off by more than five points, so it is shown as no number.
ROUGH_ON_WINNABLE = ("triangle-one-waste", "golf", "pyramid-one-pass")


class Scale(NamedTuple):
    """`python -m tools.benchmarks skill --fit`: from the chance given up to the deals won."""

    best: float  # the share of deals that Advice wins
    steepness: float


SKILL = {
    "tripeaks": Scale(0.635, 25.6),
    "triangle": Scale(0.133, 17.8),
    "triangle-one-waste": Scale(0.047, 18.9),
    "klondike": Scale(0.729, 162.0),
    "klondike-draw-three": Scale(0.361, 133.8),
    "golf": Scale(0.049, 28.5),
    "pyramid": Scale(0.607, 21.2),
    "pyramid-one-pass": Scale(0.032, 22.1),
    "pyramid-golf": Scale(0.052, 15.8),
    "giza": Scale(0.368, 38.2),
    "pharaohs": Scale(0.0073, 10.5),
    "eleven-triangle": Scale(0.107, 17.1),
}

# `python -m tools.benchmarks tips`: the wins in 100 deals that each tip adds by itself, most first
TIPS: dict[str, dict[Tip, float]] = {
    "tripeaks": {
        "plays": 38.2, "digs": 14.1, "uncovers": 12.7, "chains": 3.8, "scarce": 1.7, "twins": 1.3,
    },
    "triangle": {"partners": 5.9, "digs": 4.4, "uncovers": 4.0, "plays": 2.7, "table": 2.4},
    "pyramid": {
        "partners": 29.6, "plays": 15.4, "digs": 12.4, "uncovers": 9.2, "spare": 7.2, "table": 6.7,
    },
}  # fmt: skip
