"""Whether a ranked deck is within some limits."""

from itertools import count
from random import Random
from typing import TypedDict

from certigame.encodings.model import Solution
from certigame.encodings.trumps.design import DESIGN, MAX_CLAUSES, clauses_of
from certigame.instances.deck_limits import Limits
from certigame.instances.kernel.masks import mask_of
from certigame.instances.kernel.subgraphs import complement
from certigame.models.goals import Decision
from certigame.models.methods import Method, solver_methods
from certigame.models.trumps.annealing import Columns, anneal
from certigame.models.trumps.branching import branch_and_bound
from certigame.models.trumps.categories import Refutation
from certigame.models.trumps.design_formula import DesignFormula
from certigame.models.trumps.outdegrees import counting_argument
from certigame.solvers.run import Run, Work, finish

CPSAT_SETTINGS = {"linearization_level": 0, "cp_model_probing_level": 0, "symmetry_level": 0}

_STEPS_A_CARD = 1_500
_BRIEF_BRANCHES = _BRIEF_CONFLICTS = 20_000
_SMALL_FORMULA = 12_000
_SECONDS_A_CLAUSE = 3e-6


class Impossible(TypedDict, total=False):
    """It has one of these."""

    counting: str
    apart: list[int]
    refutation: Refutation


Feasibility = Decision[Limits, Columns | Impossible]


def counted_out(limits: Limits) -> Impossible | None:
    if argument := counting_argument(limits):
        return {"counting": argument}
    barred, cards = set(limits.non_arcs), range(limits.cards)
    if len(barred) < limits.categories * (limits.categories + 1):
        return None
    apart = [mask_of(y for y in cards if (x, y) in barred and (y, x) in barred) for x in cards]
    found: list[int] = []
    finish(branch_and_bound(complement(apart), found, _BRIEF_BRANCHES))
    return {"apart": found[: limits.categories + 1]} if len(found) > limits.categories else None


def annealed(
    run: Run, limits: Limits, start: Columns | None, effort: float = 1
) -> Work[Columns | None]:
    # Tiny decks are quicker by SAT, if a short walk finds nothing.
    steps = int(limits.cards * min(_STEPS_A_CARD, 4 * limits.cards**2) * effort)
    return anneal(limits, Random(f"{run.seed} {effort}"), steps, start)


def briefly_solved(run: Run, limits: Limits) -> Columns | Impossible | None:
    """None if the formula is large, or outlasts a fixed budget."""
    from certigame.solvers.sat import OutOfConflicts, Sat

    if clauses_of(limits) > _SMALL_FORMULA:
        return None
    design = DesignFormula(limits)
    with Sat(design.model, run) as sat:
        try:
            solution = sat.solve(conflicts=_BRIEF_CONFLICTS)
        except OutOfConflicts:
            return None
        if solution:
            return design.decode(solution)
        return {"refutation": {"encoding": DESIGN, "proof": sat.proof()}}


def _by_counting(run: Run, goal: Feasibility) -> None:
    if impossible := counted_out(goal.subject):
        goal.settle(False, impossible)


def _by_annealing(run: Run, goal: Feasibility) -> Work[None]:
    for turn in count():
        run.progress(f"annealing, turn {turn + 1}")
        if columns := (yield from annealed(run, goal.subject, None, 4**turn)):
            goal.settle(True, columns)
        yield 1e-4 * goal.subject.cards


def solved(run: Run, limits: Limits) -> Work[Columns | Impossible]:
    from certigame.solvers.solve import solving

    # Building the formula cannot pause, so it is paid for in advance.
    yield min(clauses_of(limits), MAX_CLAUSES) * _SECONDS_A_CLAUSE
    run.progress(f"solving with {limits.categories} categories")
    design = DesignFormula(limits)
    outcome = yield from solving(design.model, run, cpsat_settings=CPSAT_SETTINGS)
    if isinstance(outcome, Solution):
        return design.decode(outcome)
    return {"refutation": {"encoding": DESIGN, "proof": outcome}}


def _by_solver(run: Run, goal: Feasibility) -> Work[None]:
    found = yield from solved(run, goal.subject)
    goal.settle(isinstance(found, list), found)


METHODS: list[Method[Feasibility]] = [
    Method("counting", _by_counting, first=True),
    Method("annealing", _by_annealing),
    *solver_methods(_by_solver, cpsat_in_auto=True),
]
