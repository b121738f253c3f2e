"""Extensions as paths down through the stairs. Proofs cite rows and variables by place."""

from collections.abc import Sequence

from certigame.bits import mask_of
from certigame.encodings.trumps.staircases import stairs
from certigame.errors import OverLimit
from certigame.instances.program import Program, Row

STAIR_PATHS = "trumps-stair-paths/1"
MAX_SIZE = 2_000_000  # stairs, times pairs


class StairPaths:
    """Variables count the paths through each stair, from the top, and then along each link."""

    def __init__(self, up: Sequence[int], pairs: Sequence[Sequence[int]]) -> None:
        # Elements are numbered by the pairs, so that their own names change nothing.
        seconds = {y: at for at, y in enumerate(dict.fromkeys(y for _, y in pairs))}
        own: dict[int, list[tuple[int, int]]] = {}
        for at, (x, y) in enumerate(pairs):
            own.setdefault(x, []).append((at, seconds[y]))
        above = {x: mask_of(at for y, at in seconds.items() if up[x] >> y & 1) for x in own}
        listed = stairs(above.values(), top := (1 << len(seconds)) - 1)
        if listed is None or len(listed) * len(pairs) > MAX_SIZE:
            raise OverLimit("the pairs have too many stairs for an integer program")
        number = {stair: at for at, stair in enumerate(reversed(listed))}
        self.links: list[tuple[int, int]] = []
        # For each variable, the pairs that its paths reverse there.
        self.reverses: list[list[int]] = [[] for _ in listed]
        self.reverses[0] = [at for x in own if not above[x] & top for at, _ in own[x]]
        for stair in number:
            passed: dict[int, list[int]] = {}
            for x in own:
                if stair & above[x]:
                    passed.setdefault(stair & ~above[x], []).append(x)
            for lower, firsts in passed.items():
                if not any(lower & other == lower != other for other in passed):
                    self.links.append((number[stair], number[lower]))
                    self.reverses.append([at for x in firsts for at, y in own[x] if lower >> y & 1])
        self.stairs, self._pairs = len(listed), len(pairs)

    def program(self) -> Program:
        """Take as few paths as possible, and reverse every pair."""
        covers: list[dict[int, int]] = [{} for _ in range(self._pairs)]
        for variable, pairs in enumerate(self.reverses):
            for pair in pairs:
                covers[pair][variable] = -1
        leaving, arriving = ([{stair: sign} for stair in range(self.stairs)] for sign in (-1, 1))
        for variable, (stair, lower) in enumerate(self.links, self.stairs):
            leaving[stair][variable], arriving[lower][variable] = 1, -1
        rows = [Row(terms, -1) for terms in covers]
        rows += [Row(terms, 0) for terms in leaving + arriving[1:]]
        return Program([0] * len(self.reverses), [self._pairs] * len(self.reverses), rows, {0: 1})
