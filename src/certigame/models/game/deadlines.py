"""Whether the winner can win within so many moves, by searching the game with a clock."""

from collections.abc import Iterable
from math import inf

from certigame.models.game.arena import Aim, Arena, Region
from certigame.models.game.forward import Forward
from certigame.models.game.history import History, Record
from certigame.rules.game import Position, Score
from certigame.solvers.run import Work

Timed = tuple[Position, int]  # with the moves that are left


class Deadlines:
    """It is itself the game with the clock, in which running out of time is a draw."""

    def __init__(self, arena: Arena, winner: int) -> None:
        self._arena, self._winner, self._moves = arena, winner, 0
        self.aim = Aim(0, strictly=not winner)
        self.players, self._history = arena.game.players, _HistoryOffTheClock()
        # What earlier searches showed, by position: moves that are enough, and that are too few.
        self._enough: dict[Position, int] = {}
        self._too_few: dict[Position, int] = {}

    def within(self, moves: int) -> Work[Region]:
        """The winner's region, ranked by the moves that he needs, or else the loser's."""
        arena, self._moves = self._arena, moves
        timed, promise = Arena(self), arena.promise
        timed.promise = promise and (lambda at: promise(at[0]))
        timed.canonical = arena.canonical and (lambda at: (arena.key(at[0]), at[1]))
        solver = Forward(timed, self._history)
        player = (yield from solver.decide(self.aim)).player
        for (key, left), mark in solver.marks.items():
            if (mark < 0) == self._winner:
                self._enough[key] = min(left, self._enough.get(key, left))
            else:
                self._too_few[key] = max(left, self._too_few.get(key, left))
        if player == self._winner:
            return Region(player, lambda position: self._enough.get(arena.key(position)))
        return Region(player, lambda position: -self._too_few.get(arena.key(position), -1))

    def start(self) -> Timed:
        return self._arena.start, self._moves

    def turn(self, at: Timed) -> int:
        return self._arena.turn(at[0])

    def moves(self, at: Timed) -> Iterable[Timed]:
        position, left = at
        return [(after, left - 1) for after in self._arena.moves(position)]

    def outcome(self, at: Timed) -> Score | None:
        arena, (position, left) = self._arena, at
        if left >= self._enough.get(key := arena.key(position), inf):
            return 1 - 2 * self._winner
        if left <= self._too_few.get(key, -1):
            return 0
        if (score := arena.outcome(position) if arena.outcome else None) is not None or left:
            return score
        return 0 if any(True for _ in arena.moves(position)) else None

    def stuck(self, at: Timed) -> Score:
        score: Score = self._arena.game.stuck(at[0])
        return score


class _HistoryOffTheClock(History):
    def records(self, position: Position, options: list[Position]) -> list[Record]:
        return super().records(position[0], [after for after, _ in options])
