"""An order of elimination, which bounds the treewidth."""

from certigame.errors import require
from certigame.strict import Node
from certigame.verify.claim import Claim

MAX_WIDTH = 50


def hunters(claim: Claim, near: dict[int, set[int]], node: Node) -> int:
    claim.rely_on("theorem: treewidth/2 + 1 cops win (Joret, Kaminski and Theis)")
    require(sorted(order := node.integers(0)) == sorted(near), "the order must list what is left")
    place, width = {v: at for at, v in enumerate(order)}, 0
    later = [{place[u] for u in near[v] if place[u] > place[v]} for v in order]
    # The later neighbours of a vertex become a clique: the first of them inherits the others.
    for bag in filter(None, later):
        require((width := max(width, len(bag))) <= MAX_WIDTH, f"the width is over {MAX_WIDTH}")
        later[min(bag)] |= bag - {min(bag)}
    return width // 2 + 1
