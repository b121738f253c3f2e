"""Branch and bound in subtrees. A case bounds some variables, and takes its subtree with it.

A case whose subtree is lost, as when a run is resumed, is solved as a program of its own.
"""

import time
from collections.abc import Callable
from functools import partial
from math import inf
from typing import Any

from certigame.instances.program import Program
from certigame.solvers.linear import subtrees
from certigame.solvers.linear.search import Search
from certigame.solvers.linear.tree import Tree
from certigame.solvers.run import Run, Work, ignore
from certigame.solvers.split.conquest import MAX_DEPTH, Problem, Report, conquering
from certigame.solvers.split.crew import Crew
from certigame.solvers.split.journal import Case, Part

LEAST_VISITS = 100  # before the first division, so that restarts have had their chance
_SPARE = 0.5  # a waiting case keeps a seat busy, but may hold the best solution


def splitting(
    run: Run, crew: Crew, search: Search, proved: Callable[[float, Any], None]
) -> Work[None]:
    work, goal, saved = search.running(), search.goal, dict[Case, bytes]()

    def divide(tree: Tree) -> None:
        if search.spent >= crew.warm_up and tree.visits >= LEAST_VISITS:
            for side, half, _ in subtrees.halves(search):
                saved[side,] = subtrees.packed(search, half)
            search.between_cases = ignore

    def found(solution: tuple[int, list[int]]) -> bool:
        goal.improve(*solution)
        return False

    search.between_cases = divide
    for effort in work:
        yield effort
        if saved:
            break
    else:
        return
    search.report()
    program = search.program
    problem = Problem(
        identity=(b"boxes/1", repr(program).encode()),
        solver=partial(BoxSolver, program),
        opposite=subtrees.opposite,
        found=found,
        news=lambda: goal.ceiling,
        first=[*saved],
        spare=_SPARE,
        saved=saved,
    )
    parts = (yield from conquering(run, crew, problem)) or []
    search.reported = bound = min(part.bound for part in parts)
    proved(inf if bound > goal.greatest else bound, [part.evidence() for part in parts])
    # A resumed run may still lack the solution that another method gave the killed one.
    while bound < goal.ceiling and (more := next(work, None)) is not None:
        yield more


class BoxSolver:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._case: Case | None = None
        self._ceiling, self._worked = inf, False

    def adopt(self, case: Case, saved: bytes) -> Report:
        self._begin(case, self._program)
        subtrees.unpacked(self._search, saved)
        return Report()

    def advance(self, case: Case, seconds: float, dividing: bool, ceiling: int) -> Report:
        started, self._ceiling = time.monotonic(), ceiling
        if case != self._case:
            self._begin(case, _boxed(self._program, case))
        effort, saved = 0.0, dict[Case, bytes]()
        # A whole turn of work comes between two divisions, so that cases do not crumble.
        ripe = dividing and self._worked
        self._search.between_cases = partial(self._divide, saved) if ripe else ignore
        while (step := next(self._work, None)) is not None:
            effort += step
            if saved or time.monotonic() > started + seconds:
                break
        self._seconds += time.monotonic() - started
        self._worked = not saved
        case = self._case or case
        halves = [case, *saved] if saved else []
        report = Report(effort, halves=halves, solution=self._best, saved=saved)
        if step is not None:
            return report
        self._case = None
        part = Part([case], self._proof, self._seconds, self._best, self._bound)
        return report._replace(closed=True, part=part)

    def _divide(self, saved: dict[Case, bytes], tree: Tree) -> None:
        """Keep the heavier half of the tree, and so on down until an open half is given away."""
        search, case = self._search, self._case or ()
        while search.proof.root.children and len(case) < MAX_DEPTH:
            (mine, kept, _), (theirs, given, weight) = subtrees.halves(search)
            saved[*case, theirs] = subtrees.packed(search, given)
            subtrees.descend(tree.stage, kept)
            self._case = case = (*case, mine)
            search.between_cases = ignore
            if weight:
                break
        if saved:
            tree.keep_to_root()

    def _begin(self, case: Case, program: Program) -> None:
        self._search = Search(program, self._found, self._proved, lambda: self._ceiling)
        self._case, self._work, self._seconds = case, self._search.running(), 0.0
        self._worked = False
        self._best: tuple[int, list[int]] | None = None

    def _found(self, value: int, point: list[int]) -> None:
        self._best = value, point

    def _proved(self, bound: float, evidence: dict[str, Any]) -> None:
        self._bound, self._proof = bound, evidence


def _boxed(program: Program, case: Case) -> Program:
    lower, upper = list(program.lower), list(program.upper)
    for x, sign, most in case:
        lower[x] = lower[x] if sign > 0 else max(lower[x], -most)
        upper[x] = min(upper[x], most) if sign > 0 else upper[x]
    return program._replace(lower=lower, upper=upper)
