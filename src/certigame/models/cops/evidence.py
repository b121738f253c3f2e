"""The strategies of both sides, as certificates hold them. docs/games/cops.md describes each."""

from typing import NotRequired, TypedDict

from certigame.models.cops.rank import Folding


class Image(TypedDict):
    position: list[int]  # the cops, and the robber
    under: list[int]  # the symmetries that take it, one after another, to an earlier position


class Pursuit(TypedDict):
    start: list[int]
    moves: list[list[int] | Image]  # a list has the cops, the robber, and the cops after their move
    symmetries: NotRequired[list[list[int]]]


class Watch(TypedDict, total=False):
    """A guard has one of these."""

    post: int
    path: list[int]
    shadows: list[int]


class Product(TypedDict):
    trees: list[list[int]]
    vertices: list[int]


class Rest(TypedDict, total=False):
    """What the guards leave has one of these."""

    elimination: list[int]
    rotation: list[list[int]]
    product: Product


class Cordon(TypedDict):
    cops: int
    guards: list[Watch]
    rest: Rest


class Hideouts(TypedDict):
    vertices: list[int]
    rounds: int


class Evasion(TypedDict):
    cops: int
    haven: NotRequired[list[int]]
    table: NotRequired[str]
    # These two keep him free for some rounds only.
    rounds: NotRequired[list[str]]
    hideouts: NotRequired[Hideouts]


class Strategies(TypedDict):
    pursuit: Pursuit | None
    evasion: Evasion | None
    cordon: NotRequired[Cordon]  # in place of a pursuit


class Teams(TypedDict):
    pursuit: Pursuit
    evasions: list[Evasion | None]  # against one cop, two cops, and so on


class Parts(TypedDict):
    ranking: Folding | None  # without one, the whole graph is the only part
    parts: list[Strategies]
