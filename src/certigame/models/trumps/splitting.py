"""A largest independent set by branch and bound, on thousands of goals at once.

Each vertex has a case, whose candidates are its earlier non-neighbours in an order of their own.
A goal is a set of them: a column of words, each short enough for a float to hold. The first
candidate is the highest bit, so a float's exponent finds it. Its *slot* is that exponent, from 1
up, and its *place* is its slot in the tables that a group of cases share.
"""

import base64
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypedDict

import numpy as np

from certigame.errors import OverLimit
from certigame.solvers.linear.matrix import Array
from certigame.solvers.run import Work

MAX_SPLITS, MAX_GOAL_BITS = 20_000_000, 4 << 30
_WORD = 53
_WORDS_AT_ONCE, _CANDIDATES_AT_ONCE = 40_000, 4096
_SECONDS_A_STEP, _SECONDS_A_WORD, _SECONDS_A_PAIR = 1.5e-5, 6e-9, 2e-8
_SPLIT = np.dtype([("goal", "<u4"), ("vertex", "<u2")])


class Case(TypedDict):
    candidates: list[int]
    splits: str


class Splitting(TypedDict):
    most: int
    cases: list[Case]


class _Goals(NamedTuple):
    sets: Array
    bases: Array  # the place of slot 0 in each one's case
    numbers: Array

    def at(self, some: Array) -> "_Goals":
        return _Goals(*(column.take(some, -1) for column in self))


