"""A proof of one root: a few nodes in the middle of a diagram, which cover every colouring.

row, column   a colouring of the first half of the vertices, and one of the second, backwards
table         a set of rows or of columns, as a number: bit x is set if x is in it
rectangle     the rows on the paths to a middle node, each with the columns on the paths from it
stray         a colouring that is in no rectangle, and so is solved by itself
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from certigame.instances.kernel.masks import mask_of, members
from certigame.instances.kernel.subgraphs import induced
from certigame.models.clobber.covering import Solve, is_sparse, solving
from certigame.models.clobber.diagram import Layer, Numbers, diagram, narrow_order
from certigame.models.clobber.evidence import DiagramProof, Step
from certigame.models.clobber.schedule import schedule
from certigame.solvers.run import Run, Work

# No more than the verifier takes.
MAX_COVERED = 1 << 43

_MOST_TABLE_BITS = 1 << 31  # of one layer
_FEWEST_NODES, _MOST_NODES = 500, 200_000  # in one layer
_STRAYS_SAMPLED = 3  # of too many, in case they are counterexamples

Link = tuple[int, int, int]  # a node, a choice, and a node of the next layer


class _Cover(NamedTuple):
    rows: dict[int, int]  # for each middle node that is used, those that it helped
    columns: dict[int, int]
    strays: list[int]  # black vertices, numbered backwards from the root
    work: int  # in bits


class Prover:
    """The size of diagram that served one root guides that for the next."""

    def __init__(self, run: Run, rows: Sequence[int]) -> None:
        self.run, self.rows, self.nodes = run, rows, _FEWEST_NODES

    def prove(self, root: int, solve: Solve) -> Work[DiagramProof | None]:
        order, random = narrow_order(self.rows, root), Random(self.run.seed)
        rows, n, sparse = induced(self.rows, order), len(order), is_sparse(self.rows)
        # A diagram is built again, twice as large, if a layer has fewer nodes for each stray.
        nodes_a_stray, odds = (30, 0.3) if sparse else (12, 1.2)
        most = min(_MOST_NODES, _MOST_TABLE_BITS >> (n + 1) // 2)
        with solving(self.run, self.rows, order[::-1], solve, hints=sparse) as solved:
            while True:
                self.run.progress(f"a diagram with {self.nodes} nodes in a layer")
                layers = diagram(rows, self.nodes, odds)
                first = _Half(layers[: n // 2])
                second = _Half([Layer(*layer[::-1]) for layer in layers[n // 2 :][::-1]])
                allowed = self.nodes // nodes_a_stray
                cover = _cover(first, second, allowed, random)
                yield 2e-6 * sum(len(layer.sources) for layer in layers) + 1e-10 * cover.work
                strays = sorted(cover.strays, key=lambda black: -abs(2 * black.bit_count() - n))
                done = len(strays) <= allowed and len(cover.rows) + len(strays) <= MAX_COVERED >> n
                plays = []
                for black in strays if done else strays[:_STRAYS_SAMPLED]:
                    if (arcs := (yield from solved(black))) is None:
                        return None
                    plays.append(_choices(rows, black, schedule(black, arcs)))
                if done:
                    growth = 1.2 if 4 * len(strays) > allowed else 0.85
                    self.nodes = min(most, max(_FEWEST_NODES, int(growth * self.nodes)))
                    return {"order": order, "layers": _listed(first, second, cover, plays)}
                if self.nodes == most:
                    return None
                self.nodes = min(most, 2 * self.nodes)
                del first, second  # before the next tables are made


class _Half:
    """The layers from one end to the middle, and the table of each node."""

    def __init__(self, layers: Sequence[Layer]) -> None:
        self.layers, self.tables = layers, [[1]]
        for depth, (sources, choices, targets) in enumerate(layers):
            before, found = self.tables[-1], [0] * 2 * (targets.max(initial=-1) + 1)
            places = 2 * targets + choices % 2
            for source, place in zip(sources.tolist(), places.tolist(), strict=True):
                found[place] = found[place] | before[source] if found[place] else before[source]
            pairs, half = zip(found[::2], found[1::2], strict=True), 1 << depth
            self.tables.append([white | black << half for white, black in pairs])
        self.middle, self.size = self.tables[-1], 1 << len(layers)

    def words(self, nodes: Sequence[int]) -> Numbers:
        """The tables of these middle nodes, with a line for each word of 64 bits."""
        count = -(-self.size // 64)
        data = b"".join(self.middle[node].to_bytes(8 * count, "little") for node in nodes)
        return np.frombuffer(data, "<u8").reshape(-1, count).T.copy()

    def links(self, needs: dict[int, int]) -> Iterator[list[Link]]:
        """Layer by layer from the middle, enough links to give each node the table it needs."""
        for depth in reversed(range(len(self.layers))):
            layer, before, half = self.layers[depth], self.tables[depth], 1 << depth
            near = np.isin(layer.targets, list(needs))
            low, found = (1 << half) - 1, []
            lacks = {node: [need & low, need >> half] for node, need in needs.items()}
            needs = defaultdict(int)
            for source, choice, target in zip(
                *(each[near].tolist() for each in layer), strict=True
            ):
                if given := lacks[target][choice & 1] & before[source]:
                    lacks[target][choice & 1] ^= given
                    needs[source] |= given
                    found.append((source, choice, target))
            yield found


def _cover(first: _Half, second: _Half, allowed: int, random: Random) -> _Cover:
    """Take the largest rectangle round each missed colouring in turn, up to too many strays."""
    areas = [
        a.bit_count() * b.bit_count() for a, b in zip(first.middle, second.middle, strict=True)
    ]
    nodes = sorted(range(len(areas)), key=areas.__getitem__, reverse=True)
    row_words, column_words = first.words(nodes), second.words(nodes)
    everything, unfinished = (1 << second.size) - 1, (1 << first.size) - 1
    missed = [everything ^ 0b11, *[everything] * (first.size - 2), everything >> 2]
    cover, work = _Cover({}, {}, [], 0), 0

    def strike(rows: int, columns: int) -> tuple[int, int]:
        """The rows and the columns in which something was still missed."""
        nonlocal unfinished, work
        helped, needed = [], 0
        for row in members(rows := rows & unfinished):
            if given := missed[row] & columns:
                helped.append(row)
                needed |= given
                missed[row] ^= given
                if not missed[row]:
                    unfinished ^= 1 << row
        work += rows.bit_count() * second.size
        return mask_of(helped), needed

    while unfinished and len(cover.strays) <= allowed:
        row = _some_member(unfinished, random)
        column = _some_member(missed[row], random)
        holds = row_words[row // 64] >> row % 64 & column_words[column // 64] >> column % 64 & 1
        if holds.any():
            node = nodes[holds.argmax()]
            cover.rows[node], cover.columns[node] = strike(first.middle[node], second.middle[node])
        else:
            strike(1 << row, 1 << column)
            backwards = mask_of(len(first.layers) - 1 - v for v in members(row))
            cover.strays.append(backwards * second.size + column)
    return cover._replace(work=work)


def _some_member(table: int, random: Random) -> int:
    """The last one up to a random place, or else the last of all."""
    return (table & (2 << random.randrange(table.bit_length())) - 1 or table).bit_length() - 1


def _choices(rows: Sequence[int], black: int, steps: Sequence[Step]) -> list[int]:
    """The path of a play, in which the vertices are numbered backwards, from the root."""
    last = len(rows) - 1
    choices = [black >> last - v & 1 for v in range(last + 1)]
    for source, target in steps:
        digit = 1 + (black >> source & 1) + 2 * (source < target)
        v, w = sorted((last - source, last - target))
        choices[v] += 2 * digit * 5 ** members(rows[v] >> v << v).index(w)
        black ^= 1 << target
    return choices


def _listed(
    first: _Half, second: _Half, cover: _Cover, plays: Sequence[list[int]]
) -> list[list[int]]:
    """The links that the rectangles need, and a path of its own for each play."""
    ends = second.links(cover.columns)
    layers = [
        *reversed([*first.links(cover.rows)]),
        *([link[::-1] for link in each] for each in ends),
    ]
    listed, before = [], {~number: 0 for number in range(len(plays))} | {0: 0}
    for v, links in enumerate(layers):
        links += [(~number, play[v], ~number) for number, play in enumerate(plays)]
        # The verifier takes the middle nodes by number, so the most useful come first.
        after = (
            {node: at for at, node in enumerate(cover.rows)} if v == len(first.layers) - 1 else {}
        )
        listed.append(
            [
                number
                for source, choice, target in links
                for number in (before[source], choice, after.setdefault(target, len(after)))
            ]
        )
        before = after
    return listed
