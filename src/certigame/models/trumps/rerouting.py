"""A realizer with fewer extensions, by routing one whole path through the stairs at a time.

Each path in turn takes the heaviest way, where a pair weighs most if no other path reverses it,
and a missed pair gains weight. The weights of the lower bound pull it to the ways that waste least.
"""

from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from certigame.encodings.trumps.stair_paths import StairPaths
from certigame.solvers.run import Work

Array = NDArray[Any]

_RESTARTS, _STEPS, _STEPS_A_PAUSE = 10, 40_000, 100
_EVEN_SHARE, _PULL = 0.5, 0.3
_GROWTH, _FADING, _NOISE = 0.1, 1e-4, 0.2
_SECONDS_A_STEP, _SECONDS_AN_ENTRY = 5e-5, 4e-9


class Router:
    """Stairs are numbered afresh by their height, so that each level is a slice."""

    def __init__(self, paths: StairPaths) -> None:
        height = [0] * paths.stairs
        for stair, lower in reversed(paths.links):
            height[stair] = max(height[stair], height[lower] + 1)
        tails, heads = np.argsort(height, kind="stable").argsort()[np.array(paths.links).T]
        order = tails.argsort(kind="stable")
        self._always, self._heads = paths.reverses[0], heads[order]
        self._reverses = [np.array(paths.reverses[paths.stairs + at], int) for at in order]
        self._pair = np.concatenate(self._reverses)
        self._link = np.repeat(np.arange(len(order)), list(map(len, self._reverses)))
        firsts = np.searchsorted(tails[order], np.arange(paths.stairs + 1))
        self._firsts = firsts.tolist()
        self._levels = [
            (slice(low, high), slice(firsts[low], firsts[high]), firsts[low:high] - firsts[low])
            for low, high in pairwise(np.bincount(height).cumsum())
        ]

    def heaviest(self, weights: Array) -> Array:
        """Whether the heaviest path reverses each pair."""
        gains = np.bincount(self._link, weights[self._pair], len(self._heads))
        most = np.zeros(len(self._firsts) - 1)
        for own, links, starts in self._levels:
            gains[links] += most[self._heads[links]]
            most[own] = np.maximum.reduceat(gains[links], starts)
        stair, reverses = len(most) - 1, np.zeros(len(weights), bool)
        reverses[self._always] = True
        while stair:
            first = self._firsts[stair]
            link = first + gains[first : self._firsts[stair + 1]].argmax()
            reverses[self._reverses[link]], stair = True, self._heads[link]
        return reverses

    def covering(self, count: int, prices: list[int], seed: int) -> Work[list[int] | None]:
        """For each pair, which of `count` paths reverses it."""
        rng, price = np.random.default_rng(seed), np.array(prices) / np.mean(prices)
        base, pull = _EVEN_SHARE + (1 - _EVEN_SHARE) * price, _PULL * price
        for _ in range(_RESTARTS):
            reverses, times = np.zeros((count, len(base)), bool), np.zeros(len(base), int)
            weight = base.copy()
            for step, path in enumerate(rng.integers(count, size=_STEPS).tolist()):
                times -= reverses[path]
                worth = (times == 0) + _NOISE * rng.random(len(base)) * (times < 2)
                reverses[path] = self.heaviest(weight * worth + pull)
                times += reverses[path]
                if times.all():
                    return list(reverses.argmax(0).tolist())
                weight += _GROWTH * (times == 0) - _FADING * (weight - base)
                if not step % _STEPS_A_PAUSE:
                    yield _STEPS_A_PAUSE * (_SECONDS_A_STEP + len(self._pair) * _SECONDS_AN_ENTRY)
        return None
