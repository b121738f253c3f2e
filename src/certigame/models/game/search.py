"""The winner, score and length of a game, each by asking who meets one aim after another."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from math import inf
from typing import Any, TypedDict, cast

from certigame.answers import UNKNOWN, Answer
from certigame.errors import InputError
from certigame.instances.graph import Graph
from certigame.models.game.arena import Aim, Arena
from certigame.models.game.backward import Backward
from certigame.models.game.deadlines import Deadlines
from certigame.models.game.faults import blaming, inspect_rules
from certigame.models.game.forward import Forward
from certigame.models.game.strategies import Astray, Strategy, written
from certigame.models.goals import Bracket, Decision, Finding
from certigame.models.methods import Method, decide, tighten
from certigame.rules.game import build
from certigame.solvers.run import Run, Work

_SHARE_WITHOUT_CYCLES = 1 / 24  # for backward induction
_SHARE_WITH_CYCLES = 1 / 24  # for depth-first search of a length


class Evidence(TypedDict):
    first: Strategy | None
    second: Strategy | None


class Scores(Bracket[Arena, Strategy | None, Strategy | None]):
    """The score between two strategies. For a winner, only its sign matters."""

    def __init__(self, arena: Arena, *, sign_only: bool) -> None:
        super().__init__(arena, (-inf, None), (inf, None))
        self.sign_only = sign_only
        self._stride = 0

    @property
    def open(self) -> bool:
        return self.winner is UNKNOWN if self.sign_only else self.lower < self.upper

    @property
    def winner(self) -> Answer:
        arena, low, high = self.subject, self.lower, self.upper
        if arena.solitaire:
            return True if low > 0 else False if high <= 0 else UNKNOWN
        if low > 0 or high < 0:
            return str(arena.game.players[high < 0])
        return "draw" if low == high else UNKNOWN

    def evidence(self) -> Evidence:
        return {"first": self.below, "second": self.above}

    def next_aim(self) -> Aim:
        """Halve the gap, or first gallop to find one."""
        low, high = self.lower, self.upper
        if self.sign_only or (low, high) == (-inf, inf):
            return Aim(0, strictly=high > 0)
        if high == inf or low == -inf:
            stride, self._stride = self._stride, 2 * self._stride + 1
            return Aim(low + stride, True) if high == inf else Aim(high - stride, False)
        return Aim(Fraction(low + high) / 2, True)


def search(
    rules: type, question: str, run: Run, graph: Graph | None = None, /, **given: Any
) -> Finding[Evidence]:
    with blaming(rules):
        game = build(rules, given, graph)
        inspect_rules(game, run.seed)
        arena = Arena(game)
        if question == "length":
            return decide(run, LENGTH_METHODS, arena)
        scores = Scores(arena, sign_only=question == "winner")
        found = tighten(run, METHODS, [scores], scores.evidence)
        if not scores.sign_only:
            return found
        return found._replace(answer=scores.winner, limit=found.limit if scores.open else None)


def _forward(run: Run, scores: Scores) -> Work[None]:
    yield from _despite_hints(run, scores.subject, partial(_narrow, Forward, scores))


def _backward(run: Run, scores: Scores) -> Work[None]:
    arena = scores.subject
    # Where there are no cycles, depth-first search nearly always wins.
    for effort in _despite_hints(run, arena, partial(_narrow, Backward, scores)):
        yield effort if arena.cyclic else effort / _SHARE_WITHOUT_CYCLES


METHODS = (
    Method("depth-first search", _forward, "forward"),
    Method("backward induction", _backward, "backward", delay=0.02),
)


def _narrow(
    engine: Callable[[Arena], Forward | Backward], scores: Scores, arena: Arena
) -> Work[None]:
    solver = engine(arena)
    while scores.open:
        region = yield from solver.decide(aim := scores.next_aim())
        strategy, score = yield from written(arena, region, aim)
        if aim.met_by(score) == region.player:
            raise Astray
        (scores.at_most if region.player else scores.at_least)(cast(float, score), strategy)
        yield 0.0


def _length(run: Run, decision: Decision[Arena, Evidence]) -> Work[None]:
    def settle(arena: Arena) -> Work[None]:
        solver, scores = Backward(arena), Scores(arena, sign_only=True)
        yield from _narrow(lambda _: solver, scores, arena)
        if scores.winner in (False, "draw"):
            decision.settle(inf, scores.evidence())
            return
        winner = int(scores.upper < 0)
        aim = Aim(0, strictly=not winner)
        hurrying, delaying = yield from solver.quickest(winner, aim)
        length, winning = inf, scores.above if winner else scores.below
        if hurrying:
            winning, _ = yield from written(arena, hurrying, aim, lowest=True)
            if "ranks" not in winning:
                raise Astray
            length = winning["ranks"][0]
        losing, _ = yield from written(arena, delaying, aim, length, lowest=True)
        first, second = (losing, winning) if winner else (winning, losing)
        decision.settle(length, {"first": first, "second": second})

    yield from _despite_hints(run, decision.subject, settle)


def _length_by_deadlines(run: Run, decision: Decision[Arena, Evidence]) -> Work[None]:
    def settle(arena: Arena) -> Work[None]:
        yield from _narrow(Forward, scores := Scores(arena, sign_only=True), arena)
        if scores.winner in (False, "draw"):
            decision.settle(inf, scores.evidence())
            return
        winner = int(scores.upper < 0)
        strategies = [scores.below, scores.above]
        if not (winning := strategies[winner]) or "ranks" not in winning:
            # Endless play suits him, and only backward induction tells if he can force an end.
            yield from () if run.shared else _length(run, decision)
            return
        deadlines, least, most = Deadlines(arena, winner), 0, winning["ranks"][0]
        strategies[1 - winner] = None
        while least < most:
            decision.offer({"first": strategies[0], "second": strategies[1]})
            moves = min(least + least // 2, (least + most) // 2)
            region = yield from deadlines.within(moves)
            horizon = inf if region.player == winner else moves + 1
            found, _ = yield from written(arena, region, deadlines.aim, horizon, lowest=True)
            if region.player != winner:
                least = moves + 1
            elif "ranks" in found:
                most = found["ranks"][0]
            else:
                raise Astray
            strategies[region.player] = found
        decision.settle(most, {"first": strategies[0], "second": strategies[1]})

    for effort in _despite_hints(run, decision.subject, settle):
        yield effort / _SHARE_WITH_CYCLES if decision.subject.cyclic else effort


LENGTH_METHODS = (
    Method("backward induction", _length, "backward"),
    Method("depth-first search", _length_by_deadlines, "forward", delay=0.02, share=0.5),
)


def _despite_hints(run: Run, arena: Arena, work: Callable[[Arena], Work[None]]) -> Work[None]:
    try:
        yield from work(arena)
    except Astray:
        if arena.canonical is None:
            raise InputError(
                "the rules are not deterministic: a position's moves or score changed"
            ) from None
        run.progress("the hint `canonical` is wrong; starting again without it")
        yield from _despite_hints(run, arena.without_symmetry(), work)
