"""Upper bounds on α. An independent set has at most one vertex in each clique."""

from collections.abc import Sequence

from certigame.strict import Node
from certigame.verify.claim import Claim
from certigame.verify.trumps.partition import read_partition
from certigame.verify.trumps.undirected import check_cliques


def most_independent(claim: Claim, rows: Sequence[int], node: Node) -> int:
    kind, evidence = node.variant("cliques", "branching", "splitting", "formula", "linear")
    if kind == "cliques":
        check_cliques(rows, cliques := read_partition(evidence, len(rows)))
        return len(cliques)
    if kind == "branching":
        from certigame.verify.trumps.branches import branched_bound

        return branched_bound(rows, evidence)
    if kind == "splitting":
        from certigame.verify.trumps.splits import split_bound

        return split_bound(rows, evidence)
    if kind == "linear":
        from certigame.verify.trumps.programs import packing_bound

        return packing_bound(claim, rows, evidence)
    from certigame.encodings.trumps.independence import INDEPENDENCE, IndependentSet

    most, refutation = evidence.fields("most", "refutation")
    bound = most.integer(1, len(rows))
    claim.refute(refutation, INDEPENDENCE, IndependentSet(rows, bound + 1).model)
    return bound
