"""Solitaire Clobber's evidence in words."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from certigame.models.clobber.stones import pieces, rare_stones
from certigame.verify import Result

_LISTED = 40
_LONGEST_STONES = 400
_ONE = {
    "staged": "proof by stages",
    "diagrams": "diagram",
    "windows": "window",
    "sweeps": "sweep",
    "symmetries": "symmetry",
}
_MANY = {"staged": "proofs by stages"}

_REASONS = {
    "invariant": "the graph is bipartite, and no move changes its count of stones mod 3",
    "cut vertex": "only one side of the cut vertex {} can be entered, and others have one colour",
    "separator": "a lone stone would have to walk a Hamiltonian path, and removing {} shows that "
    "none fits",
    "search": "the verifier tried every play",
    "prices": "at the listed prices of moves, no vertex can choose its own moves more cheaply",
    "counts": "the verifier checked sums of inequalities that count the moves of each colour",
    "refutation": "the verifier checked a SAT solver's proof that no such play exists",
}
_PROOFS = {
    None: "some edge joins the two colours",
    "search": _REASONS["search"],
    "stages": "the verifier followed the listed moves from all of them at once",
    "sweep": "the verifier swept the graph, a vertex at a time",
    "strong": "each reduces to one stone on a vertex that is named beforehand",
}


def explain(result: Result) -> list[str]:
    words = {"clobber.strong": _strong, "clobber.worst": _worst}
    return list(words.get(result.question, _configuration)(result))


def _worst(result: Result) -> Iterator[str]:
    details = result.details
    yield _stones(details["stones"])
    yield from _configuration(result)
    most = details.get("upper", result.answer)
    if details["proof"] or most < result.instance.order:
        why = _PROOFS[details["proof"]]
        yield f"No colouring with both colours leaves more than {most}: {why}."


def _stones(stones: str) -> str:
    cut = " ... (--json has it all)" if len(stones) > _LONGEST_STONES else ""
    return f"Stones: {stones[:_LONGEST_STONES]}{cut}"


def _strong(result: Result) -> Iterator[str]:
    details = result.details
    if "stones" in details:
        yield _stones(details["stones"])
        yield from _why(result)
    elif "open" in details:
        yield f"Open vertices: {_some([*map(_name, details['open'])])}"
    elif result.instance.order <= 2:
        yield "Nothing is asked of it: all vertices but one never have both colours."
    else:
        counts = [
            f"{n} {_ONE[key] if n == 1 else _MANY.get(key, key)}" for key, n in details.items() if n
        ]
        how = f" by {' and '.join(counts)}" if counts else f": {_REASONS['search']}"
        yield f"Every colouring, vertex and colour is covered{how}."
        yield "For the moves of any case, give this certificate to --using of clobber reducible."


def _configuration(result: Result) -> Iterator[str]:
    details = result.details
    if result.answer is not False:
        yield f"Moves: {_some([f'{_name(u)}>{_name(w)}' for u, w in details['moves']]) or 'none'}"
        yield f"Left: {_some([f'{colour} on {_name(v)}' for v, colour in details['left']])}"
    if result.answer is not True:
        yield from _why(result)


def _why(result: Result) -> Iterator[str]:
    bounds: Sequence[Mapping[str, Any]] = result.details["bounds"]
    parts = pieces(result.witness)
    if len(parts) > 1:
        yield f"Each of the {len(parts)} components keeps a stone."
    if stuck := sum(p.occupied.bit_count() for p in parts if not rare_stones(p)):
        yield f"Stones whose component has only one colour never move: {stuck} here."
    for bound in bounds[:5]:
        where = f" in the component of {_name(bound['component'])}" if len(parts) > 1 else ""
        aimed = parts[0].on is not None or parts[0].colour is not None
        what = "No play ends so" if aimed else f"At least {bound['at_least']} stones stay{where}"
        vertices = _some([*map(_name, bound["vertices"])])
        yield f"{what}: {_REASONS[bound['reason']].format(vertices)}."
    if bounds[5:]:
        yield f"The bounds for {len(bounds) - 5} more components are in --json."


def _name(label: Any) -> str:
    """A label that is no plain word or number is quoted, so that it reads as data."""
    return str(label) if re.fullmatch(r"\w+", str(label)) else repr(label)


def _some(items: Sequence[str]) -> str:
    more = f", and {len(items) - _LISTED} more (--json has them all)" if items[_LISTED:] else ""
    return ", ".join(items[:_LISTED]) + more
