"""The number of solutions of a linear model, by giving the variables their values in turn.

A state is what each half-done row has to spare, if all its later terms are at their least.
"""

from collections import Counter

from certigame.errors import require
from certigame.instances.statement import Form, Statement
from certigame.strict import Node

MAX_WORK, MAX_TABLE, MAX_BITS = 10**9, 10**8, 10_000


def swept_count(model: Statement, listed: Node) -> int:
    ranges = [(0, 0), *((low, high) for _, low, high in model.variables)]
    order = listed.integers(length=len(model.variables))
    require(sorted(order) == [*range(1, len(ranges))], "the sweep must take each variable once")
    require(not model.definitions, "a sweep takes no definitions")
    uses: list[list[tuple[int, int]]] = [[] for _ in ranges]
    first, span = [], []  # by row: what it has to spare, and the most that later terms can use
    for row, (terms, most) in enumerate(row for form in model.constraints for row in _rows(form)):
        ends = [sorted((a * ranges[x][0], a * ranges[x][1])) for x, a in terms.items()]
        first.append(most - sum(least for least, _ in ends))
        span.append(sum(greatest - least for least, greatest in ends))
        for x, a in terms.items():
            if a and first[row] < span[row]:
                uses[x].append((row, a))
    table: Counter[tuple[int, ...]] = Counter({(): 1} if min(first, default=0) >= 0 else {})
    rows, work = list[int](), 0
    size = max(map(int.bit_length, span), default=0) // 60 + 1
    for x in order:
        (low, high), before, states = ranges[x], rows, table
        for row, a in uses[x]:
            span[row] -= abs(a) * (high - low)
        rows = [row for row in dict.fromkeys([*before, *dict(uses[x])]) if span[row]]
        table, cost = Counter(), (10 + len(before) + len(uses[x])) * size
        work += cost * len(states) * (high - low + 1)
        require(work <= MAX_WORK, "the sweep is too long")
        for state, ways in states.items():
            for value in range(low, high + 1):
                spare = dict(zip(before, state, strict=True))
                for row, a in uses[x]:
                    used = a * (value - (low if a > 0 else high))
                    # More than the later terms can use makes no difference.
                    spare[row] = min(spare.get(row, first[row]) - used, span[row])
                    if spare[row] < 0:
                        break
                else:
                    table[tuple([spare[row] for row in rows])] += ways
                    require(len(table) * cost <= MAX_TABLE, "the sweep is too wide")
        if not table:
            break
        require(not max(table.values()) >> MAX_BITS, "the count is too large")
    return table.total()


def _rows(form: Form) -> list[tuple[Counter[int], int]]:
    """Each is a sum, by the variables' coefficients, and the most that it may be."""
    operator, *operands = form
    if operator == "or":  # the literal -x is 1 - x
        pairs = [(1 if x > 0 else -1, abs(x)) for x in operands]
        operator, bound = ">=", 1 - sum(x < 0 for x in operands)
    else:
        require(operator in ("<=", ">=", "=="), "a sweep takes only clauses and linear constraints")
        pairs, bound = [*zip(operands[0][::2], operands[0][1::2], strict=True)], operands[1]
    rows = []
    for sign in {"<=": [1], ">=": [-1], "==": [1, -1]}[operator]:
        rows.append((terms := Counter[int](), sign * bound))
        for a, x in pairs:
            terms[x] += sign * a
    return rows
