"""The dimension of the poset that a DAG generates: linear extensions that meet in it, and a bound.

For each incomparable pair (x, y), some extension reverses it: it puts x above y. No extension
reverses all pairs of an alternating cycle, in which each x is at most the next y.
"""

from collections.abc import Sequence
from itertools import combinations

from certigame.bits import lowest
from certigame.encodings.trumps.reversals import MAX_PAIRS, clashes
from certigame.errors import Rejected, require
from certigame.instances.graph import MAX_BIT_ROW_ORDER, Graph
from certigame.strict import Node
from certigame.verify.claim import Claim, Verdict

_FORMULA = "extensions", "pairs", "cycles", "refutation"


def check(claim: Claim) -> Verdict:
    graph = Graph.from_json(claim.instance, directed=True)
    claim.parameters.fields()
    realizer, clashing, formula, weighted, paths = claim.evidence.fields(
        "extensions", "clashing", "formula", optional=("weighted", "paths")
    )
    require(formula.absent or weighted.absent, "there is both a formula and a weighting")
    require(paths.absent or (formula.absent and weighted.absent), "the paths must stand alone")
    count = graph.order
    extensions = [line.indices(count, length=count, distinct=True) for line in realizer.items()]
    require(extensions, "there is no extension")
    if count > MAX_BIT_ROW_ORDER:
        from certigame.verify.trumps.large_realizer import check_large_realizer

        check_large_realizer(graph, extensions)
    else:
        _check_realizer(graph.rows, _meet(extensions, range(count)))
    listed = [] if formula.absent else formula.fields(*_FORMULA)[1].items()
    if not weighted.absent:
        others, weights = weighted.fields("pairs", "weights")
        listed = others.items()
    if not paths.absent:
        others, proof = paths.fields("pairs", "proof")
        listed = others.items()
    require(
        max(anchors := len(clashing.items()), len(listed)) <= MAX_PAIRS,
        f"there are more than {MAX_PAIRS} pairs",
    )
    named = [pair.indices(count, length=2) for pair in clashing.items() + listed]
    # The bound needs only the elements of these pairs, which are numbered afresh.
    number = {x: at for at, x in enumerate({x for pair in named for x in pair})}
    require(len(number) <= MAX_BIT_ROW_ORDER, "the pairs have too many elements")
    up, pairs = _meet(extensions, list(number)), [[number[x], number[y]] for x, y in named]
    require(not any(up[x] >> y & 1 or up[y] >> x & 1 for x, y in pairs), "a pair is comparable")
    if not all(_alternates(up, two) for two in combinations(pairs[:anchors], 2)):
        raise Rejected("two of the clashing pairs can be reversed together")
    lower = max(1, anchors) if formula.absent else _refuted(claim, up, pairs, anchors, formula) + 1
    if not weighted.absent:
        from certigame.verify.trumps.reversed_weight import weighted_bound

        lower = max(lower, weighted_bound(claim, up, pairs, weights))
    if not paths.absent:
        from certigame.verify.trumps.path_count import counted_bound

        lower = max(lower, counted_bound(claim, up, pairs, proof))
    details = {
        "extensions": [graph.named(extension) for extension in extensions],
        "clashing": [graph.named(pair) for pair in named[:anchors]],
    }
    quantity = f"The dimension of this poset on {count} elements"
    return Verdict.between(lower, len(extensions), quantity, graph, details)


def _meet(extensions: list[list[int]], elements: Sequence[int]) -> list[int]:
    """For each of these elements, the positions of those that are at least it in all extensions."""
    position, up = {x: at for at, x in enumerate(elements)}, [-1] * len(elements)
    for extension in extensions:
        later = 0
        for at in [position[x] for x in reversed(extension) if x in position]:
            later |= 1 << at
            up[at] &= later
    return up


def _check_realizer(rows: Sequence[int], up: list[int]) -> None:
    """By induction from the top, `up` is the poset if it adds nothing to where the arcs lead."""
    for x, row in enumerate(rows):
        require(not row & ~up[x], "an extension puts an element above a greater one")
        reached = 1 << x
        while row & ~reached:
            reached |= up[lowest(row & ~reached)]
        require(reached == up[x], "all extensions agree on a pair that is incomparable")


def _alternates(up: Sequence[int], cycle: Sequence[list[int]]) -> bool:
    return all(up[cycle[at - 1][0]] >> y & 1 for at, (_, y) in enumerate(cycle))


def _refuted(
    claim: Claim, up: list[int], pairs: list[list[int]], anchors: int, formula: Node
) -> int:
    from certigame.encodings.trumps.extensions import Extensions
    from certigame.encodings.trumps.partition import PARTITION

    count, _, cycles, proof = formula.fields(*_FORMULA)
    refuted = count.integer(max(anchors, 1), len(pairs))
    encoding = Extensions(clashes(up, pairs), range(anchors), refuted)
    for node in cycles.items():
        cycle = node.indices(len(pairs))
        if not cycle or not _alternates(up, [pairs[at] for at in cycle]):
            raise Rejected(f"{node.place} is not an alternating cycle")
        encoding.separate(cycle)
    claim.refute(proof, PARTITION, encoding.model)
    return refuted
