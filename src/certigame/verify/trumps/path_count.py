"""A lower bound on dimension: the fewest paths through the stairs that reverse all the pairs."""

from certigame.encodings.trumps.stair_paths import STAIR_PATHS, StairPaths
from certigame.errors import OverLimit, require
from certigame.strict import Node
from certigame.verify.claim import Claim
from certigame.verify.trumps.programs import least_value


def counted_bound(claim: Claim, up: list[int], pairs: list[list[int]], proof: Node) -> int:
    require(pairs, "there are no pairs to reverse")
    try:
        program = StairPaths(up, pairs).program()
    except OverLimit as limit:
        proof.fail(str(limit))
    return least_value(claim, STAIR_PATHS, program, proof)
