"""Cops and Robber in play."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from math import inf

from certigame.answers import UNKNOWN
from certigame.instances.edge_lists import from_edges
from certigame.instances.graph import Graph
from certigame.models.board import Board, Move
from certigame.models.cops import questions, strategies
from certigame.models.cops.plans import ByParts, ByRanking, ByTeam, ByValues, Plan, components
from certigame.models.cops.turns import OneByOne, Position
from certigame.models.game.arena import Aim
from certigame.rules.cops import UNPLACED, CopsAndRobber
from certigame.rules.cops_moves import Moves
from certigame.rules.cops_values import Values
from certigame.verify import Result


def board(result: Result) -> Board | None:
    """From a ranking, `rank` plays a Catching strategy and `capture-time` a Lower Way one."""
    graph, witness = result.instance, result.witness
    if not witness:
        return None
    if result.question == "cops.synthesize":
        return board(questions.capture_time(witness[0]))
    lazy = bool(result.parameters.get("lazy"))
    if result.question == "cops.number":
        pieces, evidence = witness
        parts = components(graph, pieces, evidence)
        upper = sum(part.upper for part in parts)
        asked = None if result.answer is UNKNOWN else result.parameters["cops"]
        count = min(asked or upper, graph.order)
        by_parts = ByParts(graph, parts, evidence, count)
        pursues = count >= upper and not any(part.cordon for part in parts)
        return CopsBoard(graph, by_parts, pursues, count < upper, lazy=lazy)
    if isinstance(witness, Mapping):
        pursuit, evasion = witness["pursuit"], witness.get("evasion")
        count = min(result.parameters.get("cops") or len(pursuit["start"]), graph.order)
        if witness.get("evasions", ())[count - 1 :]:
            evasion = witness["evasions"][count - 1]
        by_team = ByTeam(graph, count, pursuit, evasion)
        return CopsBoard(graph, by_team, bool(pursuit), result.answer is not UNKNOWN, lazy=lazy)
    start = Position()
    plan: Plan
    if isinstance(witness, Values):
        plan, time = ByValues(graph, witness), witness.capture_time
        if position := result.parameters.get("position"):
            cop, robber = position
            start, time = Position((cop,), robber), witness.cop_to_move[cop][robber]
    else:
        rule = strategies.catching if result.question == "cops.rank" else strategies.lower_way
        plan, time = ByRanking(graph, witness, rule), witness.capture_time()
    return CopsBoard(graph, plan, time < inf, True, start)


class CopsBoard(Board):
    rules: OneByOne

    def __init__(
        self,
        graph: Graph,
        plan: Plan,
        pursues: bool,
        evades: bool,
        start: Position | None = None,
        lazy: bool = False,
    ) -> None:
        self._plan, self._count = plan, len(plan.start)
        rules = CopsAndRobber(Moves(graph.neighbours, lazy), self._count)
        super().__init__(OneByOne(rules), graph, start)
        police, robber = self.sides
        self.certified = [police] * pursues + [robber] * evades
        self.anywhere = isinstance(plan, ByValues)
        self.goals = {robber: Aim(0, strictly=True)} if evades and not pursues else {}
        if pursues and (graph.directed or graph.order in self._distances([0])):
            self.goals = {police: Aim(0, strictly=True)}  # elsewhere they can always start again
        if not isinstance(plan, ByRanking):
            self.cost = 40 + max(map(len, graph.neighbours))
        self.counted = "cop move" if self._count == 1 else "round"
        self._names = [str(label) for label in graph.labels]
        if len(set(self._names)) < graph.order:
            self._names = [repr(label) for label in graph.labels]

    def move(self, position: Position, after: Position) -> Move:
        to = after.robber if position.fleeing else after.posts[len(position.moved)]
        return Move(self._names[to], after, (to,))

    def planned(self, position: Position) -> Move | None:
        cops, robber, moved, fleeing = position
        options = self.rules.options(position)
        if fleeing:
            to = self._plan.flee(cops, options, None if robber == UNPLACED else robber)
        else:
            team = self._plan.chase(cops, robber) if cops else self._plan.start
            to = team[len(moved)] if team else None
        return self._step(position, to) if to is not None and to in options else None

    def guess(self, position: Position) -> Move:
        """The robber keeps his distance, and the cops close in."""
        options = self.rules.options(position)
        if position.fleeing:
            return self._step(
                position, max(options, key=self._distances(position.cops).__getitem__)
            )
        distances = self._distances([position.robber], self._predecessors)
        return self._step(position, min(options, key=distances.__getitem__))

    def lost(self, position: Position) -> bool:
        """A table of values has a best move even where the robber is sure to be caught."""
        if not (position.fleeing and self.anywhere and self.turn(position) in self.goals):
            return super().lost(position)
        to = self.advice(position).after.robber
        return self._plan.chase(position.cops, to) is not None

    def counts(self, position: Position) -> bool:
        return bool(position.cops) and not (position.fleeing or position.moved)

    def marks(self, position: Position) -> Mapping[int, str]:
        marks = dict.fromkeys(position.posts, "cop")
        if self._count > 1:
            for v in marks:
                numbers = [str(turn) for turn, cop in enumerate(position.posts, 1) if cop == v]
                marks[v] = f"cop {','.join(numbers)}"
        if position.robber != UNPLACED:
            marks[position.robber] = "caught" if position.robber in marks else "robber"
        return marks

    def status(self, position: Position) -> str:
        cops, robber, moved, fleeing = position
        if self.turn(position) is None:
            return f"The robber is caught on {self._names[robber]}."
        cop = "The cop" if self._count == 1 else f"Cop {len(moved) + 1} of {self._count}"
        if robber == UNPLACED:
            return f"{'The robber' if fleeing else cop} chooses a vertex to start on."
        mover = "The robber is to move" if fleeing else f"{cop} is to move on the robber"
        return f"{mover}. {self._plan.outlook(cops, robber, fleeing)}".strip()

    def _step(self, position: Position, to: int) -> Move:
        return self.move(position, self.rules.after(position, to))

    @cached_property
    def _predecessors(self) -> Sequence[Sequence[int]]:
        arcs = ((v, u) for u, v in self.graph.edges())
        return from_edges(self.graph.order, arcs, self.graph.directed).neighbours

    def _distances(self, sources: Sequence[int], arcs: Sequence[Sequence[int]] = ()) -> list[int]:
        distances = [self.graph.order] * self.graph.order
        queue = list(sources)
        for v in queue:
            distances[v] = 0
        for v in queue:
            for u in (arcs or self.graph.neighbours)[v]:
                if distances[u] > distances[v] + 1:
                    distances[u] = distances[v] + 1
                    queue.append(u)
        return distances
