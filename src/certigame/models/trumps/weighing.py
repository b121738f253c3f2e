"""A cover by few maximal cliques, or a proof that there is none, by branch and price.

The relaxation's duals weigh the vertices. A cover must carry all the weight, so only heavy cliques
stay usable. The search takes one of them, and if that fails it forbids it and weighs again.
"""

from collections import defaultdict
from typing import TypedDict

import numpy as np

from certigame.errors import OverLimit
from certigame.solvers.covering import Covering
from certigame.solvers.linear.matrix import Array
from certigame.solvers.run import Work

MAX_NUMBERS = 20_000_000  # in a proof
_UNIT = 100_000  # the weight of the heaviest cliques
_SHARPNESS, _RIDGE, _PAIRS, _OPTIONS = 40, 0.02, 100_000, 32
_SMALL_SYSTEM = 99  # on more vertices BLAS starts threads, which cost far more than they save
_SECONDS_A_STEP, _SECONDS_A_CLIQUE = 5e-4, 2e-7


class Weighing(TypedDict):
    cliques: int
    steps: list[list[int]]


class Cliques:
    def __init__(self, order: int, maximal: list[list[int]]) -> None:
        # A column for each clique, filled up with the vertex `order`, which is never uncovered.
        height = max(map(len, maximal))
        self._table = np.array(
            [c + [order] * (height - len(c)) for c in maximal], np.uint8
        ).T.copy()
        self._vertices = np.arange(order + 1) < order
        self._relaxations: dict[int, Covering] = defaultdict(Covering)  # one for each open case
        self._steps: list[list[int]] = []
        self._numbers = 0
        (whole := Covering()).pose(self._table, np.arange(order), 1 * self._vertices, np.inf)
        self._weights = np.rint(whole.solve(np.arange(len(maximal)))[0] * _UNIT).astype(int)

    def fractional_bound(self) -> int:
        return -(-int(self._weights.sum()) // max(int(self._weights[self._table].sum(0).max()), 1))

    def cover(self, count: int) -> Work[list[list[int]] | Weighing]:
        self._steps, self._numbers = [], 0
        found = yield from self._case(self._table, self._vertices, count, self._weights)
        return {"cliques": count, "steps": self._steps} if found is None else found

    def _case(
        self, table: Array, uncovered: Array, left: int, weights: Array
    ) -> Work[list[list[int]] | None]:
        if not (usable := np.arange(table.shape[1])).size:
            return None
        (relaxation := self._relaxations[left]).pose(
            table, np.flatnonzero(uncovered), weights, left
        )
        while usable.size:
            duals, shares, effort = relaxation.solve(usable)
            weights = np.rint(duals * _UNIT).astype(int) if left else 1 * uncovered
            self._record(weights[uncovered])
            yield effort + _SECONDS_A_STEP + len(usable) * _SECONDS_A_CLIQUE
            heavy = _heavy(table, weights, left)
            if not heavy.size:
                break
            table, usable = table.take(heavy, 1), usable[heavy]
            clique = table[:, _most_telling(table, uncovered, weights, shares[heavy], left)]
            self._record(taken := clique[uncovered[clique]])
            (rest := uncovered.copy())[taken] = False
            if not rest.any():
                return [taken.tolist()]
            beyond = rest.take(table).any(0)
            relaxation.forbid(usable[~beyond])
            table, usable, weights = table.compress(beyond, 1), usable[beyond], weights * rest
            after = table.take(_heavy(table, weights, left - 1), 1)
            if found := (yield from self._case(after, rest, left - 1, weights)):
                return [*found, taken.tolist()]
        return None

    def _record(self, step: Array) -> None:
        self._steps.append(step.tolist())
        self._numbers += len(step)
        if self._numbers > MAX_NUMBERS:
            raise OverLimit(f"the proof is past the limit of {MAX_NUMBERS} numbers")


def _heavy(table: Array, weights: Array, left: int) -> Array:
    """The cliques that can carry the weight that the others of a cover cannot."""
    loads = weights.take(table).sum(0)
    return np.flatnonzero(loads >= weights.sum() - (left - 1) * loads.max(initial=0))


def _most_telling(table: Array, uncovered: Array, weights: Array, shares: Array, left: int) -> int:
    """The clique whose taking and whose loss promise to raise the bound most.

    That is one of which the relaxation takes much, and for which other heavy cliques are a poor
    substitute: its leverage among them is high.
    """
    loads, size = weights.take(table).sum(0) / _UNIT, len(uncovered)
    near = (-loads).argsort(kind="stable")[: 1 + _PAIRS // len(table) ** 2]
    near = near[loads[near] >= loads.max() - 4 / _SHARPNESS]
    likely, cliques = np.exp((loads[near] - loads.max()) * _SHARPNESS), table.take(near, 1)
    pairs = (cliques.astype(int) * size)[:, None] + cliques
    spread = np.tile(likely * left / likely.sum(), len(table) ** 2)
    together = np.bincount(pairs.ravel(), spread, size**2) + _RIDGE * np.eye(size).ravel()
    options = (-shares).argsort(kind="stable")[:_OPTIONS]
    holds = np.zeros((size, len(options)))
    holds[table[:, options], np.arange(len(options))] = 1
    seen = np.flatnonzero(uncovered)
    seen = seen[(-holds[seen].sum(1)).argsort(kind="stable")[:_SMALL_SYSTEM]]
    leverage = (
        np.linalg.solve(together[seen[:, None] * size + seen], holds[seen]) * holds[seen]
    ).sum(0)
    return int(options[((shares[options].clip(0) + 1e-9) * leverage**2).argmax()])
