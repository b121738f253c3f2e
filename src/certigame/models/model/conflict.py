"""A minimal conflict, by leaving out constraints for as long as the rest still conflict."""

from typing import Any

from certigame.encodings.stated.keeping import groups
from certigame.errors import InternalError
from certigame.instances.statement import Statement
from certigame.models.goals import Decision, Finding
from certigame.models.methods import Method, decide
from certigame.models.model.switching import afresh, switching
from certigame.solvers.run import Run, Work

_PROVE_AT = 0.75  # of the size of the last proved conflict, so that a stopped run has a small one


def search(run: Run, statement: Statement) -> Finding[dict[str, Any]]:
    def proved(kept: list[int], proof: Any) -> dict[str, Any]:
        if proof is None:
            if (trial := afresh(run, statement, kept)).solution is not None:
                raise InternalError("the solvers disagree on whether some constraints conflict")
            proof = trial.proof
        return {"groups": kept, "proof": proof, "solutions": None}

    def deletion(_: Run, decision: Decision[Statement, dict[str, Any]]) -> Work[None]:
        untried = list(range(len(groups(statement))))
        if (trial := afresh(run, statement, untried)).solution is not None:
            decision.settle(False, {"solution": trial.solution})
            return
        needed: dict[int, list[int]] = {}  # by group: a solution of all the others
        conflict = proved(untried, proof := trial.proof)
        stride = max(len(untried) // 2, 1)
        with switching(run, statement) as tried:
            while untried:
                decision.offer({"conflict": conflict})
                run.progress(f"{len(needed)} constraints are needed, and {len(untried)} untried")
                yield 0.0
                kept = [*needed, *untried[stride:]]
                if (trial := tried(kept)).solution is None:
                    untried = [group for group in untried[stride:] if group in trial.core]
                    stride, proof = min(2 * stride, len(untried)), trial.proof
                    if proof or len(needed) + len(untried) < _PROVE_AT * len(conflict["groups"]):
                        conflict = proved([*needed, *untried], proof)
                elif min(stride, len(untried)) == 1:
                    needed[untried[0]], untried, stride = trial.solution, untried[1:], 1
                else:
                    stride = min(stride, len(untried)) // 2
        if len(conflict["groups"]) > len(needed):
            conflict = proved([*needed], None)
        decision.settle(True, {"conflict": {**conflict, "solutions": list(needed.values())}})

    return decide(run, [Method("deletion", deletion, first=True)], statement)
