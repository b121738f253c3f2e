"""α by the best programs at hand, with no certificate."""

import subprocess
import tempfile

import networkx as nx


def dimacs_complement(graph: nx.Graph) -> str:
    apart = nx.complement(nx.convert_node_labels_to_integers(graph, 1))
    edges = "".join(f"e {u} {v}\n" for u, v in apart.edges)
    return f"p edge {len(apart)} {apart.size()}\n{edges}"


def cliquer(dimacs: str) -> int:
    """The size of a largest clique. Debian's `cliquer` must be on the PATH."""
    with tempfile.NamedTemporaryFile("w") as file:
        file.write(dimacs)
        file.flush()
        printed = subprocess.check_output(["cliquer", "-q", "-q", "-u", file.name], text=True)
    return int(printed.removeprefix("size=").partition(",")[0])


def highs(graph: nx.Graph) -> int:
    """At most one vertex of each maximal clique, on one thread."""
    import highspy  # here, so that it does not count in the product's memory

    solver, order = highspy.Highs(), len(graph)
    for option, value in {"output_flag": False, "threads": 1, "mip_rel_gap": 0.0}.items():
        solver.setOptionValue(option, value)
    taken = dict(zip(graph, solver.addBinaries(order), strict=True))
    for clique in nx.find_cliques(graph):
        solver.addConstr(solver.qsum(taken[u] for u in clique) <= 1)
    solver.maximize(solver.qsum(taken.values()))
    return round(solver.getObjectiveValue())
