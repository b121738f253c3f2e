"""No cover by few cliques, by weights and cases. docs/proofs/trumps.md has the argument.

In a case, at most `left` of the `usable` cliques are to cover the `uncovered` vertices.
"""

from collections.abc import Callable, Iterator, Sequence
from operator import itemgetter

from certigame.bits import mask_of, members
from certigame.encodings.trumps.maximal_cliques import MAX_WEIGHED, WEIGHED_STEPS, maximal_cliques
from certigame.errors import Rejected, require
from certigame.strict import Node
from certigame.verify.claim import Claim

MAX_HELD = 50_000_000  # cliques in the lists of all open cases
# Each clique's mask, and what picks its vertices' weights.
Usable = list[tuple[int, Callable[[list[int]], tuple[int, ...]]]]


def uncoverable_bound(claim: Claim, rows: Sequence[int], node: Node) -> int:
    count, listed = node.fields("cliques", "steps")
    refuted, steps = count.integer(1, order := len(rows)), iter(listed.items())
    require(order <= MAX_WEIGHED, f"a weighed part has more than {MAX_WEIGHED} vertices")
    if (cliques := maximal_cliques(rows, WEIGHED_STEPS)) is None:
        node.fail("the part has too many maximal cliques to list them")
    # One more vertex, which weighs nothing, makes each pick a tuple.
    usable: Usable = [(mask_of(clique), itemgetter(*clique, order)) for clique in cliques]
    try:
        _refute(steps, order, (1 << order) - 1, refuted, usable, 0)
    except StopIteration:
        raise Rejected("a case is left open") from None
    require(next(steps, None) is None, "there are more steps than cases")
    claim.rely_on("theorem: the cliques of a cover carry all the weight")
    return refuted + 1


def _refute(
    steps: Iterator[Node], order: int, uncovered: int, left: int, usable: Usable, held: int
) -> None:
    require((held := held + len(usable)) <= MAX_HELD, "the open cases hold too many cliques")
    vertices, weights = members(uncovered), [0] * (order + 1)
    while usable:
        given = next(steps).integers(0, 2**64, length=len(vertices))
        for vertex, weight in zip(vertices, given, strict=True):
            weights[vertex] = weight
        if usable := _heavy(usable, weights, left):
            taken = (step := next(steps)).indices(order)
            rest = uncovered & ~mask_of(taken)
            require(0 < rest < uncovered, f"{step.place}: it must cover some vertices, but not all")
            for vertex in taken:
                weights[vertex] = 0
            usable = [clique for clique in usable if clique[0] & rest]
            _refute(steps, order, rest, left - 1, _heavy(usable, weights, left - 1), held)


def _heavy(usable: Usable, weights: list[int], left: int) -> Usable:
    """A clique of a cover carries whatever the other `left - 1` cannot."""
    loads = [sum(pick(weights)) for _, pick in usable]
    least = sum(weights) - (left - 1) * max(loads, default=0)
    return [clique for clique, load in zip(usable, loads, strict=True) if load >= least]
