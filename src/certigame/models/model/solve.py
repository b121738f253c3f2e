"""The least cost of a statement, by three engines under the one driver."""

from dataclasses import replace
from math import inf
from typing import Any

from certigame.answers import UNKNOWN
from certigame.errors import OverLimit
from certigame.instances.statement import Statement
from certigame.models.goals import Finding
from certigame.models.graphs.solve import with_symmetry
from certigame.models.methods import CPSAT_IMPORT_SECONDS, Method, tighten
from certigame.models.model.by_clauses import by_clauses
from certigame.models.model.by_cpsat import by_cpsat
from certigame.models.model.by_rows import by_rows
from certigame.models.model.cost import Cost
from certigame.solvers.run import Run, ignore


def search(run: Run, statement: Statement) -> Finding[dict[str, Any]]:
    cost = Cost(statement)

    def offer(found: Finding[Any]) -> None:
        run.offer(found._replace(answer=cost.answer()))

    return _tightened(replace(run, offer=offer), cost)._replace(answer=cost.answer())


def decided(run: Run, statement: Statement) -> tuple[list[int] | None, Finding[dict[str, Any]]]:
    """For a statement with no objective: a solution or None, and a finding with any proof."""
    found = _tightened(replace(run, offer=ignore), cost := Cost(statement))
    if found.answer is UNKNOWN:
        raise OverLimit(found.limit or "no method could decide this")
    return cost.above if cost.upper < inf else None, found


def _tightened(run: Run, cost: Cost) -> Finding[dict[str, Any]]:
    # On bare clauses CP-SAT only repeats CaDiCaL's work.
    stated = cost.subject
    bare = not (stated.objective or stated.definitions) and all(
        form[0] == "or" for form in stated.constraints
    )
    # The linear prover beats it on them only by counting, for which it needs clauses of two.
    countable = not bare or any(len(form[1:]) == 2 for form in stated.constraints)
    linear = cost.shape.linearity
    provers = [
        Method("sat", by_clauses, "sat", share=1 / max(linear, 1)),
        Method("linear", by_rows, "linear", auto=countable, share=min(linear, 1)),
    ]
    finder = Method(
        "cpsat", by_cpsat, "cpsat", auto=not bare, delay=CPSAT_IMPORT_SECONDS, share=0.25
    )
    found = tighten(
        run, with_symmetry(run, cost.subject, [*provers, finder]), [cost], cost.evidence
    )
    if run.method == "cpsat" and cost.open:
        # CP-SAT's word proves nothing.
        return tighten(replace(run, method="auto"), provers, [cost], cost.evidence)
    return found
