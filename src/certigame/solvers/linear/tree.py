"""Branch and bound: the case with the least bound first, and a plunge from each."""

from heapq import heapify, heappop, heappush
from typing import Any, NamedTuple

from certigame.solvers.linear.branching import PseudoCosts
from certigame.solvers.linear.matrix import Box, Sum
from certigame.solvers.linear.proof import Case
from certigame.solvers.linear.relaxation import Relaxation, Status
from certigame.solvers.linear.stage import Stage
from certigame.solvers.run import Work


class _Branch(NamedTuple):
    """An open case, and what its parent's relaxation has to say of it."""

    case: Case
    variable: int = 0
    side: int = 0
    distance: float = 0.0  # by which the split moved the variable, if it was fractional
    value: float = 0.0
    basis: Any = None


def relaxing(stage: Stage, lp: Relaxation, case: Case, box: Box) -> Work[Sum | None]:
    """Solve the relaxation, and close the case if that can be proved.

    Gives the sum that bounds the objective, unless the case is closed or HiGHS was of no use.
    """
    unit = stage.goal.unit
    stage.follow_ceiling()
    status = yield from lp.solving(box, unit)
    if status is Status.SOLVED and not len(lp.fractional):
        stage.consider(lp.nearest(box))
    if status is Status.SOLVED and lp.value <= lp.cutoff + 1e-6:
        total = lp.bounding_sum(box, max(0.01 * unit, 1e-4 * (lp.cutoff - lp.value)))
        if total.spare >= 0:
            return total
        stage.close(case, stage.cite(total))
    elif status not in (Status.FAILED, Status.STOPPED) and (found := lp.refutation(status, box)):
        stage.close(case, stage.cite(found))
    else:
        lp.start_afresh(box)
    return None


class Tree:
    def __init__(self, stage: Stage, lp: Relaxation, costs: PseudoCosts) -> None:
        self.stage, self.lp, self.costs, self.visits = stage, lp, costs, 0
        self.current: _Branch | None = None
        self._queue: list[tuple[int, int, _Branch]] = []
        self.keep_to_root()

    def keep_to_root(self) -> None:
        """Take up the open cases below the proof's root, and no others."""
        known = {branch.case: branch for *_, branch in self._queue}
        cases = self.stage.proof.root.open_below(self.stage.goal.ceiling)
        self._queue = [
            (case.bound, at, known.get(case) or _Branch(case)) for at, case in enumerate(cases)
        ]
        heapify(self._queue)
        self._take_next()

    @property
    def bound(self) -> int:
        """The least bound of an open case."""
        bounds = [entry[0] for entry in self._queue[:1]] + [self.stage.goal.ceiling]
        return min(self.current.case.bound, *bounds) if self.current else min(bounds)

    def advancing(self, branch: _Branch) -> Work[Sum | None]:
        """Close or split the current case, and choose the next. Gives the sum of a split one."""
        stage, case, box, total = self.stage, branch.case, self._box, None
        self.visits += 1
        before = box.copy()
        stage.follow_ceiling()
        if stage.propagate(case, box):
            total = yield from relaxing(stage, self.lp, case, box)
        if total:
            if branch.distance:
                gain = max(self.lp.value - branch.value, 0) / branch.distance
                self.costs.record(branch.variable, branch.side, gain)
            if stage.bound_by(case, total, box) and (box[0] == box[1]).all():
                stage.propagate(case, box)
        if case.reason:
            yield from self._splitting(case, before, guided=total is not None)
        else:
            self._take_next()
        yield 2e-4 + 6e-8 * len(stage.matrix.columns)
        return total if case.children else None

    def _take_next(self) -> None:
        self.current = None
        if self._queue and self._queue[0][0] < self.stage.goal.ceiling:
            self.current = branch = heappop(self._queue)[-1]
            self.stage.proof.grow(-self._bytes_of(branch.case))
            self._box = self._box_at(branch.case)
            if branch.basis and branch.basis.valid:
                self.lp.highs.setBasis(branch.basis)

    def _splitting(self, case: Case, before: Box, guided: bool) -> Work[None]:
        stage, lp, box = self.stage, self.lp, self._box
        value, side = lp.value, 0
        if guided := guided and bool(len(lp.fractional)):
            column, side = yield from self.costs.choosing(lp, stage.variables)
            below, part = divmod(lp.shift[column], 1)
            most = int(lp.origin[column]) + int(below)
        if not (guided and box[0, column] <= most < box[1, column]):
            # Halving the widest range ends in the end, however little the relaxation helps.
            column, guided = int((box[1] - box[0]).argmax()), False
            most = (int(box[0, column]) + int(box[1, column])) // 2
        (places,) = (box != before).reshape(-1).nonzero()
        case.changes.append((places.tolist(), box.reshape(-1)[places].tolist()))
        variable, basis = stage.numbers[column], lp.highs.getBasis()
        case.steps.append(f"split {variable} {most}")
        changes = ((box.shape[1] + column, most), (column, most + 1))
        case.children = tuple(
            Case(case, case.bound, case.reason, [change], load=case.load + 1) for change in changes
        )
        case.reason = None
        branches = [
            _Branch(child, variable, way, abs(way - part) if guided else 0, value, basis)
            for way, child in enumerate(case.children)
        ]
        self.current, other = branches[side], branches[1 - side]
        heappush(self._queue, (case.bound, -self.visits, other))
        box.reshape(-1)[changes[side][0]] = changes[side][1]
        stage.proof.grow(1500 + 16 * len(places) + self._bytes_of(other.case))

    def _bytes_of(self, case: Case) -> int:
        """What a case takes while it waits: its reason and its basis."""
        cited = len(case.reason.names) if case.reason else 0
        return 100 * cited + len(self.stage.numbers) + len(self.lp.rows)

    def _box_at(self, case: Case | None) -> Box:
        changes: list[tuple[Any, Any]] = []
        while case:
            changes += reversed(case.changes)
            case = case.parent
        box = self.stage.box.copy()
        flat = box.reshape(-1)
        for places, values in reversed(changes):
            flat[places] = values
        return box
