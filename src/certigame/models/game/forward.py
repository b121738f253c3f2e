"""Depth-first search with a table. It visits little of a game, but cycles cost it whole rounds."""

from array import array
from collections.abc import Callable, Iterator
from itertools import repeat
from operator import itemgetter
from typing import Any

from certigame.errors import OverLimit
from certigame.models.game.arena import (
    MAX_POSITIONS,
    MOVES_A_SLICE,
    SECONDS_A_MOVE,
    Aim,
    Arena,
    Region,
)
from certigame.models.game.history import History, Record
from certigame.rules.game import Position
from certigame.solvers.run import Work

_LONG_PLAY = 2000  # moves
_LONGEST_PLAY = 2_000_000
_COSTLY = 8  # positions that a move usually costs, past which its replies are worth counting
_MOVES_A_SCAN = 10
_OPEN = 0  # the mark of a position on the current line
_NO_MOVE = object()
_NOTHING = repeat(None)

# A move: the record of its kind, where it leads, and the undecided replies if they are known.
_Try = tuple[Record | None, Position, list[Position] | None]
_Scan = Callable[[Position, list[Position] | None], int | list[Position]]


class Forward:
    """A position's mark is positive if the first player gets his way, and negative if not.

    Its size is the time at which it was decided, so it falls along the winner's strategy.
    """

    def __init__(self, arena: Arena, history: History | None = None) -> None:
        self._arena = arena
        self.marks: dict[Position, int] = {}
        self._aim: Aim | None = None
        self._replies = array("q", [0])  # by time: the time of the position that the mover chose
        self._history = history or History()

    def decide(self, aim: Aim) -> Work[Region]:
        arena = self._arena
        if self._aim is not None:
            self._keep_only(first_player=aim < self._aim)
        self._aim, survivor = aim, aim.met_by(arena.endless)
        while True:
            assumed: set[Position] = set()
            yield from self._round(aim, survivor, assumed)
            if (self._mark(arena.start) > 0) != survivor:
                break
            if all((self.marks[key] > 0) == survivor for key in assumed):
                break
            self._keep_only(first_player=not survivor)
        sign = 1 if self._mark(arena.start) > 0 else -1

        def rank(position: Position) -> int | None:
            return mark if (mark := sign * self._mark(position)) > 0 else None

        # Marks that rested on a refuted assumption are no use for the next aim.
        if any((self.marks[key] > 0) != survivor for key in assumed):
            self._keep_only(first_player=not survivor)
        return Region(int(sign < 0), rank, None if arena.canonical else self._replies)

    def _mark(self, position: Position) -> int:
        return self.marks.get(self._arena.key(position), _OPEN)

    def _keep_only(self, *, first_player: bool) -> None:
        self.marks = {key: mark for key, mark in self.marks.items() if (mark > 0) == first_player}

    def _round(self, aim: Aim, survivor: bool, assumed: set[Position]) -> Work[None]:
        """A repetition is `assumed` to favour the side that endless play does."""
        arena, marks, replies, key = self._arena, self.marks, self._replies, self._arena.key
        moves, turn, outcome, canonical = arena.moves, arena.turn, arena.outcome, arena.canonical
        marked: Callable[[Position], int | None]
        marked = (lambda position: marks.get(key(position))) if canonical else marks.get
        met, promise, spent = aim.met_by, arena.promise, 0

        def settle(position: Position, won: bool, reply: int = 0) -> int:
            mark = len(replies) if won else -len(replies)
            marks[canonical(position) if canonical else position] = mark
            replies.append(abs(reply))
            return mark

        def repeats(position: Position) -> bool:
            arena.cyclic = True
            assumed.add(key(position))
            return survivor

        def scan(position: Position, known: list[Position] | None) -> int | list[Position]:
            """Its mark, if looking one move ahead decides it, and otherwise the undecided moves."""
            nonlocal spent
            first, options, after = not turn(position), [], _NO_MOVE
            spent += _MOVES_A_SCAN
            for after in known or moves(position):
                if (mark := marked(after)) is None:
                    options.append(after)
                elif (mark > 0 if mark else repeats(after)) is first:
                    return settle(position, first, mark)
            if after is _NO_MOVE:
                return settle(position, met(arena.game.stuck(position)))
            spent += len(options)
            if outcome and not known:
                unseen, options = options, []
                for after in unseen:
                    if (score := outcome(after)) is None:
                        options.append(after)
                    elif ((mark := marked(after) or settle(after, met(score))) > 0) is first:
                        return settle(position, first, mark)
            return options or settle(position, not first)

        position, known = arena.start, None
        if marked(position) is not None:
            return
        if outcome and (score := outcome(position)) is not None:
            settle(position, met(score))
            return
        usual_cost = [1.0] * (_LONG_PLAY + 1)  # by depth
        # A frame: a position, whether the first player moves, the moves left to try, the records
        # of those that failed with their costs, the record of the one in hand, and its start.
        line: list[list[Any]] = []
        while True:
            found = scan(position, known)
            if isinstance(found, int):
                mark: int | None = found
            else:
                mark, first = None, not turn(position)
                marks[canonical(position) if canonical else position] = _OPEN
                if promise:
                    found.sort(key=promise, reverse=first)
                costly = len(line) < _LONG_PLAY and usual_cost[len(line) + 1] > _COSTLY
                if costly and len(found) > 1 and not promise:
                    tries = self._easiest_first(position, first, found, scan)
                else:
                    tries = zip(_NOTHING, found, _NOTHING, strict=False)
                line.append([position, first, tries, [], None, 0])
            if spent > MOVES_A_SLICE:
                arena.cyclic |= len(line) > _LONG_PLAY
                if len(marks) > MAX_POSITIONS or len(line) > _LONGEST_PLAY:
                    raise OverLimit(f"the search is past its limit of {MAX_POSITIONS:,} positions")
                yield spent * SECONDS_A_MOVE
                spent = 0
            # Pass what is decided up the line, until there is a move to try.
            while line:
                parent, first, tries, failed, record, started = frame = line[-1]
                if mark is not None:
                    if (depth := len(line)) <= _LONG_PLAY:
                        cost = len(replies) - started
                        usual_cost[depth] += (cost - usual_cost[depth]) / 20
                        if record:
                            failed.append((record, cost / usual_cost[depth]))
                            if (mark > 0) is first:
                                record.wins += 1
                                for record, share in failed:
                                    record.cost += share
                    if (mark > 0) is first:
                        mark = settle(line.pop()[0], first, mark)
                        continue
                for frame[4], position, known in tries:  # noqa: B007
                    if (mark := marked(position)) is None:
                        break
                    if (mark > 0 if mark else repeats(position)) is first:
                        mark = settle(parent, first, mark)
                        break
                else:
                    mark = settle(parent, not first)
                if mark is None:
                    frame[5] = len(replies)
                    break
                line.pop()
            else:
                return

    def _easiest_first(
        self, position: Position, first: bool, options: list[Position], scan: _Scan
    ) -> Iterator[_Try]:
        """Moves that leave few undecided replies, or have won cheaply elsewhere, lead."""
        burdens: list[tuple[float, _Try]] = []
        for record, after in zip(self._history.records(position, options), options, strict=True):
            found: int | list[Position] | None = self.marks.get(self._arena.key(after))
            if found is None:
                found = scan(after, None)
            if isinstance(found, list):
                burden = len(found) ** 3 * record.cost / record.wins
                burdens.append((burden, (record, after, found)))
            elif found == _OPEN:
                burdens.append((0, (None, after, None)))
            elif (found > 0) is first:
                return iter([(None, after, None)])
        return map(itemgetter(1), sorted(burdens, key=itemgetter(0)))
