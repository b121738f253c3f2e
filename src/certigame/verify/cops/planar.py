"""The neighbours in order round each vertex. Euler's formula says if that is a plane drawing."""

from certigame.errors import require
from certigame.strict import Node
from certigame.verify.claim import Claim
from certigame.verify.cops.cordon import layers


def hunters(claim: Claim, near: dict[int, set[int]], node: Node) -> int:
    claim.rely_on("theorem: three cops win on a planar graph (Aigner and Fromme)")
    onward = {}  # the arc that follows each arc round its face
    for v, listed in zip(sorted(near), node.items(len(near)), strict=True):
        require(
            sorted(ring := listed.integers(0)) == sorted(near[v]), "a ring is not of neighbours"
        )
        onward.update({(ring[at - 1], v): (v, u) for at, u in enumerate(ring)})
    unseen = {v for v in near if near[v]}
    euler = len(unseen) - len(onward) // 2
    while onward:
        arc, euler = onward.popitem()[1], euler + 1
        while arc in onward:
            arc = onward.pop(arc)
    # Each component adds at most 2, and exactly that if it is drawn in the plane.
    for v in filter(unseen.__contains__, near):
        unseen.difference_update(*layers(near, v))
        euler -= 2
    require(euler == 0, "the rings do not give a plane drawing")
    return 3
