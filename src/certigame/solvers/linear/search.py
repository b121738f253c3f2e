"""The whole search: tighten the root, branch, and start again when much has been fixed."""

from collections.abc import Callable
from math import inf
from typing import Any

import numpy as np

from certigame.instances.program import Program
from certigame.solvers.linear.branching import PseudoCosts
from certigame.solvers.linear.choices import Choices
from certigame.solvers.linear.cliques import Cliques
from certigame.solvers.linear.cutting import cutting, revise
from certigame.solvers.linear.goal import Goal
from certigame.solvers.linear.matrix import Sum, fixed_share
from certigame.solvers.linear.neighbourhoods import Neighbourhoods
from certigame.solvers.linear.presolve import first_stage, presolving
from certigame.solvers.linear.proof import Case, Proof
from certigame.solvers.linear.propagation import narrowed_by
from certigame.solvers.linear.relaxation import Relaxation
from certigame.solvers.linear.stage import Stage
from certigame.solvers.linear.tree import Tree, relaxing
from certigame.solvers.run import Work, ignore

_PAUSE = 0.005
_RESTART = 0.2  # the share of fixed variables at which to start again
_ROUNDS = 20


class Search:
    def __init__(
        self,
        program: Program,
        found: Callable[[int, list[int]], None],
        proved: Callable[[float, dict[str, Any]], None],
        ceiling: Callable[[], float],
    ) -> None:
        self.program, self.proved = program, proved
        self.goal = Goal(program, found, ceiling)
        self.proof = Proof(len(program.rows), self.goal.least)
        self.costs, self.near = PseudoCosts(len(program.lower)), Neighbourhoods()
        self.stage: Stage | None = None
        self.tree: Tree | None = None
        self.between_cases: Callable[[Tree], None] = ignore
        self.reported, self.spent = -inf, 0.0

    def running(self) -> Work[None]:
        program = self.program
        if any(low > high for low, high in zip(program.lower, program.upper, strict=True)):
            self.proved(inf, {"bound": 0, "steps": []})
            return
        paused, due = self.spent, 0.02 + 1.5 * self.spent
        for effort in self._searching():
            self.spent += effort
            if self.spent >= paused + _PAUSE:
                if self.spent >= due and self.report():
                    due = 1.5 * self.spent
                yield self.spent - paused
                paused = self.spent
        self.report()

    def report(self) -> bool:
        """Hand over the bound that is proved so far, if it has risen."""
        root, bound = self.proof.root, self.goal.ceiling
        if self.tree:
            bound = self.tree.bound
        elif root.reason:
            bound = min(bound, root.bound)
        if bound <= self.reported:
            return False
        self.reported = bound
        evidence = {"bound": bound, "steps": self.proof.steps(self.goal.below(bound))}
        self.proved(inf if bound > self.goal.greatest else bound, evidence)
        return True

    def _open(self) -> bool:
        return bool(self.proof.root.reason) and self.proof.root.bound < self.goal.ceiling

    def _searching(self) -> Work[None]:
        if stage := self.stage:  # it took over a subtree
            yield from self._branching(stage, Relaxation(stage.matrix, stage.box), None)
            return
        stage = first_stage(self.program, self.goal, self.proof)
        while self._open():
            self.stage = stage = yield from presolving(stage)
            if not self._open():
                return
            lp = Relaxation(stage.matrix, stage.box)
            total = yield from self._tightening(stage, lp)
            if total and self._open() and fixed_share(stage.box) < _RESTART:
                yield from self.near.at_root(stage, lp, total.coefficients)
                total = self._narrow_root(stage, total)
            if self._open() and fixed_share(stage.box) < _RESTART:
                yield from self._branching(stage, lp, total)
                if self.tree:
                    return

    def _narrow_root(self, stage: Stage, total: Sum) -> Sum | None:
        """Use the root's sum, under the ceiling as it now is. Gives it unless the root closes."""
        root, box = self.proof.root, stage.box
        total = stage.renewed(total)
        if total.spare < 0:
            stage.close(root, stage.cite(total))
        elif stage.bound_by(root, total, box):
            stage.propagate(root, box)
        return total if root.reason else None

    def _tightening(self, stage: Stage, lp: Relaxation) -> Work[Sum | None]:
        """Rounds of cuts, for as long as they raise the bound. Only those that bind are kept."""
        root, cliques, choices = self.proof.root, Cliques(stage), Choices(stage)
        values: list[float] = []
        while True:
            total = yield from relaxing(stage, lp, root, stage.box)
            if not (total and self._narrow_root(stage, total)):
                return None
            if fixed_share(stage.box) >= _RESTART:
                return total
            values.append(lp.level)
            gain = values[-1] - values[0]
            stalled = len(values) > 2 and values[-1] - values[-3] <= 0.03 * gain + 1e-6
            if (
                stalled
                or len(values) > _ROUNDS
                or not (yield from cutting(stage, lp, cliques, choices))
            ):
                break
        useful = np.zeros(len(stage.matrix.facts), bool)
        useful[total.rows] = True
        revise(stage, lp, useful, [])
        return (yield from relaxing(stage, lp, root, stage.box))

    def _branching(self, stage: Stage, lp: Relaxation, total: Sum | None) -> Work[None]:
        """Finish the tree, or drop it early on if a better solution fixes much at the root."""
        fresh = Case(None, self.proof.root.bound, self.proof.root.reason)
        tree = self.tree = Tree(stage, lp, self.costs)
        ceiling = self.goal.ceiling
        while tree.current and tree.bound < self.goal.ceiling:
            latest = yield from tree.advancing(tree.current)
            if latest and self.near.due(self.spent):
                yield self.near.search(stage, lp, latest.coefficients)
            if total and tree.bound < self.goal.ceiling < ceiling:
                ceiling, box = self.goal.ceiling, stage.box.copy()
                narrowed_by(stage.renewed(total), box)
                early = tree.visits < 50 or 2 * tree.bound < ceiling + fresh.bound
                if early and fixed_share(box) >= _RESTART:
                    self.proof.root, self.tree = fresh, None
                    self._narrow_root(stage, total)
                    return
            if tree.current and tree.bound < self.goal.ceiling:
                self.between_cases(tree)
