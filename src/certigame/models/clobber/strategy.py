"""The moves for any configuration, read off a verified proof of strong 1-reducibility."""

import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from certigame import verify
from certigame.errors import InputError, InternalError, Rejected
from certigame.formats.originals import with_stand_ins
from certigame.instances.kernel.masks import lowest, mask_of, members
from certigame.instances.kernel.symmetry import orbit
from certigame.models.clobber.evidence import (
    DiagramProof,
    RootProofs,
    StageProof,
    Step,
    SweepProof,
    WindowProof,
)
from certigame.models.clobber.leaders import leader
from certigame.models.clobber.schedule import schedule
from certigame.models.clobber.stones import rare_stones
from certigame.models.clobber.sweep import Pattern, continuations, ends_black, later_neighbours
from certigame.models.clobber.windows import Part, Window
from certigame.rules.clobber import Position, Puzzle, after
from certigame.verify import Result


class _Task(NamedTuple):
    """Reduce a window's vertices to a black stone on a port. A white one has `black` inverted."""

    window: int
    port: int
    black: int


def is_strategy(result: Result) -> bool:
    return result.question == "clobber.strong" and result.answer is True


def proved_strong(certificate: Any) -> Result:
    if isinstance(certificate, str | os.PathLike):
        try:
            certificate = verify.check(certificate)
        except Rejected as error:
            raise InputError(f"--using: {os.fspath(certificate)} is rejected: {error}") from None
    if not isinstance(certificate, Result) or not is_strategy(certificate):
        raise InputError("--using: expected a yes of `clobber strong`, or its certificate file")
    return certificate


def certified_play(certificate: Any, puzzle: Puzzle) -> list[Step] | None:
    """None if strong reducibility promises nothing, because too few stones differ."""
    proof, graph = proved_strong(certificate), with_stand_ins(puzzle.graph)
    if (proved := with_stand_ins(proof.instance)) != graph:
        raise InputError("--using: the certificate is about another graph")
    on = lowest(puzzle.occupied ^ rare_stones(puzzle)) if puzzle.on is None else puzzle.on
    others = puzzle.occupied ^ 1 << on
    if puzzle.black & others in (0, others):
        return None
    # `ours` leads from the certificate's vertices to the puzzle's, and then back along symmetries.
    numbers = {label: v for v, label in enumerate(graph.labels)}
    ours = [numbers[label] for label in proved.labels]
    rows, vertices = proof.instance.rows, list(range(graph.order))
    # A graph that the verifier searched is small enough to be one window.
    whole: WindowProof = {"loose": vertices, "blocks": [], "ports": vertices}
    searched: RootProofs = {"windows": [whole], "sweeps": [], "symmetries": []}
    proofs: RootProofs = proof.witness.get("proof", searched)
    windows, symmetries = proofs["windows"], proofs["symmetries"]
    spanned = {v: at for at, w in enumerate(windows) if w.get("rim") is None for v in w["ports"]}
    swept = {sweep["order"][-1]: sweep for sweep in proofs["sweeps"]}
    staged = {stages["order"][0]: stages for stages in proofs.get("staged") or ()}
    diagrams = {diagram["order"][-1]: diagram for diagram in proofs.get("diagrams") or ()}
    roots = [*spanned, *swept, *staged, *diagrams]
    routes, root = orbit(roots, symmetries), ours.index(on)
    while root not in roots:
        root, symmetry = routes[root]
        ours = [ours[v] for v in symmetries[symmetry]]
    winners = ~puzzle.black if puzzle.colour == "white" else puzzle.black
    black = mask_of(v for v, vertex in enumerate(ours) if winners >> vertex & 1)
    if root in spanned:
        steps = _unfolded(rows, windows, _Task(spanned[root], root, black))
    elif root in staged:
        steps = _staged(staged[root], black)
    elif root in diagrams:
        steps = _along_a_path(rows, diagrams[root], black)
    else:
        steps = _swept(rows, swept[root], black)
    return [(ours[u], ours[w]) for u, w in steps]


