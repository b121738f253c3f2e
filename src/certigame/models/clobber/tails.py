"""A goal for the last stone, as a puzzle with no goal that a local search can feel its way to.

Hang a path of stones of one colour on the vertex. It is cleared only if the other colour enters
from that vertex, so one stone is left exactly if all the others first end there.
"""

from collections.abc import Callable
from contextlib import ExitStack, closing
from itertools import pairwise
from random import Random

from certigame.instances.graph import Graph
from certigame.models.clobber.stones import Left, played
from certigame.models.clobber.trees import replayed
from certigame.models.goals import Bracket
from certigame.rules.clobber import COLOURS, Puzzle
from certigame.solvers.run import Run, Work

# A long tail is entered at once, and a short one when it suits. Each gets stuck in other ways.
_LENGTHS = (2, 20)

Search = Callable[[Run, Left], Work[None]]


def with_tails(search: Search) -> Search:
    """The search takes turns on puzzles for each colour that the last stone may have."""

    def steps(run: Run, left: Left) -> Work[None]:
        piece, end = left.subject, left.subject.graph.order
        if piece.on is None:
            yield from search(run, left)
            return
        colours = [c for c, name in enumerate(COLOURS) if piece.colour in (None, name)]
        tailed = [_tailed(run, left, piece.on, c, size) for c in colours for size in _LENGTHS]
        with ExitStack() as stack:
            works = [(each, stack.enter_context(closing(search(run, each)))) for each in tailed]
            for each, work in works:
                if (effort := next(work, None)) is not None:
                    works.append((each, work))
                if each.upper == 1:
                    played(left, [step for step in each.above if max(step) < end])
                yield effort or 0.0

    return steps


def _tailed(run: Run, left: Left, on: int, colour: int, length: int) -> Left:
    piece, end = left.subject, left.subject.graph.order
    rows, tail = [*piece.graph.rows, *[0] * length], (1 << length) - 1 << end
    for u, w in pairwise([on, *range(end, len(rows))]):
        rows[u] |= 1 << w
        rows[w] |= 1 << u
    puzzle = Puzzle(Graph.from_rows(rows), piece.occupied | tail, piece.black | tail * (1 - colour))
    steps = replayed(puzzle, left.above, Random(run.seed))
    return Bracket(puzzle, (1, None), (puzzle.occupied.bit_count() - len(steps), steps))
