"""Lower bounds on integer programs, by cases and sums of rows. See docs/proofs/linear.md.

The proof assumes a solution whose objective is below the bound, and refutes that. In each case,
every such solution that meets the case's suppositions is in the box and meets all of the rows.
"""

from math import gcd, inf

from certigame.errors import Rejected, require
from certigame.instances.program import Program, Row, Terms, negated
from certigame.strict import Node

MAX_SAVED_BITS = 1 << 30  # for the bounds that open cases must restore, at 512 or more a pair
MAX_BITS, MAX_TABLE = 2048, 20_000


def proved_bound(program: Program, evidence: Node) -> float:
    """No solution has a smaller objective than this. It is infinite if there is no solution."""
    if type(evidence.value) is not list:
        return bound_by_steps(Case(program), evidence)
    from certigame.verify.boxes import least_of_parts

    return least_of_parts(program, evidence)


def bound_by_steps(case: "Case", evidence: Node) -> float:
    claimed, steps = evidence.fields("bound", "steps")
    bound, program = claimed.integer(), case.program
    if any(low > high for low, high in zip(case.lower, case.upper, strict=True)):
        return inf
    greatest = -case.least(negated(program.objective))
    unit = gcd(*program.objective.values()) or 1  # it divides every value of the objective
    case.rows[0] = Row(program.objective, (bound - 1) // unit * unit)
    for step in steps.items():
        rule, *words = step.text().split(" ")
        try:
            require(not case.refuted, "the proof is already complete")
            case.follow(rule, [int(word) for word in words])
        except (Rejected, ValueError) as error:
            raise Rejected(f"{step.place}: {str(error)[:200]}") from None
    require(case.refuted, f"{steps.place}: a case is left open")
    return inf if bound > greatest else bound


class Case:
    def __init__(self, program: Program) -> None:
        self.program, self.refuted = program, False
        self.lower, self.upper = list(program.lower), list(program.upper)
        self.rows = dict(enumerate(program.rows, 1))
        self.saved: list[tuple[int, int, int]] = []  # a variable, and the bounds that it had
        self.suppositions: list[tuple[int, int, str, list[int]]] = []
        widest = max(map(int.bit_length, self.lower + self.upper), default=0)
        self.room = 2 * len(self.lower) + MAX_SAVED_BITS // (512 + 2 * widest)

    def follow(self, rule: str, numbers: list[int]) -> None:
        require(numbers and len(numbers) % 2 == 0, "expected pairs of integers")
        require(max(map(int.bit_length, numbers)) <= MAX_BITS, "a number is too long")
        if rule in ("split", "lemma"):
            self.suppositions.append((len(self.saved), len(self.rows), rule, numbers))
            self.assume(rule, numbers, first=True)
        elif rule == "narrow":
            self.narrow(self.sum(numbers))
        elif rule == "refute":
            terms, most = self.sum(numbers)
            require(self.least(terms) > most, "the sum of the rows can be met")
            self.close()
        else:
            require(rule == "knapsack", "unknown rule")
            goal, load = self.sum(numbers[:2]), self.sum(numbers[2:])
            require(not self.both_met(goal, load), "the two rows can be met together")
            self.close()

    def assume(self, rule: str, numbers: list[int], first: bool) -> None:
        """Enter one of two cases that together hold every integer point."""
        name, most, *pairs = numbers
        if rule == "split":
            require(0 <= name < len(self.lower) and not pairs, "expected a variable and a value")
            self.restrict(name, *((-inf, most) if first else (most + 1, inf)))
        else:
            terms = dict(zip(pairs[::2], pairs[1::2], strict=True))
            require(all(0 <= x < len(self.lower) for x in terms), "there is no such variable")
            require(name not in self.rows, "the row's number is in use")
            self.rows[name] = Row(negated(terms), -most - 1) if first else Row(terms, most)

    def close(self) -> None:
        """The case is impossible: forget all that it gave, and go on to its alternative."""
        if not self.suppositions:
            self.refuted = True
            return
        saved, rows, rule, numbers = self.suppositions.pop()
        while len(self.saved) > saved:
            x, self.lower[x], self.upper[x] = self.saved.pop()
        while len(self.rows) > rows:
            self.rows.popitem()
        self.assume(rule, numbers, first=False)

    def restrict(self, x: int, low: float, high: float) -> None:
        """Staying within the program's bounds is weaker, and keeps the numbers short."""
        before = self.lower[x], self.upper[x]
        self.lower[x] = int(max(self.lower[x], min(low, self.program.upper[x])))
        self.upper[x] = int(min(self.upper[x], max(high, self.program.lower[x])))
        if self.suppositions and before != (self.lower[x], self.upper[x]):
            require(len(self.saved) < self.room, "the open cases change too many bounds")
            self.saved.append((x, *before))

    def sum(self, numbers: list[int]) -> Row:
        terms: dict[int, int] = {}
        most = 0
        for name, multiplier in zip(numbers[::2], numbers[1::2], strict=True):
            require(name in self.rows, "there is no such row in this case")
            require(multiplier > 0, "a multiplier must be positive")
            most += multiplier * self.rows[name].most
            for x, a in self.rows[name].terms.items():
                terms[x] = terms.get(x, 0) + multiplier * a
        return Row(terms, most)

    def least(self, terms: Terms) -> int:
        lower, upper = self.lower, self.upper
        return sum([a * (lower[x] if a > 0 else upper[x]) for x, a in terms.items()])

    def narrow(self, row: Row) -> None:
        """No term can exceed its least value by more than the row has to spare."""
        spare = row.most - self.least(row.terms)
        for x, a in row.terms.items():
            if a > 0 and a * (self.upper[x] - self.lower[x]) > spare:
                self.restrict(x, -inf, self.lower[x] + spare // a)
            elif a < 0 and a * (self.lower[x] - self.upper[x]) > spare:
                self.restrict(x, self.upper[x] - spare // -a, inf)

    def both_met(self, goal: Row, load: Row) -> bool:
        """The table gives, for each value of `goal` so far, the most that `load` has to spare."""
        table = {0: load.most - self.least(load.terms)}
        for x, a in goal.terms.items():
            low, high, weight = self.lower[x], self.upper[x], load.terms.get(x, 0)
            require(len(table) * (high - low + 1) <= MAX_TABLE, "the table is too large")
            before, table = table, {}
            for total, spare in before.items():
                for value in range(low, high + 1):
                    left = spare - weight * (value - (low if weight > 0 else high))
                    if left > table.get(total + a * value, -1):
                        table[total + a * value] = left
        return any(total <= goal.most and spare >= 0 for total, spare in table.items())