def split_and_bound(rows: Sequence[int], best: list[int]) -> Work[Splitting]:
    """It improves the independent set `best` in place, and so may the caller at a pause."""
    order = len(rows)
    packed = np.array([memoryview(row.to_bytes(-(-order // 8), "little")) for row in rows])
    apart = np.unpackbits(packed, 1, order, "little") == 0
    np.fill_diagonal(apart, False)
    sizes = [np.count_nonzero(apart[last, :last]) for last in range(order)]
    waiting = sorted(range(order), key=lambda last: -sizes[last])
    cases, budget = {}, MAX_SPLITS
    while waiting:
        count = _CANDIDATES_AT_ONCE // (sizes[waiting[0]] + 1)
        group, waiting = _Group(apart, waiting[:count]), waiting[count:]
        while not (yield from group.closed(best, min(budget, MAX_GOAL_BITS // group.stride))):
            pass
        for last, candidates, splits in zip(group.lasts, group.orders, group.splits(), strict=True):
            cases[last] = Case(candidates=candidates, splits=base64.b64encode(splits).decode())
            budget -= len(splits) // _SPLIT.itemsize
    return {"most": len(best), "cases": [cases[last] for last in range(order)]}


def _packed(sets: Array) -> Array:
    """A column of words for each row of truth values by slot."""
    words = -(-sets.shape[1] // _WORD)
    padded = np.pad(sets[:, 1:], ((0, 0), (0, words * _WORD + 1 - sets.shape[1])))
    wide = np.zeros((words, len(sets), 64), bool)
    wide[:, :, :_WORD] = padded.reshape(-1, words, _WORD).swapaxes(0, 1)
    return np.packbits(wide, bitorder="little").view("<i8").reshape(words, -1)


def _by_degree(apart: Array, used: Array) -> Array:
    """Each case's slots in a new order: each has the fewest non-neighbours among the rest."""
    cases, never = np.arange(len(used)), 2 * used.shape[1]
    degrees, ranked = np.where(used, apart.sum(2), never), np.zeros(used.shape, int)
    for slot in range(1, used.shape[1]):
        ranked[:, slot] = least = degrees.argmin(1)
        degrees -= apart[cases, least]
        degrees[cases, least] = never
    return np.where(used, ranked, 0)


class _Group:
    """The cases of the vertices `lasts`."""

    def __init__(self, apart: Array, lasts: list[int]) -> None:
        earlier = [np.flatnonzero(apart[last, :last]) for last in lasts]
        self.lasts, self.stride = lasts, (stride := max(map(len, earlier)) + 1)
        far, used = (
            np.zeros((len(lasts), stride, stride), bool),
            np.zeros((len(lasts), stride), bool),
        )
        for case, vertices in enumerate(earlier):
            slots = slice(1, len(vertices) + 1)
            far[case, slots, slots], used[case, slots] = apart[vertices].take(vertices, 1), True
        self.orders: list[list[int]] = []
        for local, vertices, ranked in zip(far, earlier, _by_degree(far, used), strict=True):
            local[:] = local[ranked].take(ranked, 1)
            self.orders.append(vertices[ranked[len(vertices) : 0 : -1] - 1].tolist())
        self._far, self._whole = _packed(far.reshape(-1, stride)), _packed(used)
        self._bit = _packed(np.eye(stride, dtype=bool))
        self._near = ~(self._far | np.tile(self._bit, len(lasts)))
        self._scale = np.ldexp(1.0, np.arange(len(self._bit)) * _WORD - 1022)[:, None]
        self._effort = far.size * _SECONDS_A_PAIR
        # For each goal, the goal that it split off, and the place of the vertex that it took.
        self._parents: list[Array] = []
        self._places: list[Array] = []

    def closed(self, best: list[int], budget: int) -> Work[bool]:
        """Whether every goal closed. If `best` grew instead, a new start gives a shorter proof."""
        cases = np.arange(total := len(self.lasts))
        self._parents, self._places = [cases], [cases * self.stride]
        stack = [(1, _Goals(self._whole, cases * self.stride, cases))]
        while stack:
            taken, goals = stack.pop()
            if taken > len(best):
                best[:] = self._taken(goals.numbers[0])
                return False
            if rounds := [*self._split(goals, len(best) - taken)]:
                sets, places, parents = (
                    np.concatenate(column[::-1], -1) for column in zip(*rounds, strict=True)
                )
                self._parents.append(parents)
                self._places.append(places)
                goals = _Goals(sets, places - places % self.stride, total + np.arange(len(places)))
                if (total := total + len(places)) > budget:
                    raise OverLimit(f"the search is past the limit of {MAX_SPLITS} branches")
                by_size = np.bitwise_count(sets).sum(0, np.int16).argsort(kind="stable")
                batches = np.array_split(by_size, -(-sets.size // _WORDS_AT_ONCE))
                stack += [(taken + 1, goals.at(batch)) for batch in batches]
            effort, self._effort = self._effort, 0.0
            yield effort
        return True

    def splits(self) -> Iterator[bytes]:
        """Those of each case, whose goals are numbered apart from the other cases'."""
        parents, places = np.concatenate(self._parents), np.concatenate(self._places)
        cases, numbers = (places // self.stride).astype(np.int16), np.zeros(len(places), int)
        by_case = np.split(cases.argsort(kind="stable"), np.bincount(cases).cumsum()[:-1])
        for own, candidates in zip(by_case, self.orders, strict=True):
            numbers[own] = np.arange(len(own))
            splits = np.empty(len(own) - 1, _SPLIT)
            splits["goal"] = numbers[parents[own[1:]]]
            splits["vertex"] = len(candidates) - places[own[1:]] % self.stride
            yield splits.tobytes()

    def _taken(self, goal: int) -> list[int]:
        parents, places, found = np.concatenate(self._parents), np.concatenate(self._places), []
        while goal >= len(self.lasts):
            case, slot = divmod(places[goal], self.stride)
            found.append(self.orders[case][-slot])
            goal = parents[goal]
        return [*found, self.lasts[goal]]

    def _split(self, goals: _Goals, most: int) -> Iterator[tuple[Array, Array, Array]]:
        """A new goal for each vertex that `most` cliques leave, with its place and its parent.

        Each goal's last split comes first.
        """
        left = goals.sets.copy()
        for _ in range(most):
            self._remove_clique(left, left.copy(), self._first(left), goals.bases)
        goals = goals._replace(sets=goals.sets ^ left)
        while len(some := np.flatnonzero(left.any(0))):
            left, goals = left.take(some, 1), goals.at(some)
            places = goals.bases + (slots := self._first(left))
            yield goals.sets & self._far.take(places, 1), places, goals.numbers
            left ^= (bit := self._bit.take(slots, 1))
            goals.sets[:] |= bit

    def _remove_clique(self, left: Array, joinable: Array, slots: Array, bases: Array) -> None:
        while growing := np.count_nonzero(slots):
            if 3 * growing + 100 < len(slots):
                few = left.take(some := np.flatnonzero(slots), 1)
                self._remove_clique(few, joinable.take(some, 1), slots[some], bases[some])
                left[:, some] = few
                return
            left ^= self._bit.take(slots, 1, mode="wrap")
            joinable &= self._near.take(slots + bases, 1, mode="wrap")
            slots = self._first(joinable)

    def _first(self, sets: Array) -> Array:
        """The slot of each set's first candidate, or 0."""
        self._effort += _SECONDS_A_STEP + sets.size * _SECONDS_A_WORD
        floats = sets.astype(float)
        floats *= self._scale
        return np.asarray(floats.max(0).view(np.int64) >> 52)
