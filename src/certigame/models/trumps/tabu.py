"""Tabu searches: for an independent set, and for a clique cover after Hertz and de Werra."""

from collections.abc import Sequence
from random import Random

from certigame.instances.kernel.masks import lowest, mask_of, members
from certigame.instances.kernel.subgraphs import complement
from certigame.solvers.run import Work

_SECONDS_A_TRIAL = 1.5e-7
_PAUSE_AFTER, _PATIENCE = 20_000, 50_000_000  # trials
_MOVES_A_VERTEX, _MOST_MOVES, _MOVES_A_ROUND = 30, 15_000, 100


def larger_sets(rows: Sequence[int], best: list[int], rng: Random) -> Work[None]:
    """It improves the independent set `best` in place. A vertex that leaves stays out a while."""
    order, chosen = len(rows), [*best]
    for _ in range(min(_MOVES_A_VERTEX * order, _MOST_MOVES) // _MOVES_A_ROUND):
        allowed = (1 << order) - 1 ^ mask_of(chosen)
        for _ in range(_MOVES_A_ROUND):
            once = twice = 0
            for vertex in chosen:
                twice |= once & rows[vertex]
                once |= rows[vertex]
            if not (options := allowed & ~once or allowed & ~twice):
                options = allowed = (1 << order) - 1 ^ mask_of(chosen)
            if not options:
                return
            start = int(rng.random() * options.bit_length())
            vertex = start + lowest(options >> start)
            chosen = [vertex, *(u for u in chosen if not rows[vertex] >> u & 1)]
            allowed ^= 1 << vertex
            if len(chosen) > len(best):
                best[:] = chosen
        yield _MOVES_A_ROUND * (10 + 2 * len(chosen)) * _SECONDS_A_TRIAL


def fewer_cliques(
    rows: Sequence[int], cover: list[list[int]], rng: Random, trials: int
) -> Work[list[list[int]] | None]:
    """The vertices of the smallest clique join the others, and then those that clash move on.

    A vertex may not return for a while. The longer it takes, the dearer it rates its effort.
    """
    smallest, *others = sorted(cover, key=len)
    apart, cliques = complement(rows), list(map(mask_of, others))
    home = {vertex: at for at, clique in enumerate(others) for vertex in clique}
    barred: list[dict[int, int]] = [{} for _ in rows]  # from which clique, until which step
    clashing: set[int] = set()

    def join(vertex: int, at: int) -> None:
        home[vertex] = at
        cliques[at] |= 1 << vertex
        if strangers := cliques[at] & apart[vertex]:
            clashing.update([vertex, *members(strangers)])

    for vertex in smallest:
        join(
            vertex,
            min(range(len(cliques)), key=lambda at: (cliques[at] & apart[vertex]).bit_count()),
        )
    step = tried = spent = 0
    while True:
        step, least, moves = step + 1, len(rows), list[tuple[int, int]]()
        for vertex in [*clashing]:
            strangers, own = apart[vertex], home[vertex]
            if not (now := (cliques[own] & strangers).bit_count()):
                clashing.remove(vertex)
                continue
            most = least + now
            for at, clique in enumerate(cliques):
                then = (clique & strangers).bit_count()
                if then <= most and at != own and barred[vertex].get(at, 0) <= step:
                    if then < most:
                        most, least, moves = then, then - now, []
                    moves.append((vertex, at))
        if not clashing:
            return list(map(members, cliques))
        if (tried := tried + 30 + len(clashing) * len(cliques)) > _PAUSE_AFTER:
            yield tried * _SECONDS_A_TRIAL * (1 + spent / _PATIENCE)
            if (spent := spent + tried) > trials:
                return None
            tried = 0
        if moves:
            vertex, at = rng.choice(moves)
            barred[vertex][home[vertex]] = (
                step + len(clashing) + rng.randint(1, 4 + step // 3000 % 8)
            )
            cliques[home[vertex]] ^= 1 << vertex
            join(vertex, at)
