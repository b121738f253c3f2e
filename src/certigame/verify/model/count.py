"""All solutions: each listed one is checked, and a proof shows that there is no other."""

from math import inf

from certigame.encodings.stated.excluding import excluding
from certigame.errors import require
from certigame.verify.claim import Claim, Verdict
from certigame.verify.model import solved, stated
from certigame.verify.model.bounds import proved


def check(claim: Claim) -> Verdict:
    (over,) = claim.parameters.fields("over")
    solutions, proof = claim.evidence.fields("solutions", "proof")
    model = stated(claim)
    numbers = {name: x for x, (name, *_) in enumerate(model.variables, 1)}
    names = list(numbers) if over.absent else [name.text() for name in over.items()]
    require(numbers.keys() >= set(names), "the model lacks a variable that is counted over")
    counted = [numbers[name] for name in dict.fromkeys(names)]
    checked = (solved(model, solution) for solution in solutions.items())
    distinct = {tuple(values[x] for x in counted) for values in checked}
    require(len(distinct) == len(solutions.value), "a solution is listed twice")
    least = len(distinct)
    if not proof.absent and "sweep" in proof.entries():
        from certigame.verify.model.sweep import swept_count

        require(len(counted) == len(numbers), "a sweep counts over all the variables")
        claim.rely_on("lemma: only what the rows have to spare matters")
        least = swept_count(model, proof.fields("sweep")[0])
        require(len(distinct) in (0, least), "the sweep finds a solution that is not listed")
    elif not proof.absent:
        others = excluding(model, counted, solutions.value)
        require(proved(claim, others, proof) == inf, "the proof leaves room for another solution")
    name = "The number of solutions" + (
        "" if over.absent else " that differ in the named variables"
    )
    details = {"variables": list(numbers), "solutions": solutions.value}
    if least > len(distinct):
        del details["solutions"]
    most = inf if proof.absent else least
    return Verdict.between(least, most, name, model, details, solutions.value)