def _staged(proof: StageProof, black: int) -> list[Step]:
    """A search among the moves that the stages list."""
    order, off_core = proof["order"], -1 << proof["core"]
    black = mask_of(place for place, v in enumerate(order) if black >> v & 1)
    black, origins = leader(black, proof["symmetries"], len(order))
    listed: dict[Position, list[Step]] = defaultdict(list)
    for stones, outside, *moves in proof["stages"]:
        listed[stones, outside] += zip(moves[::2], moves[1::2], strict=True)

    @cache
    def rest(stones: int, black: int) -> list[Step] | None:
        for u, w in listed[stones, black & off_core]:
            legal = (black >> u ^ black >> w) & 1
            if legal and (steps := rest(*after((stones, black), u, w))) is not None:
                return [(order[origins[u]], order[origins[w]]), *steps]
        return [] if stones == black == 1 else None

    return rest((1 << len(order)) - 1, black) or []


def _along_a_path(rows: Sequence[int], diagram: DiagramProof, black: int) -> list[Step]:
    order, forests = diagram["order"], {0: list[Step]()}
    for place, (v, numbers) in enumerate(zip(order, diagram["layers"], strict=True)):
        later = [w for w in order[place:] if rows[v] >> w & 1]
        before, forests = forests, {}
        for source, choice, target in zip(numbers[::3], numbers[1::3], numbers[2::3], strict=True):
            if source in before and choice & 1 == black >> v & 1:
                digits = {w: choice // 2 // 5**at % 5 for at, w in enumerate(later)}
                arcs = [(v, w) if digit < 3 else (w, v) for w, digit in digits.items() if digit]
                forests[target] = before[source] + arcs
    return schedule(black, forests.popitem()[1])


def _swept(rows: Sequence[int], sweep: SweepProof, black: int) -> list[Step]:
    order, crossings = sweep["order"], sweep["crossings"]
    forests: dict[Pattern, list[Step]] = {(): []}
    for v, later in zip(order, later_neighbours(rows, order), strict=False):
        forests = {
            following: arcs + more
            for pattern, arcs in forests.items()
            for following, more in continuations(pattern, v, black >> v & 1, later, crossings)
        }
    first = black >> order[-1] & 1
    return schedule(black, next(arcs for p, arcs in forests.items() if ends_black(p, first)))


def _unfolded(rows: Sequence[int], windows: list[WindowProof], task: _Task) -> list[Step]:
    blocks: dict[int, Part] = {}
    for number, proof in enumerate(windows[: task.window]):
        if rim := proof.get("rim"):
            below = [blocks[b] for b in proof["blocks"]]
            window = Window(rows, proof["loose"], below, proof["ports"])
            blocks[number] = window.block(rim, window.winning(proof.get("sets")))
    steps: list[Step] = []
    agenda: list[_Task | Step] = [task]
    while agenda:
        if isinstance(item := agenda.pop(), _Task):
            proof = windows[item.window]
            window = Window(rows, proof["loose"], [blocks[b] for b in proof["blocks"]], [item.port])
            agenda += reversed(list(_window_play(window, proof, item.black)))
        else:
            steps.append(item)
    return steps


def _window_play(window: Window, proof: WindowProof, black: int) -> Iterator[_Task | Step]:
    tables, parts = window.tables(proof.get("sets")), (1 << len(window.parts)) - 1
    while parts.bit_count() > 1:
        mover, (port, target) = _winning_move(window, tables, parts, black)
        if (block := mover - len(window.loose)) >= 0:
            yield _Task(proof["blocks"][block], port, ~black if black >> target & 1 else black)
        yield port, target
        parts, black = parts ^ 1 << mover, black ^ 1 << target


def _winning_move(
    window: Window, tables: dict[int, int], parts: int, black: int
) -> tuple[int, Step]:
    state = sum(
        _state(part, black) << at for part, at in zip(window.parts, window.offsets, strict=True)
    )
    for mover in members(parts):
        part, table = window.parts[mover], tables.get(parts ^ 1 << mover, 0)
        for owner, step, by_black, by_white in window.landings[mover]:
            if owner & parts and (by_black | by_white) >> state & table >> (state ^ step) & 1:
                _, vertices = window.spots[lowest(step)]
                own = _state(part, ~black if state & step else black)
                for port, wins in part.ports.items():
                    if wins >> own & 1 and window.rows[port] & vertices:
                        return mover, (port, lowest(window.rows[port] & vertices))
    raise InternalError("a verified window has no winning move")


def _state(part: Part, black: int) -> int:
    state = mask_of(spot for spot, v in enumerate(part.rim) if black >> v & 1)
    if interior := part.interior:
        state |= (bool(interior & black) | (not interior & ~black) << 1) << len(part.rim)
    return state
