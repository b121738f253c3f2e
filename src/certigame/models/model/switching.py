"""One running solver that tries many sets of a statement's groups, each behind a switch."""

from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, NamedTuple

from certigame.encodings.stated.clauses import AsClauses
from certigame.encodings.stated.keeping import groups, keeping
from certigame.errors import OverLimit
from certigame.instances.statement import Statement
from certigame.models.model.by_clauses import values_in
from certigame.models.model.shape import Shape
from certigame.models.model.solve import decided
from certigame.solvers.run import Run
from certigame.solvers.sat import OutOfConflicts, Sat

_CONFLICTS = 3000
_CLAUSES_A_NONZERO = 100  # past this the linear prover is quicker, though it starts afresh


class Trial(NamedTuple):
    solution: list[int] | None
    core: Container[int] = ()  # with no solution: groups that are enough for that
    proof: Any = None  # that they are
    method: str | None = None


def afresh(run: Run, statement: Statement, kept: list[int]) -> Trial:
    """By all the engines, with a proof."""
    solution, found = decided(run, keeping(statement, kept))
    return Trial(solution, set(kept), found.evidence["proof"], found.method)


@contextmanager
def switching(run: Run, statement: Statement) -> Iterator[Callable[[list[int]], Trial]]:
    """A set that the running solver cannot settle soon is tried afresh."""
    switched, first = _switched(statement)
    if not (lowered := _lowered(run, switched)):
        yield partial(afresh, run, statement)
        return
    declared = lowered.variables[1 : len(statement.variables) + 1]
    switches = lowered.variables[first:]
    budget, defeats, rest = _CONFLICTS, 0, 0

    def tried(kept: list[int]) -> Trial:
        nonlocal budget, defeats, rest
        if (rest := rest - 1) > 0:
            return afresh(run, statement, kept)
        try:
            solution = sat.solve([switches[group] for group in kept], conflicts=budget)
        except OutOfConflicts:
            # If clauses are the best way after all, wait longer. If not, leave them for a while.
            if (trial := afresh(run, statement, kept)).method == "sat":
                budget = min(4 * budget, 1 << 30)
            else:
                defeats, rest = defeats + 1, 2**defeats
            return trial
        if solution:
            return Trial(values_in(solution, declared))
        failed = set(sat.failed)
        return Trial(None, {group for group in kept if switches[group] in failed})

    with Sat(lowered.cnf, run, proving=False) as sat:
        yield tried


def _switched(statement: Statement) -> tuple[Statement, int]:
    """A definition for each constraint and then for each group, with the first group's number."""
    definitions = statement.definitions + statement.constraints
    before = len(statement.variables) + len(statement.definitions) + 1
    first = before + len(statement.constraints)
    definitions += [["and", *(before + at for at in group)] for group in groups(statement)]
    # A definition is lowered only if a constraint mentions it. This one holds by its last literal.
    definitions.append(["and"])
    mention = ["or", *range(first, len(statement.variables) + len(definitions) + 1)]
    always = keeping(statement, []).constraints
    return Statement(statement.variables, definitions, [*always, mention]), first


def _lowered(run: Run, switched: Statement) -> AsClauses | None:
    with suppress(OverLimit):
        shape = Shape(switched)
        compact = run.method == "auto" and shape.clauses <= _CLAUSES_A_NONZERO * shape.nonzeros
        if shape.suits_clauses and (compact or run.method == "sat"):
            return AsClauses(switched)
    return None
