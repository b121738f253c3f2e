"""The cop number, bounded from both sides on the whole graph or on each part of its core."""

from certigame.instances.graph import Graph
from certigame.rules.cops_moves import Moves
from certigame.strict import Node
from certigame.verify.claim import Claim, Verdict


def check(claim: Claim) -> Verdict:
    cops, pace = claim.parameters.fields("cops", optional=("lazy",))
    proofs, folding = claim.evidence.fields("parts", optional=("ranking",))
    graph = Graph.from_json(claim.instance, directed=None if folding.absent else False, loops=False)
    lazy = not pace.absent and pace.boolean()
    pieces = [list(range(graph.order))] if folding.absent else _core(claim, graph, folding)
    start = [piece[0] for piece in pieces if len(piece) == 1]
    lower, parts = len(start), [piece for piece in pieces if len(piece) > 1]
    for part, proof in zip(parts, proofs.items(len(parts)), strict=True):
        place = {v: i for i, v in enumerate(part)}
        moves = Moves([[place[u] for u in graph.neighbours[v] if u in place] for v in part], lazy)
        pursuit, evasion, cordon = proof.fields(optional=("pursuit", "evasion", "cordon"))
        if not cordon.absent:
            from certigame.verify.cops.cordon import check_cordon

            if lazy or folding.absent or not pursuit.absent:
                cordon.fail("a cordon needs a ranking, no pursuit, and cops who are not lazy")
            start += part[:1] * check_cordon(claim, moves, cordon)
        elif not pursuit.absent:
            from certigame.verify.cops.pursuit import check_pursuit

            start += [part[v] for v in check_pursuit(claim, moves, pursuit)[0]]
        else:
            start += part
        lower += 1 + (0 if evasion.absent and folding.absent else _evaded(claim, moves, evasion))

    upper, core, cop = len(start), sum(map(len, pieces)), "lazy cop" if lazy else "cop"
    details = {"start": graph.named(start), "components": len(pieces), "core_order": core}
    size = "1 vertex" if graph.order == 1 else f"{graph.order} vertices"
    found, where = (pieces, claim.evidence.value), f"this {'di' * graph.directed}graph on {size}"
    if cops.absent or lower <= cops.integer(1) < upper:
        return Verdict.between(lower, upper, f"The {cop} number of {where}", graph, details, found)
    answer, who = upper <= cops.value, f"One {cop}" if cops.value == 1 else f"{cops.value} {cop}s"
    statement = f"{who} {'can' if answer else 'cannot'} force a capture on {where}."
    return Verdict(answer, statement, graph, {"lower": lower, "upper": upper, **details}, found)


def _core(claim: Claim, graph: Graph, folding: Node) -> list[list[int]]:
    """The components that are left when the evidence has removed corners, one by one."""
    order, (stages, targets) = graph.order, folding.fields("stage", "onto")
    stage, onto = stages.integers(0, length=order), targets.indices(order, length=order)
    near, left = [{v, *others} for v, others in enumerate(graph.neighbours)], set(range(order))
    for v in sorted(filter(stage.__getitem__, left), key=stage.__getitem__):
        claim.rely_on("theorem: removing a corner keeps the cop number")
        left.remove(v)
        if onto[v] not in (rest := near[v] & left) or not rest <= near[onto[v]]:
            folding.fail(f"vertex {onto[v]} does not corner vertex {v} when it leaves")
    components = []
    for first in filter(left.__contains__, range(order)):
        component = [first]
        for v in component:
            component += (near[v] & left) - {first}
            left.difference_update(near[v])
        components.append(sorted(component))
    if len(components) > 1:
        claim.rely_on("theorem: cop numbers add over components")
    return components


def _evaded(claim: Claim, moves: Moves, evasion: Node) -> int:
    """How many cops the robber evades. With no evidence, the whole part is a haven against one."""
    if not evasion.absent and "table" in evasion.entries():
        from certigame.verify.cops.table import check_round, read_table

        cops, packed = evasion.fields("cops", "table")
        table = read_table(len(moves.steps), cops.integer(1), packed)
        check_round(moves, cops.value, table, table)
        return cops.integer()
    claim.rely_on("lemma: the robber lasts in a haven")
    if not evasion.absent:
        from certigame.verify.cops.haven import check_haven

        return check_haven(moves, evasion)
    near = [set(steps) for steps in moves.steps]
    if any(own <= near[w] for v, own in enumerate(near) for w in own - {v}):
        evasion.fail("a vertex of this part is a corner")
    return 1
