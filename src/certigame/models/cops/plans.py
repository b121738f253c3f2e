"""How each kind of verified evidence is played. Vertices are indices."""

from collections.abc import Callable, Sequence
from functools import cached_property
from math import inf
from typing import Protocol

from certigame.instances.graph import Graph
from certigame.models.cops import strategies
from certigame.models.cops.arena import Arena
from certigame.models.cops.evidence import Evasion, Parts, Pursuit, Strategies
from certigame.models.cops.following import Evader, Pursuer
from certigame.rules.cops_moves import Cops
from certigame.rules.cops_projections import Projections
from certigame.rules.cops_ranks import Ranking
from certigame.rules.cops_values import Values


class Plan(Protocol):
    @property
    def start(self) -> Cops: ...

    def chase(self, cops: Cops, robber: int) -> Cops | None:
        """The cops' move, or None if the evidence has none."""

    def flee(self, cops: Cops, options: Sequence[int], robber: int | None) -> int | None:
        """One of the robber's options, or None if the evidence has none."""

    def outlook(self, cops: Cops, robber: int, fleeing: bool) -> str:
        """What the evidence says of a position, in a sentence or none."""


class ByValues:
    def __init__(self, graph: Graph, values: Values) -> None:
        self._graph, self._values = graph, values
        self.start = (min(range(graph.order), key=values.from_start),)

    def chase(self, cops: Cops, robber: int) -> Cops | None:
        options = [*cops, *self._graph.neighbours[cops[0]]]
        value, to = min((self._values.robber_to_move[to][robber], to) for to in options)
        return (to,) if value < inf else None

    def flee(self, cops: Cops, options: Sequence[int], robber: int | None) -> int:
        return max(options, key=self._values.cop_to_move[cops[0]].__getitem__)

    def outlook(self, cops: Cops, robber: int, fleeing: bool) -> str:
        table = self._values.robber_to_move if fleeing else self._values.cop_to_move
        if (value := table[cops[0]][robber]) == inf:
            return "With best play he is never caught."
        return f"With best play the cop needs {value} more move{'s' * (value != 1)}."


class ByRanking:
    def __init__(
        self, graph: Graph, ranking: Ranking, rule: Callable[[Projections, int, int], int]
    ) -> None:
        self._paper, self._rule = Projections(graph, ranking), rule
        self.start = (ranking.level.index(ranking.top),)

    def chase(self, cops: Cops, robber: int) -> Cops | None:
        return (self._rule(self._paper, cops[0], robber),) if self._paper.ranking.finite else None

    def flee(self, cops: Cops, options: Sequence[int], robber: int | None) -> int:
        return strategies.higher_way(self._paper, cops[0], robber)

    def outlook(self, cops: Cops, robber: int, fleeing: bool) -> str:
        ranking = self._paper.ranking
        k = next(self._paper.cornered_at(cops[0], robber), None) if fleeing else None
        if k is not None and ranking.rank(k) < inf:
            return f"He is {k}-cornered."
        return f"He is on a vertex of rank {ranking.rank(ranking.level[robber])}.".replace(
            "inf", "infinity"
        )


class ByTeam:
    """The strategies for a team's capture time. Spare cops stand still."""

    def __init__(self, graph: Graph, count: int, pursuit: Pursuit | None, evasion: Evasion | None):
        self._graph, self._pursuer = graph, pursuit and Pursuer(pursuit)
        self._evader = Evader(Arena(graph, range(graph.order), False), evasion)
        posts = pursuit["start"] if pursuit else [0]
        self._needed, self.start = len(posts), tuple(posts + posts[:1] * (count - len(posts)))

    def chase(self, cops: Cops, robber: int) -> Cops | None:
        if (capture := _capture(self._graph, cops, robber)) or not self._pursuer:
            return capture
        after = self._pursuer.move(cops[: self._needed], robber)
        return after and (*after, *cops[self._needed :])

    def flee(self, cops: Cops, options: Sequence[int], robber: int | None) -> int | None:
        to = self._evader.move(cops, options)
        return next((v for v in options if v not in cops), None) if to is None else to

    def outlook(self, cops: Cops, robber: int, fleeing: bool) -> str:
        return ""


