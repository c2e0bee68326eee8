"""A small neural network that turns an outlook's features into a chance of winning.

Every part goes through the same first layer, beside the features of the whole. The results are
added up and go through a second. A layer's units are lanes of one big integer, so an input
reaches all of them in one multiplication, and the sums are exact on every platform.
"""

from binascii import a2b_base64
from collections.abc import Sequence
from functools import lru_cache
from itertools import compress
from math import exp
from operator import mul
from struct import Struct

from .outlook import Features

UNIT = 1 << 11  # the fixed-point 1
ZERO = 128  # the byte that stands for a weight of nothing
LANE_BYTES = 4
SIGN = 8 * LANE_BYTES - 1


class Layer:
    """Read from Base64. Each input's row is an exponent of two, then a byte for each unit."""

    def __init__(self, width: int, text: str) -> None:
        data, lanes = a2b_base64(text), bytearray(width * LANE_BYTES)
        ones = sum(1 << 8 * LANE_BYTES * unit for unit in range(width))
        self._signs = ones << SIGN
        self._lanes = Struct(f"<{width}I")
        self._rows = []
        for start in range(0, len(data), width + 1):
            lanes[::LANE_BYTES] = data[start + 1 : start + 1 + width]
            self._rows.append(int.from_bytes(lanes, "little") - ZERO * ones << data[start])

    def weigh(self, inputs: Sequence[int]) -> int:
        """Each unit's weighted sum. Most inputs are zero, and are skipped."""
        return sum(map(mul, compress(self._rows, inputs), filter(None, inputs)))

    def rectify(self, sums: int) -> int:
        """Set the negative lanes to zero."""
        sums += self._signs
        positive = sums & self._signs
        return sums & positive - (positive >> SIGN)

    def unpack(self, sums: int) -> tuple[int, ...]:
        return self._lanes.unpack(sums.to_bytes(self._lanes.size, "little"))


class Network:
    def __init__(
        self, widths: tuple[int, int], part: str, context: str, pooled: str, whole: str, output: str
    ) -> None:
        first, second = widths
        self._part, self._context = Layer(first, part), Layer(first, context)
        self._pooled, self._whole = Layer(second, pooled), Layer(second, whole)
        self._output = Layer(1, output)
        # A move leaves many parts as they were.
        self._weigh_part = lru_cache(maxsize=1024)(self._part.weigh)

    def chance(self, features: Features) -> float:
        whole, parts = features
        whole += b"\1"  # the input that carries the biases
        first, second = self._part, self._pooled
        context = self._context.weigh(whole)
        pooled = sum(first.rectify(self._weigh_part(part) + context) for part in parts)
        sums = second.weigh(first.unpack(pooled)) + self._whole.weigh(whole) * UNIT
        log_odds = self._output.weigh(second.unpack(second.rectify(sums))) / UNIT**3
        return 1 / (1 + exp(-max(log_odds, -30)))
