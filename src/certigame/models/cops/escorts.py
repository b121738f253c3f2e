"""Upper bounds on the cop number from teams of guards and runners. Only runners need a table."""

import random
from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from typing import Any

from certigame.models.cops import guards
from certigame.models.cops.arena import Arena
from certigame.models.cops.guards import Guard
from certigame.models.cops.pursuit import Chase
from certigame.models.cops.tables import MAX_WORKING_BYTES, working_bytes
from certigame.models.goals import Bracket
from certigame.solvers.run import Run, Work, finish

Cops = Bracket[Arena, Any, Any]
Posting = Callable[[Arena, Sequence[Guard], random.Random], Work[Guard]]

_PASSES = 4  # the later ones only try to close a gap of one cop
_SMALL_BYTES = 4 << 20
_BYTES_A_TREE = 1 << 19  # a larger table is worth a better guard
_FEWEST_TREES = 3
_SECONDS_A_DISTANCE = 2e-6


def standing(run: Run, cops: Cops) -> Work[None]:
    most = _SMALL_BYTES if _trees_apply(cops.subject) else MAX_WORKING_BYTES
    return _escort(run, cops, lambda *_: guards.standing, most)


def on_trees(run: Run, cops: Cops) -> Work[None]:
    def posting(size: int, failures: int) -> Posting:
        return partial(guards.on_a_tree, _FEWEST_TREES + size // _BYTES_A_TREE, failures)

    if _trees_apply(cops.subject):
        yield len(cops.subject.closed) ** 2 * _SECONDS_A_DISTANCE  # so that quick wins come first
        yield from _escort(run, cops, posting, MAX_WORKING_BYTES)


def _trees_apply(arena: Arena) -> bool:
    return not (arena.directed or arena.moves.lazy)


def _escort(run: Run, cops: Cops, posting: Callable[[int, int], Posting], most: int) -> Work[None]:
    arena, rng = cops.subject, random.Random(run.seed)
    for failures in range(_PASSES):
        for runners in count(1):
            size = working_bytes(len(arena.closed), runners, arena.moves.lazy)
            if size > most or not _worth_trying(cops, runners):
                break
            another = partial(posting(size, failures), arena)
            yield from _fewest_guards(run, cops, runners, another, rng)
        if len(_worth_trying(cops, 0)) > 1:
            return


def _worth_trying(cops: Cops, runners: int) -> range:
    """The numbers of guards."""
    least = max(cops.lower, cops.enough, runners + 1)
    return range(int(least) - runners, int(min(cops.upper, cops.too_many)) - runners)


def _fewest_guards(
    run: Run,
    cops: Cops,
    runners: int,
    another: Callable[[Sequence[Guard], random.Random], Work[Guard]],
    rng: random.Random,
) -> Work[None]:
    """By doubling and then halving, since each further guard only helps."""
    team: list[Guard] = []
    too_few = 0
    while options := [size for size in _worth_trying(cops, runners) if size > too_few]:
        size = min(options[(len(options) - 1) // 2], max(options[0], 2 * too_few))
        while len(team) < size:
            team.append((yield from another(team, rng)))
        chase = Chase(cops.subject, runners, team[size - 1].flights)
        for effort in chase.solving(run):
            yield effort
            if size not in _worth_trying(cops, runners):
                break
        if chase.start is None:
            too_few = size if chase.endless else too_few
        else:
            writing = guards.escorted(cops.subject, team[:size], chase)
            # Other methods need not go on while the last strategy is written out.
            last = runners + size <= max(cops.lower, cops.enough)
            cops.at_most(runners + size, finish(writing) if last else (yield from writing))
