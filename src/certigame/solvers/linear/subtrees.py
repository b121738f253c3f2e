"""Dividing a running search at the top of its tree, so that no work is lost.

A half keeps the stage and the steps above it, since these stay valid in its smaller box.
"""

import pickle
from collections.abc import Iterator
from typing import Any

import cloudpickle

from certigame.solvers.linear.proof import Case, Citation
from certigame.solvers.linear.search import Search
from certigame.solvers.linear.stage import Stage

Supposition = tuple[int, int, int]  # x, 1, k for x <= k, and x, -1, k for -x <= k


def opposite(supposition: Supposition) -> Supposition:
    x, sign, most = supposition
    return x, -sign, -most - 1


def halves(search: Search) -> list[tuple[Supposition, Case, int]]:
    """Each child of the root with its number of open cases, the heavier first."""
    root, ceiling = search.proof.root, search.goal.ceiling
    _, x, most = root.steps[-1].split()
    sides = (first := (int(x), 1, int(most))), opposite(first)
    weights = (len(child.open_below(ceiling)) for child in root.children)
    return sorted(zip(sides, root.children, weights, strict=True), key=lambda half: -half[2])


def packed(search: Search, half: Case) -> bytes:
    """What `unpacked` needs to go on with this child of the root. The search is left as it is."""
    root = search.proof.root
    # In a list, since pickling a deep tree would overflow the stack.
    cases = [_fields(root, 1), *(_fields(case, len(case.children)) for case in half.below())]
    state = search.stage, search.costs, search.near, search.spent, cases
    content: bytes = cloudpickle.dumps(state)
    return content


def unpacked(search: Search, content: bytes) -> None:
    """Put a half in place of a search that has not begun."""
    stage, search.costs, search.near, search.spent, cases = pickle.loads(content)
    stage.goal.listen_as(search.goal)
    search.stage, search.goal, search.proof = stage, stage.goal, stage.proof
    stage.proof.root, half, *_ = _tree(cases)
    descend(stage, half)


def descend(stage: Stage, half: Case) -> None:
    """Make this child the root. Its own steps stay its own, as a restart may drop them."""
    flat = stage.box.reshape(-1)
    for places, values in stage.proof.root.changes + half.changes[:1]:
        flat[places] = values
    half.parent, half.changes = None, half.changes[1:]
    stage.proof.descend(half)


def _fields(case: Case, children: int) -> tuple[Any, ...]:
    reason = case.reason and tuple(case.reason)
    return case.bound, reason, case.changes, case.steps, case.load, children


def _tree(listed: list[tuple[Any, ...]]) -> Iterator[Case]:
    parents: list[Case | None] = [None]
    for bound, reason, changes, steps, load, children in listed:
        parent = parents.pop()
        case = Case(parent, bound, reason and Citation(*reason), changes, steps, load=load)
        if parent:
            parent.children += (case,)
        parents += [case] * children
        yield case
