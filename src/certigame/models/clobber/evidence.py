"""The shapes of the evidence, which docs/games/clobber.md describes."""

from typing import Any, NotRequired, TypedDict

Step = tuple[int, int]  # the vertex that a stone leaves, and the one that it clobbers


class Refutation(TypedDict):
    cuts: list[list[int]]
    lrat: dict[str, Any]


class Reason(TypedDict, total=False):
    invariant: dict[str, None]
    cut_vertex: list[int]
    separator: list[int]
    search: dict[str, None]
    refutation: Refutation
    counts: dict[str, Any]
    prices: dict[str, Any]


class Bound(TypedDict):
    component: int
    at_least: int
    reason: Reason


class Play(TypedDict):
    moves: list[Step]
    bounds: list[Bound]


class Counterexample(TypedDict):
    stones: str
    on: int
    colour: str
    bounds: list[Bound]


class WindowProof(TypedDict):
    loose: list[int]
    blocks: list[int]
    ports: list[int]
    rim: NotRequired[list[int]]
    sets: NotRequired[list[int]]


class SweepProof(TypedDict):
    order: list[int]
    crossings: int


class StageProof(TypedDict):
    order: list[int]
    core: int
    symmetries: list[list[int]]
    stages: list[list[int]]


class DiagramProof(TypedDict):
    order: list[int]
    layers: list[list[int]]


class RootProofs(TypedDict):
    windows: list[WindowProof]
    sweeps: list[SweepProof]
    symmetries: list[list[int]]
    staged: NotRequired[list[StageProof]]
    diagrams: NotRequired[list[DiagramProof]]


class Strong(TypedDict, total=False):
    counterexample: Counterexample
    search: dict[str, None]
    proof: RootProofs


class CountingSweep(TypedDict):
    order: list[int]
    later: list[list[int]]
    crossings: int


class WorstProof(TypedDict, total=False):
    search: dict[str, None]
    stages: StageProof
    sweep: CountingSweep
    strong: RootProofs


class Worst(TypedDict):
    stones: str
    play: Play
    at_most: int
    proof: WorstProof | None
