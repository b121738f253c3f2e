"""A proof of strong 1-reducibility, as a small board for each window and each sweep."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

from scipy.spatial.distance import pdist

from certigame.instances.edge_lists import from_edges
from certigame.instances.labels import Label
from certigame.views.layouts import Points
from certigame.views.scene import Link, Look, Scene, draw
from certigame.views.shapes import COLOURS, GREY, INK, PAPER, TINTS, Figure

MAX_BOARDS = 24
_MOST_DRAWN = 5000  # vertices on all the boards together

_LOOSE, _PORT = Look(TINTS[0], COLOURS[0]), Look(COLOURS[0], INK, PAPER, 2, square=True)
_HIDDEN, _RIM = Look("#c9ced6", "#c9ced6"), Look("#5b6372", INK, PAPER)
_OUTSIDE = Look(PAPER, "#d8dce3", GREY)


class Window(NamedTuple):
    number: int  # from 1
    loose: list[Label]
    blocks: list[int]
    ports: list[Label]
    is_block: bool
    order: int  # of all that it covers
    states: int
    picture: Figure | None


class Sweep(NamedTuple):
    last: Label
    crossings: int
    picture: Figure | None


class StrongProof:
    key = (
        (_LOOSE, "loose vertex"),
        (_PORT, "loose, and a port of this window"),
        (_HIDDEN, "inside an earlier block"),
        (_RIM, "on its rim"),
        (_OUTSIDE, "outside the window"),
    )

    def __init__(self, proof: Mapping[str, Any], scene: Scene) -> None:
        self._proof, self._scene, self._graph = proof, scene, scene.graph
        self._most = min(MAX_BOARDS, max(3, _MOST_DRAWN // self._graph.order))
        self.windows = list(self._windows())
        self.sweeps = [self._sweep(**sweep) for sweep in proof["sweeps"][: self._most]]
        self.symmetries = [[*map(self._graph.named, _cycles(s))] for s in proof["symmetries"]]
        roots = {v for each in proof["windows"] if each.get("rim") is None for v in each["ports"]}
        roots |= {sweep["order"][-1] for sweep in proof["sweeps"]}
        roots |= {staged["order"][0] for staged in proof.get("staged") or ()}
        roots |= {diagram["order"][-1] for diagram in proof.get("diagrams") or ()}
        self.roots = self._graph.named(sorted(roots))

    def _windows(self) -> Iterator[Window]:
        """The first ones, and the last, which spans the graph."""
        windows, covered = self._proof["windows"], list[set[int]]()
        for number, window in enumerate(windows, 1):
            inside = set[int]().union(*(covered[at] for at in window["blocks"]))
            covered.append(inside.union(window["loose"]))
            if self._most <= number < len(windows):
                continue
            blocks = [windows[at] for at in window["blocks"]]
            rims = [v for block in blocks for v in block["rim"]]
            looks = dict.fromkeys(range(self._graph.order), _OUTSIDE)
            looks |= dict.fromkeys(inside, _HIDDEN) | dict.fromkeys(rims, _RIM)
            looks |= dict.fromkeys(window["loose"], _LOOSE) | dict.fromkeys(window["ports"], _PORT)
            exits = [
                (port, v)
                for at in window["blocks"]
                for port in windows[at]["ports"]
                for v in self._graph.neighbours[port]
                if v in covered[-1] and v not in covered[at]
            ]
            yield Window(
                number,
                self._graph.named(sorted(window["loose"])),
                [at + 1 for at in window["blocks"]],
                self._graph.named(sorted(window["ports"])),
                window.get("rim") is not None,
                len(covered[-1]),
                2 ** (len(window["loose"]) + len(rims)) * 3 ** len(blocks),
                self._board(f"Window {number}", looks, exits),
            )

    def _board(
        self, title: str, looks: dict[int, Look], exits: Sequence[tuple[int, int]]
    ) -> Figure | None:
        if self._scene.too_large:
            return None
        bare = from_edges(self._graph.labels, [])
        links = dict.fromkeys(exits, Link(COLOURS[1], arrow=True))
        return draw(Scene(bare, title, lambda: self._close, looks=looks, links=links))

    @cached_property
    def _close(self) -> Points:
        """With few edges to make room for, the vertices can stand closer."""
        points = self._scene.layout()
        close: Points = points * min(1, 1.15 / pdist(points).min())
        return close

    def _sweep(self, order: list[int], crossings: int) -> Sweep:
        scene = replace(self._scene, caption="A sweep", looks={}, notes={}, links={}, key=[])
        scene.annotate(((v, str(at)) for at, v in enumerate(order, 1)), "its place in the order")
        scene.paint(order[-1:], _PORT)
        picture = None if scene.too_large else draw(scene)
        return Sweep(self._graph.labels[order[-1]], crossings, picture)


def _cycles(image: Sequence[int]) -> Iterator[list[int]]:
    seen = set()
    for first, following in enumerate(image):
        if first not in seen and following != first:
            cycle = [first]
            while image[cycle[-1]] != first:
                cycle.append(image[cycle[-1]])
            seen.update(cycle)
            yield cycle
