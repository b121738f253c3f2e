"""A set-covering relaxation, by generating columns. What it gives is only a hint."""

import numpy as np

from certigame.solvers.linear.matrix import Array
from certigame.solvers.linear.relaxation import new_highs

_FIRST_COLUMNS, _MORE_COLUMNS = 400, 100
_MARGIN, _TOLERANCE = 0.002, 2e-5  # for rounding the weights
_SECONDS_A_SOLVE, _SECONDS_A_PIVOT, _SECONDS_A_SET = 3e-4, 2.5e-5, 5e-8


class Covering:
    """Each column of `sets` lists a set, in which all but `items` weigh nothing."""

    def __init__(self) -> None:
        self._highs = new_highs({"presolve": "off", "simplex_scale_strategy": 0})

    def pose(self, sets: Array, items: Array, start: Array, enough: float) -> None:
        """Costs are reduced by the weights `start`, from which the dual simplex sets out."""
        highs, ones, loads = self._highs, np.ones(len(items)), start.take(sets).sum(0)
        self._sets, self._items, self._enough = sets, items, enough
        self._start = start = start / max(loads.max(), 1)
        self._row, self._column = np.full(len(start), -1, np.int32), np.full(sets.shape[1], -1)
        self._row[items] = rows = np.arange(len(items), dtype=np.int32)
        highs.clearModel()
        highs.setOptionValue("objective_bound", enough - start.sum() + 2 * _MARGIN)
        highs.addRows(len(items), ones, ones, 0, [], [], [])
        # A surplus for each item, and a dear set of them all, keep it feasible.
        self._add_columns(start[items], rows, rows, -ones)
        self._add_columns(np.array([len(items) + 1.0]), rows[:1], rows, ones)
        self._add((-loads).argsort(kind="stable")[:_FIRST_COLUMNS])

    def solve(self, usable: Array) -> tuple[Array, Array, float]:
        """Weights of greatest sum, or above `enough`, with at most 1 in each usable set; how much
        of each such set the cover takes; and the effort."""
        highs, sets, effort = self._highs, self._sets.take(usable, 1), 0.0
        while True:
            highs.run()
            effort += _SECONDS_A_SOLVE + len(usable) * _SECONDS_A_SET
            effort += highs.getInfo().simplex_iteration_count * _SECONDS_A_PIVOT
            if not (solution := highs.getSolution()).dual_valid:
                return self._start, np.zeros(len(usable)), effort
            weights, columns = self._start.copy(), self._column[usable]
            weights[self._items] += solution.row_dual
            loads = (weights := weights.clip(0)).take(sets).sum(0)
            more = np.flatnonzero((columns < 0) & (loads > 1 + _TOLERANCE))
            if not len(more) or weights.sum() > (self._enough + _MARGIN) * loads.max():
                return weights, np.array([*solution.col_value, 0])[columns], effort
            self._add(usable[more[(-loads[more]).argsort(kind="stable")[:_MORE_COLUMNS]]])

    def forbid(self, numbers: Array) -> None:
        for column in self._column[numbers].tolist():
            if column >= 0:
                self._highs.changeColBounds(column, 0, 0)

    def _add(self, numbers: Array) -> None:
        self._column[numbers] = self._highs.getNumCol() + np.arange(len(numbers))
        rows = self._row.take((sets := self._sets.take(numbers, 1)).T)
        sizes, entries = (rows >= 0).sum(1), rows[rows >= 0]
        costs, firsts = (1 - self._start.take(sets).sum(0)).clip(0), sizes.cumsum() - sizes
        self._add_columns(costs, firsts.astype(np.int32), entries, np.ones(len(entries)))

    def _add_columns(self, costs: Array, firsts: Array, rows: Array, values: Array) -> None:
        bounds = np.zeros(len(costs)), np.full(len(costs), np.inf)
        self._highs.addCols(len(costs), costs, *bounds, len(rows), firsts, rows, values)
