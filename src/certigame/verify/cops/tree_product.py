"""Trees, and the vertices of their Cartesian product with the first coordinate changing fastest."""

from certigame.errors import require
from certigame.strict import Node
from certigame.verify.claim import Claim


def hunters(claim: Claim, near: dict[int, set[int]], node: Node) -> int:
    claim.rely_on("theorem: t/2 + 1 cops win on a product of t trees (Maamoun and Meyniel)")
    trees, listed = node.fields("trees", "vertices")
    require(sorted(named := listed.integers(0)) == sorted(near), "the product must be what is left")
    stride, edges = 1, 0
    for tree in trees.items():
        parents = tree.integers(0)  # of the vertices from 1 on
        require(parents and all(up <= at for at, up in enumerate(parents)), "this is no tree")
        require(stride * (size := len(parents) + 1) <= len(named), "the product is too large")
        for at, v in enumerate(named):
            if own := at // stride % size:
                require(
                    named[at - (own - parents[own - 1]) * stride] in near[v], "an edge is missing"
                )
                edges += 1
        stride *= size
    require((stride, 2 * edges) == (len(named), sum(map(len, near.values()))), "more is left")
    return len(trees.items()) // 2 + 1
