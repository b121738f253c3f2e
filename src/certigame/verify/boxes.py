"""A linear bound in parts, each for a box. [x, 1, k] supposes x <= k, and [x, -1, k] -x <= k."""

from functools import partial
from math import inf
from typing import Any

from certigame.errors import require
from certigame.instances.program import Program
from certigame.strict import Node
from certigame.verify.cases import check_cover, spreading
from certigame.verify.linear import Case, bound_by_steps


def least_of_parts(program: Program, listed: Node) -> float:
    parts = []
    for part in listed.items():
        cases, proof = part.fields("cases", "proof")
        case = tuple(tuple(each.integers(length=3)) for each in cases.items(1)[0].items())
        for x, sign, _ in case:
            require(0 <= x < len(program.lower) and abs(sign) == 1, f"{cases.place}: not a bound")
        parts.append((case, proof))
    check_cover((case for case, _ in parts), lambda bound: (bound[0], -bound[1], -bound[2] - 1))
    bounds: list[float] = list(spreading.get()(partial(_bound_in_box, program), parts))
    return min(bounds)


def _bound_in_box(program: Program, part: Any) -> float:
    (suppositions, proof), case = part, Case(program)
    for x, sign, most in suppositions:
        case.restrict(x, *((-inf, most) if sign == 1 else (-most, inf)))
    return bound_by_steps(case, proof)
