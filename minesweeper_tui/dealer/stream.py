"""Seeded random layouts, from a stream of our own: Python promises only `random.random()`."""

import struct
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from hashlib import shake_256
from itertools import accumulate, count

from minesweeper_tui.engine.level import Level
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet

_WORDS_PER_BLOCK = 256
_BLOCK = struct.Struct(f">{_WORDS_PER_BLOCK}I")
_WORD_VALUES = 1 << 32


class Stream:
    """Random numbers from a seed. Block N is SHAKE-256 of `SEED:N`, as big-endian 32-bit words.

    Seeds and daily boards depend on every detail here, so known-answer tests pin it.
    """

    def __init__(self, seed: int | str) -> None:
        self._words = _words(str(seed))

    def below(self, bound: int) -> int:
        """A whole number from 0 to `bound - 1`, each equally likely."""
        fair = _WORD_VALUES - _WORD_VALUES % bound
        word = next(self._words)
        while word >= fair:
            word = next(self._words)
        return word % bound

    def weighted(self, weights: Sequence[int]) -> int:
        """Draw an index, with a chance in proportion to its weight. Weights may be of any size."""
        ends = list(accumulate(weights))
        bits = (ends[-1] - 1).bit_length()
        while True:
            point = 0
            for _ in range(0, bits, 32):
                point = point << 32 | next(self._words)
            point &= (1 << bits) - 1
            if point < ends[-1]:
                return bisect_right(ends, point)

    def sample(self, pool: list[int], size: int) -> list[int]:
        """Draw `size` of the items, each choice equally likely. This shuffles `pool` as it goes."""
        below, total = self.below, len(pool)
        for place in range(size):
            other = place + below(total - place)
            pool[place], pool[other] = pool[other], pool[place]
        return pool[:size]


def _words(seed: str) -> Iterator[int]:
    for block in count():
        yield from _BLOCK.unpack(shake_256(f"{seed}:{block}".encode()).digest(_BLOCK.size))


def random_layouts(level: Level, first: Square, stream: Stream) -> Iterator[SquareSet]:
    """Endless layouts, each uniform among those with no mine on or next to `first`."""
    shape = level.shape
    pool = list((shape.all - shape.only(first).spread()).indices())
    while True:
        yield shape.at(stream.sample(pool, level.mines))
