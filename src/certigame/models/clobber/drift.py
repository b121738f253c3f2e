"""Local search on the forest of a play: the stones that stay drift about until they meet.

A stone that stays may land on any vertex. That vertex is then the fault, the only one at which the
forest lemma's equation fails, and further changes pass the fault on until it vanishes. On the path
of a lone stone, the changes are Pósa's rotations.
"""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from certigame.instances.kernel.masks import members
from certigame.models.clobber.evidence import Step
from certigame.models.clobber.greedy import greedy_play
from certigame.models.clobber.schedule import schedule
from certigame.models.clobber.stones import SEARCHED, Left, played
from certigame.models.clobber.trees import play_near, replayed
from certigame.rules.clobber import COLOURS, Puzzle
from certigame.solvers.run import Run, Work

_NONE = -1
_SECONDS_A_CHANGE = 1.3e-6
_CLIMBS_A_CHANGE = 25  # so many steps towards a root take as long as a change
_PATIENCE = 10  # changes with no gain, for each pair of vertices
_MOST_PATIENCE = 20_000_000
_TIRED = 2_000_000  # changes with no gain, after which its share is halved
_TURN = 5  # changes in one style, for each vertex
_FEW = 8  # stones
_VERTICES_A_START, _FRESH_TURNS = 16, 60
_MERIT = 0.05  # of a style that has not gained, in stones a turn
_MEMORY = 4  # turns
_REPLAYS = 0.03  # the share of turns that start with the best play on a spanning tree
_FAULT_FIRST = 0.75  # the chance that the fault moves, and not a stone
_NEWEST_FIRST = 0.9  # without faults: the chance that the same stone moves on
_GREED = 0.7  # and that it looks for a stone to clobber
_LOST = 3  # stones more than at its start end a trip
_FAVOURED = 0.01  # an edge that is used more than this
_STRAY = 0.1  # the share of trips that may also use other edges


class _Style(NamedTuple):
    length: int  # of a trip, in changes
    uphill: float  # the chance of taking a change that leaves one more stone
    faults: bool
    busy: bool = False  # it starts from a stone that has moved or been landed on
    retreat: int = 0  # it first takes back up to 2 to this power moves


_STYLES = [
    _Style(1000, 0.15, faults=False, busy=True),
    _Style(1000, 0.12, faults=True, busy=True),
    _Style(20, 0.15, faults=True),
    _Style(1000, 0.1, faults=False, busy=True, retreat=7),
    _Style(300, 0.12, faults=True),
    _Style(2000, 0.05, faults=True),
]


def by_drifting(run: Run, left: Left) -> Work[None]:
    """From the best play so far, also when another method finds it."""
    if (order := left.subject.occupied.bit_count()) > SEARCHED:
        forest = _Forest(left.subject, left.above, Random(run.seed))
        yield from _drifting(left, forest, min(_PATIENCE * order**2, _MOST_PATIENCE), follow=True)


