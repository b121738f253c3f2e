"""A root is proved if each colouring that is mixed on the rest reduces to either stone on it."""

from certigame.answers import UNKNOWN
from certigame.instances.graph import Graph
from certigame.strict import Node
from certigame.verify.claim import Claim, Verdict
from certigame.verify.clobber.automorphisms import automorphism


def check_evidence(claim: Claim, evidence: Node) -> Verdict:
    graph = Graph.from_json(claim.instance, directed=False, loops=False)
    roots = proved_roots(claim, graph, evidence)
    details = {
        name: len(node.value) for name, node in evidence.entries().items() if not node.absent
    }
    if unproved := sorted(set(range(graph.order)) - roots):
        statement = (
            f"Strong 1-reducibility is proved for {len(roots)} of the {graph.order} vertices "
            "on which the last stone may be asked for, and is open for the others."
        )
        return Verdict(UNKNOWN, statement, graph, {**details, "open": graph.named(unproved)})
    statement = f"This graph on {graph.order} vertices is strongly 1-reducible."
    return Verdict(True, statement, graph, details, claim.evidence.value)


def proved_roots(claim: Claim, graph: Graph, evidence: Node) -> set[int]:
    windows, sweeps, symmetries, staged, diagrams = evidence.fields(
        "windows", "sweeps", "symmetries", optional=("staged", "diagrams")
    )
    images = [automorphism(claim, graph, node) for node in symmetries.items()]
    roots = {*range(graph.order)} if graph.order < 3 else set()  # one other stone is never mixed
    if windows.items():
        from certigame.verify.clobber.windows import check_windows

        claim.rely_on("theorem: window lemma")
        roots |= check_windows(graph, windows)
    for sweep in sweeps.items():
        from certigame.verify.clobber.sweep import check_sweep

        claim.rely_on("theorem: sweep lemma")
        roots.add(check_sweep(graph, sweep))
    for proof in [] if staged.absent else staged.items():
        from certigame.verify.clobber.stages import check_stages

        roots.add(check_stages(claim, graph, proof, None))
    for diagram in [] if diagrams.absent else diagrams.items():
        from certigame.verify.clobber.diagram import check_diagram

        claim.rely_on("theorem: diagram lemma")
        roots.add(check_diagram(graph, diagram))
    fresh = roots
    while fresh := {image[v] for image in images for v in fresh} - roots:
        roots = roots | fresh
    return roots
