"""Cops and Robber evidence in plain words."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from math import inf
from typing import Any

from certigame.formats.graphs import graph6
from certigame.instances.graph import Graph
from certigame.models.cops.evidence import Evasion, Pursuit
from certigame.models.cops.plans import Component, components
from certigame.plain import plain
from certigame.rules.cops_values import Values
from certigame.verify import Result

_LONGEST_LIST = 20
_MOST_LINES = 12
_QUALITIES = {
    "optimal": "optimal",
    "best": "best",
    "lower_way": "Lower Way",
    "catching": "Catching",
    "higher_way": "Higher Way",
}


def explain(result: Result) -> Iterable[str]:
    explainers = {
        "cops.capture-time": _capture_time,
        "cops.rank": _rank,
        "cops.review": _review,
        "cops.number": _number,
        "cops.throttling": _throttling,
        "cops.synthesize": _synthesize,
    }
    return explainers[result.question](result)


def _capture_time(result: Result) -> Iterator[str]:
    details, witness = result.details, result.witness
    if "cops" in result.parameters:
        if witness["pursuit"]:
            yield _pursuit(details["start"], witness["pursuit"])
        if witness["evasion"]:
            yield _evasion(witness["evasion"])
        return
    if details.get("best_moves"):
        yield f"The cop's best moves: {_some(details['best_moves'])}."
    if "starts" in details:
        yield f"The cop can start on: {_some(details['starts'])}."
    if isinstance(witness, Values):
        if result.answer == inf:
            yield "The robber escapes by always moving to a position of infinite value."
        if (positions := result.instance.order**2) > 1:
            yield f"The values of all {positions:,} positions obey the rules."
    elif witness.finite:
        kind = f"top-{witness.weight}" if witness.weight else "a clique"
        yield f"The graph has corner rank {witness.top} and is {kind}."
    else:
        yield "The robber escapes on the vertices of infinite rank, avoiding the cop's projection."
    if "refuge" in details:
        yield f"He stays among: {_some(details['refuge'])}."


def _rank(result: Result) -> Iterator[str]:
    details = result.details
    by_rank: dict[float, list[Any]] = {}
    for label, rank in details["ranks"]:
        by_rank.setdefault(rank, []).append(label)
    ranks = sorted(by_rank, reverse=True)
    yield from _lines((f"Rank {plain(k)}: {_some(by_rank[k])}" for k in ranks), len(ranks))
    if details["vector"] is None:
        yield "The graph is not cop-win."
        return
    kind = f"top-{details['top']}" if details["top"] else "a clique"
    twins = "" if details["iteratively_twin_free"] else "not "
    yield f"Rank cardinality vector: ({_some(details['vector'])})."
    yield f"The graph is {kind}, and {twins}iteratively twin-free."
    yield f"Standard starts: {_some(details['standard_starts'])}."
    yield f"Dismantling order: {_some(details['dismantling_order'])}."


def _review(result: Result) -> Iterator[str]:
    yield f"The capture time is {plain(result.details['capture_time'])}."
    for turn, move in enumerate(result.details["moves"]):
        step = f"{move['player']} {'to' if turn > 1 else 'starts on'} {_shown(move['to'])}"
        verdicts = [
            name if move[key] else f"not {name}" for key, name in _QUALITIES.items() if key in move
        ]
        yield f"{step}: {plain(move['total'])} in all; {', '.join(verdicts)}"


def _number(result: Result) -> Iterator[str]:
    graph, parts = result.instance, components(result.instance, *result.witness)
    if removed := graph.order - result.details["core_order"]:
        yield f"Removing corners takes away {removed:,} of the {graph.order:,} vertices."
    if singles := sum(len(part.vertices) == 1 for part in parts):
        many = f"{singles:,} components shrink to one vertex, and need a cop each."
        yield many if singles > 1 else "A component shrinks to one vertex, and needs one cop."
    larger = [part for part in parts if len(part.vertices) > 1]
    lines = [line for part in larger for line in _part(graph, part, len(parts) > 1)]
    yield from _lines(iter(lines), len(lines))


def _part(graph: Graph, part: Component, several: bool) -> Iterator[str]:
    where = f" in the component of {_shown(graph.labels[part.vertices[0]])}" * several
    if part.cordon:
        guards = len(part.cordon["guards"])
        team = f", with {guards} of them as {'guards' if guards > 1 else 'a guard'}" * (guards > 0)
        yield f"{part.upper} cops{where} win by a theorem{team}."
    else:
        yield _pursuit(graph.named(part.start), part.pursuit, where)
    if part.evasion:
        yield _evasion(part.evasion, where)
    elif part.lower > 1:
        way = "no vertex is a corner, so he always has a safe move"
        yield f"The robber evades 1 cop{where}: {way}."


def _throttling(result: Result) -> Iterator[str]:
    details, evasions = result.details, [*filter(None, result.witness["evasions"])]
    yield _pursuit(details["start"], result.witness["pursuit"])
    yield f"The capture takes at most {details['rounds']} round{'s' * (details['rounds'] != 1)}."
    yield from _lines(map(_evasion, evasions), len(evasions))


def _pursuit(start: Sequence[Any], pursuit: Pursuit | None, where: str = "") -> str:
    count = len(pursuit["moves"]) if pursuit else 0
    plan = f"a strategy for {count:,} position{'s' * (count > 1)}" if count else "the first move"
    if len(start) == 1:
        return f"One cop starts on {_some(start)}, and wins by {plan}."
    return f"{len(start)} cops{where} start on {_some(start)}, and win by {plan}."


def _evasion(evasion: Evasion, where: str = "") -> str:
    rounds = len(evasion.get("rounds", ()))
    if "haven" in evasion:
        way = f"on each of {len(evasion['haven'])} vertices he has a move that they cannot guard"
    elif "hideouts" in evasion:
        rounds, count = evasion["hideouts"]["rounds"], len(evasion["hideouts"]["vertices"])
        way = f"he waits on one of {count} vertices, which they cannot all reach"
    else:
        way = f"he stays in {'tables' if rounds > 1 else 'a table'} of safe positions"
    time = f" for {rounds} round{'s' * (rounds > 1)}" if rounds else ""
    return (
        f"The robber evades {evasion['cops']} cop{'s' * (evasion['cops'] > 1)}{where}{time}: {way}."
    )


def _synthesize(result: Result) -> Iterator[str]:
    graphs = result.witness
    yield from _lines((f"graph6: {graph6.encode(graph)}" for graph in graphs), len(graphs))
    if len(graphs) == 1 and graphs[0].order > 1:
        yield f"Edges: {_some([*graphs[0].edges()], 60, _edge)}."
    if not graphs or "count" in result.details:
        yield f"A checked proof rules out every {'other ' * bool(graphs)}graph."


def _shown(label: Any) -> str:
    """Anything but a plain word is quoted, so that it cannot pass for a verdict."""
    return label if isinstance(label, str) and label.isalnum() else repr(label)


def _edge(ends: tuple[int, int]) -> str:
    return f"{ends[0]}-{ends[1]}"


def _some(
    items: Sequence[Any], most: int = _LONGEST_LIST, show: Callable[[Any], str] = _shown
) -> str:
    more = f", ... ({len(items):,} in all)" if len(items) > most else ""
    return ", ".join(map(show, items[:most])) + more


def _lines(lines: Iterator[str], count: int) -> Iterator[str]:
    yield from islice(lines, _MOST_LINES)
    if count > _MOST_LINES:
        yield f"... and {count - _MOST_LINES:,} more lines."
