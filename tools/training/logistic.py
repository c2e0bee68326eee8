"""Logistic regression, by Newton's method."""

from collections.abc import Sequence

import numpy as np

RIDGE = 0.1  # keeps the weight of an input that never varies at zero


def fit(inputs: Sequence[Sequence[float]], won: Sequence[bool]) -> tuple[float, ...]:
    """What each input adds to the log of the odds of a win."""
    rows = np.array(inputs, float)
    weights, ridge = np.zeros(rows.shape[1]), RIDGE * np.eye(rows.shape[1])
    for _ in range(25):
        chances = 1 / (1 + np.exp(-rows @ weights))
        curvature = rows.T * (chances * (1 - chances)) @ rows + ridge
        weights += np.linalg.solve(curvature, rows.T @ (np.array(won) - chances) - ridge @ weights)
    return tuple(round(weight, 2) for weight in weights.tolist())