def _capture(graph: Graph, cops: Cops, robber: int) -> Cops | None:
    for turn, cop in enumerate(cops):
        if cop == robber or robber in graph.neighbours[cop]:
            return (*cops[:turn], robber, *cops[turn + 1 :])
    return None


class Component:
    """One part of a verified cop number, with its strategies under the graph's own indices."""

    def __init__(self, graph: Graph, vertices: list[int], proof: Strategies, least: int) -> None:
        self._graph, self.vertices = graph, vertices
        self._place = {v: i for i, v in enumerate(vertices)}
        self.evasion, self.pursuit = proof.get("evasion"), proof.get("pursuit")
        self.start = [vertices[cop] for cop in self.pursuit["start"]] if self.pursuit else vertices
        self.cordon = proof.get("cordon")  # it gives a number of cops, and no moves
        if self.cordon:
            self.start = vertices[:1] * self.cordon["cops"]
        self.lower = self.evasion["cops"] + 1 if self.evasion else least
        self.upper = len(self.start)

    def chase(self, team: Sequence[int], robber: int) -> list[int] | None:
        if not (self._pursuer and self._place.keys() >= set(team)):
            return None
        after = self._pursuer.move([self._place[cop] for cop in team], self._place[robber])
        return None if after is None else [self.vertices[cop] for cop in after]

    def flee(self, cops: Sequence[int], options: Sequence[int]) -> int | None:
        """An option in this part on which he is safe for good."""
        team, inside = ([self._place[v] for v in vs if v in self._place] for vs in (cops, options))
        to = self._evader.move(team, inside) if len(team) < self.lower else None
        return None if to is None else self.vertices[to]

    @cached_property
    def _pursuer(self) -> Pursuer | None:
        return self.pursuit and Pursuer(self.pursuit)

    @cached_property
    def _evader(self) -> Evader:
        return Evader(Arena(self._graph, self.vertices, False), self.evasion)


def components(graph: Graph, pieces: list[list[int]], evidence: Parts) -> list[Component]:
    """From the witness of a cop number. Single vertices come first, as in the cops' start."""
    none, least = Strategies(pursuit=None, evasion=None), 2 if evidence.get("ranking") else 1
    singles = [Component(graph, piece, none, 1) for piece in pieces if len(piece) == 1]
    larger = zip((piece for piece in pieces if len(piece) > 1), evidence["parts"], strict=True)
    return singles + [Component(graph, piece, proof, least) for piece, proof in larger]


class ByParts:
    """Both sides play on the core, against the other side's shadows there."""

    def __init__(self, graph: Graph, parts: list[Component], evidence: Parts, count: int):
        self._graph, self._parts, self._folding = graph, parts, evidence.get("ranking")
        self._part_of = {v: index for index, part in enumerate(parts) for v in part.vertices}
        posts = [v for part in self._parts for v in part.start]
        self.start = tuple(posts[:count] + posts[:1] * (count - len(posts)))

    def chase(self, cops: Cops, robber: int) -> Cops | None:
        shadows = self._shadows(robber)
        # A cop who has caught one shadow can catch an earlier one after each of his moves.
        for shadow in shadows:
            if capture := _capture(self._graph, cops, shadow):
                return capture
        index = self._part_of[shadows[-1]]
        part, first = self._parts[index], sum(part.upper for part in self._parts[:index])
        after = part.chase(cops[first : first + part.upper], shadows[-1])
        return None if after is None else (*cops[:first], *after, *cops[first + part.upper :])

    def flee(self, cops: Cops, options: Sequence[int], robber: int | None) -> int | None:
        shadows = [self._shadows(cop)[-1] for cop in cops]
        for index in sorted({self._part_of[v] for v in options if v in self._part_of}):
            if (to := self._parts[index].flee(shadows, options)) is not None:
                return to
        return None

    def outlook(self, cops: Cops, robber: int, fleeing: bool) -> str:
        return ""

    def _shadows(self, v: int) -> list[int]:
        shadows = [v]
        while self._folding and self._folding["stage"][shadows[-1]]:
            shadows.append(self._folding["onto"][shadows[-1]])
        return shadows
