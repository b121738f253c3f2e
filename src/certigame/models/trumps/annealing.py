"""Simulated annealing for a ranked deck within limits. It finds decks, and proves nothing."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from math import log
from operator import or_
from random import Random

from certigame.instances.deck_limits import Limits
from certigame.instances.kernel.masks import transpose
from certigame.rules.trumps import OPTIMAL, choices, duels
from certigame.solvers.run import Work

Columns = list[list[int]]

_COOLING_STEPS = 20_000
_PAUSE_EVERY = 500
_HOT, _COLD = 0.45, 0.08
_SWAPS_A_CELL, _MOST_WORK = 20, 2_000_000
_STRUCTURE_WEIGHT = 3
_RELATION_WEIGHT = 1.5
_TO_BROKEN_WISHES = 0.6  # the share of steps that move a card of a wish that does not hold


def turan_columns(cards: int, categories: int) -> Columns:
    """Each category is led by its own share of the cards, which dominate no others."""
    return [
        _ranks(sorted(range(cards), key=lambda card: card % categories != category))
        for category in range(categories)
    ]


def anneal(limits: Limits, rng: Random, steps: int, start: Columns | None) -> Work[Columns | None]:
    wishes_a_swap = 4 * len(limits.arcs + limits.non_arcs) / limits.cards
    seconds = 4e-6 + 2e-7 * (limits.cards * limits.bounds_strength + 2 * wishes_a_swap)
    starts = [*([start] if start else []), *_starts(limits, rng)]
    state = min((_State(limits, columns) for columns in starts), key=_State.energy)
    energy, count, random = state.energy(), limits.cards, rng.random
    for step in range(steps):
        if not energy:
            break
        if not (step + 1) % _PAUSE_EVERY:
            yield _PAUSE_EVERY * seconds
        heat = _HOT + (_COLD - _HOT) * (step % _COOLING_STEPS) / _COOLING_STEPS
        if state.broken and random() < _TO_BROKEN_WISHES:
            card = state.wishes[rng.choice([*state.broken])][random() < 0.5]
        else:
            card = int(random() * count)
        category = state.chosen[card] if random() < 0.6 else int(random() * limits.categories)
        first = state.place[category][card]
        second = int(random() * count) if random() < 0.5 else first + int(random() * 7) - 3
        if first != second and 0 <= second < count:
            state.swap(category, first, second)
            if (changed := state.energy()) <= energy - heat * log(1 - random()):
                energy = changed
            else:
                state.swap(category, first, second)
    return None if energy else [_ranks(order) for order in state.order]


def shuffled(limits: Limits, columns: Columns, rng: Random) -> Columns:
    """A random walk among the decks within the limits, away from the search's pattern."""
    count, related = limits.cards, limits.arcs + limits.non_arcs
    free = sorted(set(range(count)).difference(*related))
    swapped = dict(zip(free, rng.sample(free, len(free)), strict=True))
    state = _State(limits, [[c[swapped.get(x, x)] for x in range(count)] for c in columns])
    steps = min(_SWAPS_A_CELL * count * limits.categories, _MOST_WORK // (count + len(related)))
    for _ in range(steps):
        category, first = rng.randrange(limits.categories), rng.randrange(count)
        if first != (second := rng.randrange(count)):
            state.swap(category, first, second)
            if state.energy():
                state.swap(category, first, second)
    return [_ranks(order) for order in state.order]


def arcs_and_nets(columns: Columns) -> tuple[int, list[int]]:
    """Of the dominance graph. A card's net is its indegree less its outdegree."""
    rows = [above for above, _ in duels(columns, choices(columns, OPTIMAL))]
    nets = [
        into.bit_count() - out.bit_count() for into, out in zip(transpose(rows), rows, strict=True)
    ]
    return sum(map(int.bit_count, rows)), nets


def _ranks(order: Sequence[int]) -> list[int]:
    ranks = [0] * len(order)
    for place, card in enumerate(order):
        ranks[card] = len(order) - place
    return ranks


def _starts(limits: Limits, rng: Random) -> Iterator[Columns]:
    """Turán decks on top of a chain, and decks whose categories agree less and less."""
    count, cards = limits.cards, range(limits.cards)
    for top in (count, 1, min(count, limits.categories), count // 2):
        yield [
            [rank + count - top for rank in column] + list(range(count - top, 0, -1))
            for column in turan_columns(top, limits.categories)
        ]
    for noise in (0.1, 0.3, 0.6, 1, 2, 10):
        yield [
            _ranks(sorted(cards, key=lambda card: card + noise * limits.cards * rng.random()))
            for _ in range(limits.categories)
        ]


class _State:
    """A deck with its dominance graph, which a swap updates in place."""

    def __init__(self, limits: Limits, columns: Columns) -> None:
        self.limits = limits
        count = limits.cards
        self.place = [[count - rank for rank in column] for column in columns]
        self.order = [sorted(range(count), key=place.__getitem__) for place in self.place]
        self.higher = [[0, *accumulate((1 << x for x in order), or_)] for order in self.order]
        # By net + count: how far a net is outside its limits.
        self._excess_at = [
            max(0, limits.least_net - net, net - limits.most_net) for net in range(-count, count)
        ]
        self._weighed = limits.bounds_strength
        self.chosen, self.degree, self.row = [0] * count, [0] * count, [0] * count
        self.net = [count] * count
        self.choosers = [count] + [0] * (len(columns) - 1)
        self.arcs, self.sinks, self.excess = 0, count, 0
        self.wishes = [(*pair, 1) for pair in limits.arcs] + [(*p, -1) for p in limits.non_arcs]
        self._wishes_of: list[list[int]] = [[] for _ in range(count)]
        for at, (x, y, _) in enumerate(self.wishes):
            self._wishes_of[x].append(at)
            self._wishes_of[y].append(at)
        self.broken: dict[int, int] = {}  # by wish: the places by which it fails
        for card in range(count):
            self._choose(card)
        self._judge(range(len(self.wishes)))

    def energy(self) -> float:
        limits = self.limits
        energy: float = self.excess
        energy += max(0, limits.fewest_arcs - self.arcs, self.arcs - limits.most_arcs)
        if limits.unique_champions:
            energy += _STRUCTURE_WEIGHT * (limits.categories - self.sinks)
        if limits.all_chosen:
            energy += _STRUCTURE_WEIGHT * self.choosers.count(0)
        if self.broken:
            energy += _RELATION_WEIGHT * len(self.broken) + sum(self.broken.values()) / limits.cards
        return energy

    def swap(self, category: int, first: int, second: int) -> None:
        if first > second:
            first, second = second, first
        order, place, higher = self.order[category], self.place[category], self.higher[category]
        a, b = order[first], order[second]
        order[first], order[second], place[a], place[b] = b, a, second, first
        if self._weighed:
            both, passed = 1 << a | 1 << b, 0
            for at in range(first + 1, second + 1):
                higher[at] ^= both
                if at < second and self.chosen[order[at]] == category:
                    self.row[order[at]] ^= both
                    passed += 1
            if passed:
                self._shift(a, -passed)
                self._shift(b, passed)
        self._choose(a)
        self._choose(b)
        if self.wishes:
            self._judge(self._wishes_of[a] + self._wishes_of[b])

    def _judge(self, wishes: Iterable[int]) -> None:
        for at in wishes:
            x, y, wanted = self.wishes[at]
            if (gap := wanted * (self.place[self.chosen[x]][y] - self.degree[x])) > 0:
                self.broken[at] = gap
            else:
                self.broken.pop(at, None)

    def _choose(self, card: int) -> None:
        places = [place[card] for place in self.place]
        degree, old = min(places), self.degree[card]
        category = places.index(degree)
        self.choosers[self.chosen[card]] -= 1
        self.choosers[category] += 1
        self.chosen[card], self.degree[card] = category, degree
        self.arcs += degree - old
        self.sinks += (degree == 0) - (old == 0)
        if self._weighed and (changed := (row := self.higher[category][degree]) ^ self.row[card]):
            self.row[card] = row
            self._shift(card, old - degree)
            while changed:
                other = changed.bit_length() - 1
                changed ^= 1 << other
                self._shift(other, 1 if row >> other & 1 else -1)

    def _shift(self, card: int, change: int) -> None:
        net = self.net[card]
        self.net[card] = net + change
        self.excess += self._excess_at[net + change] - self._excess_at[net]
