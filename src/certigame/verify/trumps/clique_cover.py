"""k: cliques that cover the graph, and a bound for each of some parts that no edge joins."""

from certigame.bits import mask_of
from certigame.errors import require
from certigame.instances.graph import Graph
from certigame.strict import Node
from certigame.verify.claim import Claim, Verdict
from certigame.verify.trumps.partition import read_partition
from certigame.verify.trumps.undirected import check_cliques, check_independent, induced, underlying


def check(claim: Claim) -> Verdict:
    graph = Graph.from_json(claim.instance)
    claim.parameters.fields()
    cover, partition, bounds = claim.evidence.fields("cliques", "parts", "bounds")
    check_cliques(rows := underlying(graph), cliques := read_partition(cover, graph.order))
    parts, lower = read_partition(partition, graph.order), 0
    for part, bound in zip(parts, bounds.items(len(parts)), strict=True):
        outside = ~mask_of(part)
        require(not any(rows[u] & outside for u in part), "an edge joins two parts")
        lower += _lower_bound(claim, induced(rows, part), bound)
    quantity = f"The clique-cover number k of this graph on {graph.order} vertices"
    details = {"cliques": [graph.named(clique) for clique in cliques]}
    return Verdict.between(lower, len(cliques), quantity, graph, details)


def _lower_bound(claim: Claim, rows: list[int], node: Node) -> int:
    kind, evidence = node.variant(
        "independent_set", "largest_clique", "weights", "covering", "linear", "formula"
    )
    if kind == "independent_set":
        return len(check_independent(rows, evidence))
    if kind == "covering":
        from certigame.verify.trumps.covering import uncoverable_bound

        return uncoverable_bound(claim, rows, evidence)
    if kind in ("weights", "linear"):
        from certigame.verify.trumps.set_cover import covering_bound

        return covering_bound(claim, rows, kind, evidence)
    apart = [(1 << len(rows)) - 1 ^ row ^ 1 << u for u, row in enumerate(rows)]
    if kind == "largest_clique":
        from certigame.verify.trumps.upper_bounds import most_independent

        return -(-len(rows) // most_independent(claim, apart, evidence))
    from certigame.encodings.trumps.partition import PARTITION, Partition

    listed, count, refutation = evidence.fields("anchors", "cliques", "refutation")
    anchors = check_independent(rows, listed)
    refuted = count.integer(max(len(anchors), 1), len(rows))
    claim.refute(refutation, PARTITION, Partition(apart, anchors, refuted).model)
    return refuted + 1
