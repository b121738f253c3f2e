"""A goal for the last stone, as a puzzle with no goal that a local search can feel its way to.

Hang a path of two stones of one colour on the vertex. They cannot move until the other colour
lands from that vertex, so one stone is left exactly if all the others first end there.
"""

from collections.abc import Callable
from contextlib import ExitStack, closing

from certigame.instances.graph import Graph
from certigame.models.clobber.stones import Left, played
from certigame.models.goals import Bracket
from certigame.rules.clobber import COLOURS, Puzzle
from certigame.solvers.run import Run, Work

Search = Callable[[Run, Left], Work[None]]


def with_tails(search: Search) -> Search:
    """The search takes turns on a puzzle for each colour that the last stone may have."""

    def steps(run: Run, left: Left) -> Work[None]:
        piece, end = left.subject, left.subject.graph.order
        if piece.on is None:
            yield from search(run, left)
            return
        colours = [c for c, name in enumerate(COLOURS) if piece.colour in (None, name)]
        tailed = [_tailed(left, piece.on, colour) for colour in colours]
        with ExitStack() as stack:
            works = [(each, stack.enter_context(closing(search(run, each)))) for each in tailed]
            for each, work in works:
                if (effort := next(work, None)) is not None:
                    works.append((each, work))
                if each.upper == 1:
                    played(left, [step for step in each.above if max(step) < end])
                yield effort or 0.0

    return steps


def _tailed(left: Left, on: int, colour: int) -> Left:
    piece, end = left.subject, left.subject.graph.order
    rows = [*piece.graph.rows, 1 << on | 2 << end, 1 << end]
    rows[on] |= 1 << end
    tail = 3 << end
    puzzle = Puzzle(Graph.from_rows(rows), piece.occupied | tail, piece.black | tail * (1 - colour))
    return Bracket(puzzle, (1, None), (puzzle.occupied.bit_count() - len(left.above), left.above))
