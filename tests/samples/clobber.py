"""One small result for each kind of evidence, and the truth about any result."""

from certigame import clobber
from certigame.formats.graphs.networkx_graphs import to_networkx
from certigame.models.clobber.prices import by_prices
from certigame.models.clobber.rectangles import Prover
from certigame.models.goals import Bracket
from certigame.solvers.run import Run, finish
from tests.oracles import clobber as oracle
from tests.support import document, recheck


def proved(expression, windows=(), sweeps=(), symmetries=()):
    """A proof of a kind that the search keeps for graphs too large for the oracle."""
    certificate = document(clobber.strong(expression))
    proof = {"windows": list(windows), "sweeps": list(sweeps), "symmetries": list(symmetries)}
    return recheck({**certificate, "evidence": {"proof": proof}})


def bounded(expression, proof):
    """Likewise for `worst`."""
    certificate = document(clobber.worst(expression))
    return recheck({**certificate, "evidence": {**certificate["evidence"], "proof": proof}})


def priced_path():
    """The search keeps prices for larger graphs."""
    result = clobber.value("P7", stones="WWWBWWW")
    left = Bracket(result.witness, (1, None), (7, []))
    finish(by_prices(Run(), left))
    bounds = [{"component": 0, "at_least": left.lower, "reason": left.below}]
    certificate = document(result)
    return recheck({**certificate, "evidence": {**certificate["evidence"], "bounds": bounds}})


def drawn(expression):
    """The search keeps diagrams for larger graphs."""
    result = clobber.strong(expression)
    graph = result.instance
    diagram = finish(Prover(Run(), graph.rows).prove(0, solve=None))
    proof = {"windows": [], "sweeps": [], "symmetries": [_rotation(graph.order)]}
    return recheck({**document(result), "evidence": {"proof": {**proof, "diagrams": [diagram]}}})


def _rotation(order):
    return [*range(1, order), 0]


SAMPLES = {
    "strong-one-window": lambda: proved(
        "K4", windows=[{"loose": [0, 1, 2, 3], "blocks": [], "ports": [0, 1, 2, 3]}]
    ),
    "strong-every-case": lambda: clobber.strong("K4"),
    "strong-listed-sets": lambda: proved(
        "K4",
        windows=[{"loose": [0, 1, 2, 3], "blocks": [], "ports": [0], "sets": [*range(1, 16, 2)]}],
        symmetries=[_rotation(4)],
    ),
    "strong-stages": lambda: clobber.strong("K4", method="sat"),
    "strong-diagram": lambda: drawn("K4"),
    "strong-nested-windows": lambda: proved(
        "K7",
        windows=[
            {"loose": [3, 4, 5, 6], "blocks": [], "ports": [3, 4], "rim": [3, 4]},
            {"loose": [0, 1, 2], "blocks": [0], "ports": [0]},
        ],
        symmetries=[_rotation(7)],
    ),
    "strong-sweep": lambda: proved(
        "K4", sweeps=[{"order": [0, 1, 2, 3], "crossings": 3}], symmetries=[_rotation(4)]
    ),
    "strong-vacuous": lambda: clobber.strong("E2"),
    "strong-separator": lambda: clobber.strong("C7"),
    "strong-search": lambda: clobber.strong("K2xK3"),
    "strong-refutation": lambda: clobber.strong("W5", method="sat"),
    "reducible-moves": lambda: clobber.reducible("C5", stones="BWWWW", on=4, colour="black"),
    "reducible-invariant": lambda: clobber.reducible("C8", stones="BWBWBWWW"),
    "reducible-refutation": lambda: clobber.reducible("P5", stones="BBWWW", method="sat"),
    "reducible-cut-vertex": lambda: clobber.reducible("P7", stones="WWWBWWW", to=2),
    "value-search": lambda: clobber.value("star(5)", stones="BWWWWB"),
    "value-counts": lambda: clobber.value("K2,5", stones="BWWWWWW", method="linear"),
    "value-prices": priced_path,
    "worst-every-case": lambda: clobber.worst("P5"),
    "worst-components": lambda: clobber.worst("K3+P2"),
    "worst-one-move": lambda: clobber.worst("star(4)"),
    "worst-stages": lambda: clobber.worst("C7"),
    "worst-sweep": lambda: bounded(
        "C5",
        {"sweep": {"order": [*range(5)], "later": [[1, 4], [2], [3], [4], []], "crossings": 2}},
    ),
    "worst-strong": lambda: bounded(
        "K4", {"strong": document(SAMPLES["strong-one-window"]())["evidence"]["proof"]}
    ),
    "value-components": lambda: clobber.value("K3+P2+P3", stones="BBWWWWBW"),
}


def truth(result):
    graph, parameters = to_networkx(result.instance), dict(result.parameters)
    if parameters.get("on") is not None:
        parameters["on"] = result.instance.labels[parameters["on"]]
    return getattr(oracle, result.question.removeprefix("clobber."))(graph, **parameters)
