"""A bound on α by splitting goals. docs/proofs/trumps.md has the argument.

A goal says that some candidates hold no independent set of more than `most` vertices. Each vertex
has a case, for the sets in which it comes last.
"""

import base64
import struct
from collections.abc import Sequence
from functools import reduce
from operator import getitem, or_

from certigame.bits import members
from certigame.errors import require
from certigame.strict import Node

MAX_ORDER, MAX_CANDIDATES, MAX_GOAL_BITS = 10_000, 1_000, 4 << 30
_BYTES_AT_ONCE = 12_000
_NIBBLES = bytes.maketrans(b"0123456789abcdef", bytes(range(16)))


def split_bound(rows: Sequence[int], node: Node) -> int:
    claimed, cases = node.fields("most", "cases")
    require((order := len(rows)) <= MAX_ORDER, "the part is too large to split")
    bound, matrix = claimed.integer(1, order), [f"{row:0{order}b}"[::-1] for row in rows]
    for last, case in enumerate(cases.items(order)):
        listed, splits = case.fields("candidates", "splits")
        vertices, expected = listed.integers(), members(~rows[last] & (1 << last) - 1)
        require(sorted(vertices) == expected, f"{listed.place}: not the earlier non-neighbours")
        require(len(vertices) <= MAX_CANDIDATES, f"{listed.place}: too many candidates")
        chosen, every = "".join(matrix[u] for u in reversed(vertices)), (1 << len(vertices)) - 1
        apart = [int(chosen[u::order], 2) ^ every ^ 1 << at for at, u in enumerate(vertices)]
        goals, mosts = _goals(apart, most := min(bound - 1, len(vertices)), splits)
        require(min(mosts) >= 0, f"{splits.place}: the splits take too many vertices")
        count = _BYTES_AT_ONCE // (most // 8 + 1)
        for at in range(0, len(goals), count):
            covered = _covered(apart, goals[at : at + count], mosts[at : at + count])
            require(covered, f"{case.place}: the candidates left need too many cliques")
    return bound


def _goals(apart: list[int], most: int, splits: Node) -> tuple[list[int], list[int]]:
    """A split takes a vertex out of a goal, and adds a goal for the sets that hold it."""
    goals, mosts = [every := (1 << len(apart)) - 1], [most]
    without = [every ^ 1 << vertex for vertex in range(len(apart))]
    require(len(text := splits.text()) // 8 * len(apart) <= MAX_GOAL_BITS, "too many splits")
    try:
        for goal, vertex in struct.iter_unpack("<IH", base64.b64decode(text, validate=True)):
            goals[goal] = candidates = goals[goal] & without[vertex]
            goals.append(candidates & apart[vertex])
            mosts.append(mosts[goal] - 1)
    except (ValueError, IndexError, struct.error):
        splits.fail("expected pairs of a goal and a candidate, in base64")
    return goals, mosts


def _covered(apart: list[int], goals: list[int], mosts: list[int]) -> bool:
    """Whether each goal's candidates fit in its cliques, each joining the first that it can.

    All goals advance together. A number has a field for each goal, with a bit for each clique.
    """
    width = max(*mosts, 1) + 7 >> 3
    size = -(-len(apart) // 8)
    spare = [((1 << 8 * width - most) - 1).to_bytes(width) for most in range(8 * width + 1)]
    unused = int.from_bytes(b"".join(map(spare.__getitem__, mosts)))
    ones = int.from_bytes(b"\1".rjust(width, b"\0") * (len(goals) + 1))
    table, column = (
        b"".join([goal.to_bytes(size, "little") for goal in goals]),
        bytearray(width * len(goals)),
    )
    joined: list[list[int]] = []  # for each subset of four vertices, the cliques that they are in
    for vertex, row in enumerate(apart):
        if vertex % 8 == 0:
            column[width - 1 :: width] = table[vertex // 8 :: size]
            eight = int.from_bytes(column)
        if vertex % 4 == 0:
            joined.append([0])
        present = eight >> vertex % 8 & ones
        earlier = f"{row & (1 << vertex) - 1:x}"[::-1].encode().translate(_NIBBLES)
        barred = reduce(or_, filter(None, map(getitem, joined, earlier)), unused)
        # Adding 1 sets the lowest bit that is clear. If none is, it carries out of the field.
        changed = (total := barred + present) ^ barred
        if changed & ones != present:
            return False
        clique = changed & total
        joined[-1] += [cliques | clique for cliques in joined[-1]]
    return True
