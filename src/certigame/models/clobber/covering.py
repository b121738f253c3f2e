"""A proof for every colouring: solve one that the stages still miss, until none is left."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import cache
from random import Random

from certigame.instances.kernel.connectivity import layers
from certigame.instances.kernel.masks import lowest, mask_of, members
from certigame.instances.kernel.subgraphs import induced
from certigame.models.clobber.beam import Beam
from certigame.models.clobber.evidence import StageProof, Step
from certigame.models.clobber.leaders import leaders, useful_symmetries
from certigame.models.clobber.obstacles import cut_vertices
from certigame.models.clobber.stages import Stages
from certigame.solvers.run import Run, Work

MAX_ORDER = 34  # no more than the verifier takes

_ORDERS_TRIED = 12
_SECONDS_A_POSITION = 4e-6

# It gives the moves for a hard colouring, or None to give up.
Solve = Callable[[int], Work[list[Step] | None]]


def cover(
    run: Run,
    rows: Sequence[int],
    root: int,
    solve: Solve,
    most: Callable[[], int | None] = lambda: None,
) -> Work[StageProof | None]:
    """Stages that leave `most()` stones, which may rise, or else a black stone on the root."""
    order = _shrinking_order(rows, root, Random(run.seed))
    hard = solving(run, rows, order, solve, lambda: stages.most)
    rows, core = induced(rows, order), _core(rows)
    symmetries = useful_symmetries(rows, core, rooted=most() is None)
    beam = Beam(stages := Stages(rows, core, most()))
    everything, spent = (1 << len(rows)) - 1, 0.0
    with hard as solved:
        for outside, needed in leaders(stages, symmetries):
            missed = needed & ~stages.learn([(everything, outside)])
            for alike in _rarest_first(core, outside.bit_count(), len(rows)):
                while colourings := missed & alike:
                    run.progress(f"{stages.count} stages")
                    black = outside | colourings.bit_length() - 1
                    if not (play := beam.play(black)):
                        if (steps := (yield from solved(black))) is None:
                            return None
                        play = beam.along(black, steps)
                    stages.most = most()
                    missed &= ~stages.learn(play)
                    effort = _SECONDS_A_POSITION * beam.weighed + 2e-10 * (stages.tried << core)
                    yield effort - spent
                    spent = effort
    return {"order": order, "core": core, "symmetries": symmetries, "stages": stages.listed()}


@contextmanager
def solving(
    run: Run,
    rows: Sequence[int],
    order: Sequence[int],
    solve: Solve,
    most: Callable[[], int | None] = lambda: None,
    *,
    hints: bool = True,
) -> Iterator[Solve]:
    """Like `solve`, with vertices numbered by `order`. The arcs of a play come in any order.

    With `hints`, one SAT solver is asked first about each colouring.
    """
    with ExitStack() as stack:

        @cache
        def solver(most: int | None) -> Callable[[int], tuple[list[Step] | None, float]]:
            from certigame.models.clobber.forests import any_colouring

            return stack.enter_context(any_colouring(run, induced(rows, order), most))

        def solved(black: int) -> Work[list[Step] | None]:
            if hints:
                arcs, effort = solver(most())(black)
                yield effort
                if arcs is not None:
                    return arcs
            steps = yield from solve(mask_of(order[v] for v in members(black)))
            return steps and [(order.index(u), order.index(w)) for u, w in steps]

        yield solved


def _core(rows: Sequence[int]) -> int:
    """A larger core needs fewer plays, and makes each dearer."""
    order = len(rows)
    return min(order, 16 if order < 22 else 18 if is_sparse(rows) or order > 26 else 17)


def is_sparse(rows: Sequence[int]) -> bool:
    """Whether greedy plays mostly fail, as on cubic graphs."""
    return sum(map(int.bit_count, rows)) < 3.6 * len(rows)


def _shrinking_order(rows: Sequence[int], root: int, random: Random) -> list[int]:
    """An order from the root in which each beginning is connected, and has many edges."""
    orders = []
    for _ in range(_ORDERS_TRIED):
        stones, order, edges = (1 << len(rows)) - 1, [], 0
        while movable := stones & ~cut_vertices(rows, stones) & ~(1 << root):
            degree, _, u = min(
                ((rows[v] & stones).bit_count(), 2 * random.random() - distance, v)
                for distance, ring in enumerate(layers(rows, stones, root))
                for v in members(ring & movable)
            )
            order.append(u)
            stones, edges = stones ^ 1 << u, edges + degree * len(order)
        orders.append((edges, [root, *order[::-1]]))
    return max(orders)[1]


def _rarest_first(core: int, blacks: int, order: int) -> list[int]:
    """The tables of each number of black stones on the core, given so many off it."""
    counts = sorted(range(core + 1), key=lambda k: min(blacks + k, order - blacks - k))
    return [_by_blacks(core)[count] for count in counts]


def rarest(order: int, tables: Sequence[int]) -> tuple[int, int]:
    """Which table has a colouring with the fewest stones in the minority, and that colouring."""
    by_blacks = _by_blacks(order)
    return next(
        (number, lowest(found))
        for count in range(order + 1)
        for number, table in enumerate(tables)
        if (found := table & (by_blacks[count] | by_blacks[order - count]))
    )


@cache
def _by_blacks(order: int) -> list[int]:
    """The tables of the colourings with 0, 1, 2, ... black stones."""
    tables = [1]
    for spot in range(order):
        pairs = zip([*tables, 0], [0, *tables], strict=True)
        tables = [white | black << (1 << spot) for white, black in pairs]
    return tables
