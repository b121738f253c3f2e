"""A realizer with fewer extensions, by local search with growing weights on the missed pairs.

Only the order of the critical pairs' first elements matters: each second element then comes as
soon as all that are below it have come. Every few steps the two sides change roles.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from certigame.models.trumps.extensions import Pair
from certigame.solvers.run import Work

Array = NDArray[Any]

MAX_CELLS = 2_000_000  # extensions, times first elements, times second elements
_STEPS_A_SIDE = 20
_GROWTH, _NOISE = 0.1, 0.5  # of a weight that starts at 1
_FADING = 0.02  # a weight loses this share of its growth in each round
_TIRING = 5  # the last step is charged so many times over, to leave the time to lower bounds
_SECONDS_A_STEP, _SECONDS_A_CELL = 8e-5, 3e-9


def fewer_extensions(
    up: Sequence[int], pairs: list[Pair], lines: list[list[int]], seed: int, steps: int
) -> Work[list[tuple[Pair, int]] | None]:
    """For each pair an extension that reverses it, of one fewer than `lines` has."""
    firsts, rows = np.unique([x for x, _ in pairs], return_inverse=True)
    seconds, columns = np.unique([y for _, y in pairs], return_inverse=True)
    if (cells := len(lines) * len(firsts) * len(seconds)) > MAX_CELLS:
        return None
    below = np.array([[up[x] >> y & 1 for y in seconds.tolist()] for x in firsts.tolist()], bool)
    weight, rng = np.zeros(below.shape, np.float32), np.random.default_rng(seed)
    weight[rows, columns] = 1
    place = _ranks(np.argsort(lines)[:, firsts])
    reverses = _reversed(place, below) & (weight > 0)
    place = np.delete(place, (reverses & (reverses.sum(0) == 1)).sum((1, 2)).argmin(), 0)
    for done in range(0, steps, 2 * _STEPS_A_SIDE):
        if _improve(place, below, weight, rng):
            chosen = _reversed(place, below).argmax(0)[rows, columns]
            return list(zip(pairs, chosen.tolist(), strict=True))
        weight -= (weight - 1).clip(0) * _FADING
        place = _ranks(-_last(place, below))
        _improve(place, below.T, weight.T, rng)
        place = _ranks(-_last(place, below.T))
        effort = 2 * _STEPS_A_SIDE * (_SECONDS_A_STEP + cells * _SECONDS_A_CELL)
        yield effort * _TIRING ** (done / steps)
    return None


def _ranks(keys: Array) -> Array:
    """Places count from 1, so that 0 is before them all."""
    return (keys.argsort(kind="stable").argsort() + 1).astype(np.int16)


def _last(place: Array, below: Array) -> Array:
    """For each extension and each second element, the last place of an element below it."""
    last: Array = (place[..., None] * below).max(-2)
    return last


def _reversed(place: Array, below: Array) -> Array:
    return np.greater(place[..., None], _last(place, below)[..., None, :])


def _improve(place: Array, below: Array, weight: Array, rng: np.random.Generator) -> bool:
    """Move elements of missed pairs to their best places. True once no pair is missed."""
    count, length = place.shape
    lines, reverses = np.arange(count)[:, None], _reversed(place, below)
    times = reverses.sum(0, dtype=np.int16)
    for _ in range(_STEPS_A_SIDE):
        if not len(missed := np.flatnonzero(unmet := (times == 0) & (weight > 0))):
            return True
        x = missed[rng.integers(len(missed))] // weight.shape[1]
        above, others = below[x], below.copy()
        others[x] = False
        last = _last(place, others)
        at_stake = times == reverses  # no other extension reverses the pair
        # On passing an element, x holds back all that is above x, and may pass second elements.
        ahead = place[:, :, None] > last[:, None, above]
        lost = ((ahead & at_stake[:, :, above]) * weight[:, above]).sum(2)
        lost[:, x] = 0
        gained = (at_stake[:, x] * weight[x]).ravel()
        change = np.bincount((last + lines * (length + 1)).ravel(), gained, count * (length + 1))
        change = change.reshape(count, -1)
        change[lines, place] -= lost
        worth = change.cumsum(1)  # of x just after each place
        gain = worth - worth[lines, place[:, x, None]] + _NOISE * rng.random(worth.shape)
        gain[lines, place[:, x, None] - [0, 1]] = -np.inf  # it must move
        line, after = divmod(int(gain.argmax()), length + 1)
        if gain[line, after] < _NOISE:
            weight += _GROWTH * unmet
        keys = 2 * place[line]
        keys[x] = 2 * after + 1
        place[line] = _ranks(keys)
        times -= reverses[line]
        reverses[line] = _reversed(place[line], below)
        times += reverses[line]
    return False
