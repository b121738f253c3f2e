"""A diagram of many forests, built one vertex at a time towards a root that comes last.

pattern   for each vertex, where the arcs so far lead from it, and what they add to its equation
node      the forests on the swept vertices that have one pattern, and so go on in the same ways
choice    the colour of a vertex, plus twice a number with a digit in base 5 for each later
          neighbour: no arc, a white or a black stone out, a white or a black stone in
link      a node, a choice and the next node. Each path through all the layers is a play

The argument is in docs/proofs/clobber.md.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from certigame.instances.kernel.masks import members

_ORDERS_KEPT = 60
_MOST_LATER = 20  # neighbours, so that a choice fits in a machine word
_CANDIDATES = 6  # for each node that is kept
# The chances of a white and a black stone, in three kinds of colouring that count the same.
_CHANCES = np.array([[0.5, 0.5], [0.11, 0.89], [0.89, 0.11]])
_SUMS = 128  # more than a vertex can have

Numbers = NDArray[Any]
_Ending = tuple[int, int, tuple[int, ...]]  # of an order: its cost, the edges into it, its vertices


class Layer(NamedTuple):
    """The links of one vertex."""

    sources: Numbers
    choices: Numbers
    targets: Numbers


def narrow_order(rows: Sequence[int], root: int) -> list[int]:
    """An order that ends at the root, with few edges across each cut, by a beam search."""
    width = rows[root].bit_count()
    best: dict[int, _Ending] = {1 << root: (0, width, (root,))}
    for _ in rows[1:]:
        found: dict[int, _Ending] = {}
        for taken, (cost, width, order) in best.items():
            for v in members((1 << len(rows)) - 1 ^ taken):
                wider = width + rows[v].bit_count() - 2 * (rows[v] & taken).bit_count()
                found.setdefault(taken | 1 << v, (cost + 5**wider, wider, (v, *order)))
        ranked = sorted(found, key=lambda taken: found[taken][0] + 3 * 5 ** found[taken][1])
        best = {taken: found[taken] for taken in ranked[:_ORDERS_KEPT]}
    return list(best.popitem()[1][2])


def diagram(rows: Sequence[int], most: int, odds: float) -> list[Layer]:
    """Each layer keeps the `most` nodes that the most plays are likely to pass through.

    The `odds` are those that a later neighbour can send a stone of a given colour.
    """
    order, layers = len(rows), []
    patterns, weights = np.zeros((1, 2, order), np.int8), np.ones(1)
    shares = np.ones((len(_CHANCES), 1))  # of each kind of colouring in a node's weight
    patterns[0, 0], patterns[0, :, -1] = range(order), (order, -1)
    later = [members(row >> v << v)[:_MOST_LATER] for v, row in enumerate(rows)]
    degrees = [len(later[v]) + sum(v in each for each in later) for v in range(order)]
    hashes, front = np.random.default_rng(0).integers(1 << 63, size=(2, order)), set[int]()
    for v in range(order):
        sources, choices = np.arange(len(patterns)), np.zeros(len(patterns), np.int64)
        for place, w in enumerate(later[v]):
            options = (_gains(patterns, degrees, odds, v, w) * weights).ravel()
            kept = _heaviest(options, _CANDIDATES * most)
            digits, parents = np.divmod(kept, len(patterns))
            patterns, weights, sources = patterns[parents], options[kept], sources[parents]
            choices = choices[parents] + 2 * 5**place * digits
            parts = np.split(patterns, np.searchsorted(digits, range(1, 5)))
            for part, (u, onto, colour) in zip(parts[1:], _arcs(v, w), strict=True):
                part[:, 0] = np.where(part[:, 0] == u, part[:, 0, onto, None], part[:, 0])
                part[:, 1, u] -= colour
                part[:, 1, onto] += 2 * colour - 1
            degrees[v], degrees[w] = degrees[v] - 1, degrees[w] - 1
        front = (front | set(later[v])) - {v}
        keys = sum((patterns[:, i, w] * hashes[i, w] for w in front for i in (0, 1)), 0 * sources)
        _, firsts, targets = np.unique(keys, return_index=True, return_inverse=True)
        colours = -patterns[:, 1, v]
        flows = weights * shares[:, sources] * _CHANCES[:, colours]
        shares = np.array([np.bincount(targets, flow) / flow.sum() for flow in flows])
        kept = _heaviest(weights := shares.sum(0), most)
        layers.append(_into(Layer(sources, choices + colours, targets), kept))
        patterns, weights = patterns[firsts[kept]], weights[kept]
        shares = shares[:, kept] / weights
    # Nodes that lead nowhere are dropped.
    for v in reversed(range(1, order)):
        kept, sources = np.unique(layers[v].sources, return_inverse=True)
        layers[v - 1 : v + 1] = _into(layers[v - 1], kept), layers[v]._replace(sources=sources)
    return layers


def _arcs(v: int, w: int) -> list[tuple[int, int, int]]:
    """Those of the digits 1 to 4."""
    return [(v, w, 0), (v, w, 1), (w, v, 0), (w, v, 1)]


def _gains(patterns: Numbers, degrees: Sequence[int], odds: float, v: int, w: int) -> Numbers:
    """For each digit of this edge, the factor on each pattern's weight: 0 if it is doomed."""
    ends = {u: patterns[:, 0, u].copy() for u in (v, w)}
    states = {u: patterns[:, 1, u] + _SUMS * (ends[u] == u) + _SUMS // 2 for u in (v, w)}

    def gain(u: int, change: int) -> Numbers:
        before, after = _ways(degrees[u], odds), _ways(degrees[u] - 1, odds)
        gains: Numbers = (np.roll(after, -change) / np.maximum(before, 1e-30))[states[u]]
        return gains

    options = [gain(v, 0) * gain(w, 0)]
    for u, onto, colour in _arcs(v, w):
        allowed = (ends[u] == u) & (ends[onto] != u)
        options.append(gain(u, -_SUMS - colour) * gain(onto, 2 * colour - 1) * allowed)
    return np.array(options)


@cache
def _ways(edges: int, odds: float) -> Numbers:
    """How easily a vertex is settled with so many edges left, by its state.

    That is its sum, counted from the middle of _SUMS, plus _SUMS if it has no arc out yet.
    """
    if not edges:
        return np.isin(range(2 * _SUMS), (_SUMS // 2 - 1, _SUMS // 2)) * 1.0
    after = _ways(edges - 1, odds)
    ways: Numbers = after + odds * (np.roll(after, 1) + np.roll(after, -1))
    ways[_SUMS:] += after[:_SUMS] + np.roll(after[:_SUMS], 1)
    return ways


def _heaviest(weights: Numbers, most: int) -> Numbers:
    """The places of at most so many positive weights, in order."""
    least = np.partition(weights, -most - 1)[-most - 1] if len(weights) > most else 0.0
    return np.flatnonzero(weights > least)


def _into(layer: Layer, targets: Numbers) -> Layer:
    """The links into these nodes, which are numbered afresh."""
    numbers = np.full(layer.targets.max(initial=0) + 1, -1)
    numbers[targets] = np.arange(len(targets))
    renumbered = numbers[layer.targets]
    kept = renumbered >= 0
    return Layer(layer.sources[kept], layer.choices[kept], renumbered[kept])
