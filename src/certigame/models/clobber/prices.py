"""Prices on moves, at which each vertex chooses its own moves and so bounds the stones left.

The bound is smoothed by a falling temperature, so that L-BFGS can raise it. Where the two ends of
each edge come to agree, their choices also suggest a play. On a tree the best bound is exact.
"""

from random import Random

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from certigame.instances.kernel.masks import members
from certigame.models.clobber.drift import drifting_near
from certigame.models.clobber.stones import Left, refuted
from certigame.rules.clobber import Puzzle
from certigame.solvers.run import Run, Work

MAX_WORK = 1_000_000  # no more than the verifier takes

_STAY = 1 << 12  # the price of a stone that stays, in the evidence
_TEMPERATURES = [0.2 * 0.7**step for step in range(16)]
_ITERATIONS = 40  # at each
_TURNS = 12  # of `drift` with no gain
_NEVER = 1e15

Numbers = NDArray[np.float64]


class _Vertices:
    """Sorted by falling degree, so that those with a j-th edge are the first few."""

    def __init__(self, piece: Puzzle) -> None:
        near = {v: piece.graph.neighbours[v] for v in members(piece.occupied)}
        self.arcs = [(u, w) for u in near for w in near[u]]
        self.work = sum(len(others) ** 2 for others in near.values())
        number = {arc: at for at, arc in enumerate(self.arcs)}
        order = sorted(near, key=lambda v: -len(near[v]))
        self._first = np.array([piece.black >> v & 1 for v in order])
        self._edges: list[NDArray[np.intp]] = []
        while order := [v for v in order if len(near[v]) > len(self._edges)]:
            ends = [(v, near[v][len(self._edges)]) for v in order]
            self._edges.append(np.array([(number[u, v], number[v, u]) for v, u in ends]).T)

    def payments(self, prices: Numbers, stay: float, heat: float) -> tuple[float, list[Numbers]]:
        """The sum of the cheapest choices, and how each step shares among its five options."""
        # By vertex, by whether its stone has a fate yet, and by its balance so far.
        paid = np.full((len(self._first), 2, 3), _NEVER)
        rows, total, shares = np.arange(len(paid)), 0.0, []
        paid[rows, 0, self._first + 1] = 0
        paid[rows, 1, self._first + 1] = paid[rows, 1, self._first] = stay
        for degree, (inward, outward) in enumerate(self._edges):
            total += paid[len(inward) :, 1, degree + 1].sum()
            arriving, leaving = prices[inward].T[..., None], prices[outward].T[..., None]
            before = paid[: len(inward)]
            options = np.full((5, len(inward), 2, 2 * degree + 5), _NEVER)
            options[0, :, :, 1:-1] = before
            options[1, :, :, :-2] = before + arriving[0, :, None]
            options[2, :, :, 2:] = before + arriving[1, :, None]
            options[3, :, 1, 1:-1] = before[:, 0] - leaving[0]
            options[4, :, 1, :-2] = before[:, 0] - leaving[1]
            paid = options.min(axis=0)
            if heat:
                weights = np.exp(np.maximum((paid - options) / heat, -40).astype(np.float32))
                paid -= heat * np.log(weight := weights.sum(axis=0))
                shares.append(weights / weight)
        return total + paid[:, 1, len(self._edges) + 1].sum(), shares

    def choices(self, shares: list[Numbers]) -> tuple[Numbers, Numbers]:
        """How likely each move is, as its target and as its source sees it."""
        received, sent = np.zeros((2, len(self.arcs), 2))
        later = np.zeros((0, 2, 2 * len(shares) + 3))
        for degree in reversed(range(len(shares))):
            inward, outward = self._edges[degree]
            chance = np.zeros(shares[degree].shape[1:])
            chance[: len(later)], chance[len(later) :, 1, degree + 2] = later, 1
            taken = shares[degree] * chance
            received[inward], sent[outward] = np.split(taken[1:].sum(axis=(2, 3)).T, 2, axis=1)
            later = taken[0, :, :, 1:-1] + taken[1, :, :, :-2] + taken[2, :, :, 2:]
            later[:, 0] += taken[3, :, 1, 1:-1] + taken[4, :, 1, :-2]
        return received, sent


def by_prices(run: Run, left: Left) -> Work[None]:
    vertices, random = _Vertices(left.subject), Random(run.seed)
    if vertices.work > MAX_WORK:
        return

    def loss(flat: Numbers, heat: float) -> tuple[float, Numbers]:
        total, shares = vertices.payments(flat.reshape(-1, 2), 1.0, heat)
        received, sent = vertices.choices(shares)
        return -total, (sent - received).ravel()

    prices = np.zeros((len(vertices.arcs), 2))
    for heat in _TEMPERATURES:
        run.progress(f"pricing moves: {left.lower} to {left.upper} stones stay")
        options = {"maxiter": _ITERATIONS}
        found = minimize(loss, prices.ravel(), heat, "L-BFGS-B", jac=True, options=options)
        prices = found.x.reshape(-1, 2)
        whole = np.round(prices * _STAY)
        total = int(vertices.payments(whole, _STAY, 0.0)[0])
        evidence = {"stay": _STAY, "moves": whole.astype(int).ravel().tolist()}
        refuted(left, -(-total // _STAY), {"prices": evidence})
        yield found.nfev * (1e-3 + 4e-7 * vertices.work)
        _, sent = vertices.choices(vertices.payments(prices, 1.0, heat)[1])
        use = dict(zip(vertices.arcs, sent.sum(axis=1).tolist(), strict=True))
        edges = {(u, w): use[u, w] + use[w, u] for u, w in use if u < w}
        yield from drifting_near(left, edges, random, _TURNS)