def by_drifting_afresh(run: Run, left: Left) -> Work[None]:
    """The last few stones may be caught in dead ends, which another start avoids."""
    piece, random, order = left.subject, Random(run.seed + 1), left.subject.occupied.bit_count()
    for _ in range(order // _VERTICES_A_START):
        yield _SECONDS_A_CHANGE * (patience := _FRESH_TURNS * _TURN * order) / 4
        if left.upper <= _FEW:
            played(left, steps := greedy_play(piece, random))
            yield from _drifting(left, _Forest(piece, steps, random), patience, follow=False)


def drifting_near(left: Left, use: Mapping[Step, float], random: Random, turns: int) -> Work[None]:
    """From a play along edges that are much used, and mostly along those."""
    played(left, steps := play_near(left.subject, use, random))
    forest = _Forest(left.subject, steps, random)
    forest.favoured = [
        [w for w in near if use[forest.edge(v, w)] > _FAVOURED] or near
        for v, near in enumerate(forest.neighbours)
    ]
    return _drifting(left, forest, turns * _TURN * len(forest.names), follow=False)


def _drifting(left: Left, forest: "_Forest", patience: int, *, follow: bool) -> Work[None]:
    """The styles take turns, and those that have gained lately take more."""
    gained, turn, merits = 0.0, _TURN * len(forest.names), dict.fromkeys(_STYLES, 1.0)
    while not forest.won() and forest.work < gained + patience:
        if follow and len(forest.names) - len(left.above) < forest.stones:
            forest.load(left.above)
        (style,) = forest.random.choices(_STYLES, [_MERIT + merit for merit in merits.values()])
        before, start = forest.stones, forest.work
        if forest.chance() < _REPLAYS:
            forest.load(replayed(left.subject, forest.play(), forest.random))
            forest.work += 2 * turn
        begun, stones = forest.work, forest.stones
        while forest.work < begun + turn and not forest.won():
            forest.trip(style)
        merits[style] += (stones - forest.stones - merits[style]) / _MEMORY
        if forest.won() or max(forest.stones, 2) < left.upper:
            played(left, forest.play())
        gained = forest.work if forest.stones < before else gained
        # The longer it has not gained, the more it leaves to other methods.
        yield _SECONDS_A_CHANGE * (forest.work - start) * (1 + (forest.work - gained) / _TIRED)


class _Forest:
    """The vertices are numbered afresh. Each has the target of its move, and its last colour."""

    def __init__(self, piece: Puzzle, steps: list[Step], random: Random) -> None:
        self.piece, self.random, self.chance = piece, random, random.random
        self.names = members(piece.occupied)
        self.numbers = {v: number for number, v in enumerate(self.names)}
        self.neighbours = [[self.numbers[w] for w in piece.graph.neighbours[v]] for v in self.names]
        self.near = self.favoured = self.neighbours
        self.fault, self.surplus = _NONE, 0  # the colour that arrives there once too often
        self.moving: list[int] = []  # the stones that stay and belong to this trip
        self.saved: tuple[list[int], list[int], int] | None = None
        self.work = 0.0
        self.load(steps)

    def load(self, steps: list[Step]) -> None:
        self.target = [_NONE] * len(self.names)
        self.last = [self.piece.black >> v & 1 for v in self.names]
        self.stones = len(self.names) - len(steps)
        for u, w in steps:
            self.target[self.numbers[u]] = self.numbers[w]
            self.last[self.numbers[w]] ^= 1

    def play(self) -> list[Step]:
        names = self.names
        arcs = [(names[u], names[w]) for u, w in enumerate(self.target) if w != _NONE]
        return schedule(self.piece.black, arcs)

    def edge(self, v: int, w: int) -> Step:
        return self.names[min(v, w)], self.names[max(v, w)]

    def won(self) -> bool:
        if self.stones > 1 or self.fault != _NONE:
            return False
        on, colour, root = self.piece.on, self.piece.colour, self.target.index(_NONE)
        return on in (None, self.names[root]) and colour in (None, COLOURS[self.last[root]])

    def trip(self, style: _Style) -> None:
        """Changes that start at one stone. They are kept up to the last play that is no worse."""
        chance, level = self.chance, self.stones
        self.near = self.neighbours if chance() < _STRAY else self.favoured
        roots = [v for v, w in enumerate(self.target) if w == _NONE]
        busy = set(self.target).intersection(roots) if style.busy else ()
        moving = self.moving = [self.random.choice(sorted(busy) or roots)]
        if style.retreat:
            self._retreat(int(2 ** (style.retreat * chance())))
        most, changes = self.stones + _LOST, 0
        while (changes := changes + 1) < style.length:
            if self.fault != _NONE and (not moving or chance() < _FAULT_FIRST):
                self._pass_fault(style)
            else:
                if style.faults or chance() > _NEWEST_FIRST:
                    moving.append(moving.pop(int(chance() * len(moving))))
                self._move_stone(style)
            if self.stones <= level and self.fault == _NONE:
                level, self.saved = self.stones, None
                if level == 1 and self.won():
                    break
            if self.stones > most or (not moving and self.fault == _NONE):
                break
        if self.saved:
            self.target, self.last, self.stones = self.saved
        self.saved, self.fault = None, _NONE
        self.work += changes + len(self.names) / _CLIMBS_A_CHANGE

    def _save(self) -> None:
        self.saved = self.saved or (self.target[:], self.last[:], self.stones)

    def _retreat(self, moves: int) -> None:
        """Out of a dead end, from which rotations find no way."""
        busy = set(self.target)
        for _ in range(moves):
            v = self.moving[0]
            if arrivals := self._arrivals(v, self.last[v]):
                self._save()
                self._lift(u := self.random.choice(arrivals))
                self.last[v] ^= 1
                self.moving[:] = [u if u in busy else v]

    def _move_stone(self, style: _Style) -> None:
        target, last, chance, v = self.target, self.last, self.chance, self.moving[-1]
        near, colour = self.near[v], last[v]
        w = near[int(chance() * len(near))]
        if not style.faults and chance() < _GREED:
            rivals = [u for u in near if target[u] == _NONE and last[u] != colour]
            w = rivals[int(chance() * len(rivals))] if rivals else w
        if target[w] == v:
            if last[w] != colour:
                return
            if chance() < style.uphill:  # The last move is taken back,
                self._save()
                self._lift(w)
                last[v] ^= 1
            else:  # or turned round.
                target[v], target[w], self.moving[-1] = w, _NONE, w
                last[v] = last[w] = 1 - colour
        elif style.faults and self.fault == _NONE and last[w] != colour and chance() < style.uphill:
            self._save()  # It is clobbered by a stone that had another target.
            last[v], self.fault, self.surplus = 1 - colour, v, colour
            self._attract(w)
        else:
            below, plain = self._leads(w, v, colour)
            if not below:
                self._land(v, w, style)
            elif plain:  # A rotation avoids the cycle.
                self.moving[-1] = target[w]
                self._reverse(target[w], _NONE)
                target[w] = v

    def _land(self, v: int, w: int, style: _Style) -> None:
        """It mends the fault, is a legal move, makes a fault, or takes the place of a move."""
        colour = self.last[v]
        if w == self.fault and colour != self.surplus:
            self.fault = _NONE
        elif self.target[w] == _NONE and self.last[w] != colour:
            self.last[w] = colour
            self._enlist(w)
        elif style.faults and self.fault == _NONE:
            self._save()
            self.fault, self.surplus = w, colour
        elif arrivals := self._arrivals(w, colour):
            self._lift(self.random.choice(arrivals))
        else:
            return
        self._drop(v, w)

    def _pass_fault(self, style: _Style) -> None:
        """The fault takes the surplus colour, sends such a stone back, or draws the other."""
        target, last, v, surplus = self.target, self.last, self.fault, self.surplus
        u = self.near[v][int(self.chance() * len(self.near[v]))]
        if target[v] == _NONE and last[v] != surplus and self.chance() < 0.5:
            last[v], self.fault = surplus, _NONE
            self._enlist(v)
        elif target[u] == v:
            if last[u] == surplus:
                self._lift(u)
                self.fault = _NONE
        elif target[v] != u:
            self._attract(u)
        elif last[v] != surplus and self.chance() < style.uphill:
            self._lift(v)
            last[v], self.fault = surplus, u

    def _attract(self, u: int) -> None:
        """The stone on u lands on the fault, in the colour that is missing there."""
        v, missing, former = self.fault, 1 - self.surplus, self.target[u]
        if missing not in (self.last[u], self.last[v]) and former != _NONE:
            return
        above, plain = self._leads(v, u, missing)
        if plain:
            self.fault = self._reverse(v, u)
        elif not above and former == _NONE:
            self.fault = _NONE if self.last[u] == missing else u
            self.last[u] = missing
            self._drop(u, v)
        elif not above and self.last[u] == missing:
            self.target[u], self.fault = v, former

    def _leads(self, v: int, end: int, colour: int) -> tuple[bool, bool]:
        """Whether moves lead from v to `end`, and whether they also all have this colour."""
        target, last, climbed = self.target, self.last, 0
        while v != end and v >= 0 and last[v] == colour:
            v, climbed = target[v], climbed + 1
        plain = v == end
        while v != end and v >= 0:
            v, climbed = target[v], climbed + 1
        self.work += climbed / _CLIMBS_A_CHANGE
        return v == end, plain

    def _reverse(self, v: int, end: int) -> int:
        """The path from v to `end` is run backwards, and then onto `end`. Gives its new start."""
        target, previous = self.target, end
        while v != end:
            target[v], previous, v = previous, v, target[v]
        return previous

    def _arrivals(self, v: int, colour: int) -> list[int]:
        return [u for u in self.neighbours[v] if self.target[u] == v and self.last[u] == colour]

    def _lift(self, v: int) -> None:
        self.target[v] = _NONE
        self.stones += 1
        self.moving.append(v)

    def _drop(self, v: int, w: int) -> None:
        self.target[v] = w
        self.stones -= 1
        if v in self.moving:
            self.moving.remove(v)

    def _enlist(self, v: int) -> None:
        if v not in self.moving:
            self.moving.append(v)
