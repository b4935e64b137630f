"""Setting the steps of two trajectories side by side."""

from collections import Counter
from functools import lru_cache

from memjudge.trajectory.steps import StepText, prose, split_lines, split_steps

# A step of each side. None stands for a step that only the other side has.
Row = tuple[StepText | None, StepText | None]


@lru_cache(maxsize=2)  # callers ask several things of one pair in turn
def differing_rows(first: str, second: str) -> tuple[Row, ...]:
    """The steps that say different things, in order."""
    sides = split_steps(first), split_steps(second)
    # Lines and entries are numbered only by our counting, so one more of them shifts all later numbers.
    if _has(sides, "line"):
        rows = _by_content((split_lines(first), split_lines(second)))
    else:
        rows = _by_content(sides) if _has(sides, "entry") else _by_place(sides)
    return tuple(row for row in rows if _differs(*row))


def _has(sides: tuple[list[StepText], list[StepText]], noun: str) -> bool:
    return any(steps and steps[-1].place.startswith(noun) for steps in sides)


def _differs(first: StepText | None, second: StepText | None) -> bool:
    a, b = (step.text if step else "" for step in (first, second))
    if a == b:
        return False
    a, b = prose(a), prose(b)
    # Steps that differ mostly do so at once, which saves splitting the whole of both.
    return a.split(maxsplit=9)[:9] != b.split(maxsplit=9)[:9] or a.split() != b.split()


def _by_place(sides: tuple[list[StepText], list[StepText]]) -> list[Row]:
    return _join([[(step.place, index, step) for index, step in enumerate(steps)] for steps in sides])


def _by_content(sides: tuple[list[StepText], list[StepText]]) -> list[Row]:
    """Steps that both sides have are set aside. Each of the rest is known by the shared step before it."""
    said = [[prose(step.text).strip() for step in steps] for steps in sides]
    keyed = []
    for side, steps in enumerate(sides):
        unmatched = Counter(said[1 - side])
        last_shared, own = "", []
        for index, (step, text) in enumerate(zip(steps, said[side], strict=True)):
            if unmatched[text] > 0:
                unmatched[text] -= 1
                last_shared = text
            elif text:
                own.append((last_shared, index, step))
        keyed.append(own)
    return _join(keyed)


def _join(keyed: list[list[tuple[str, int, StepText]]]) -> list[Row]:
    """Put each side's nth step with a key beside the other's. A step comes with its key and its index."""
    rows: dict[tuple[str, int], list[StepText | None]] = {}
    order: dict[tuple[str, int], int] = {}
    for side, steps in enumerate(keyed):
        seen: Counter[str] = Counter()
        for key, index, step in steps:
            seen[key] += 1
            row = key, seen[key]
            rows.setdefault(row, [None, None])[side] = step
            order[row] = max(order.get(row, 0), index)
    return [(rows[row][0], rows[row][1]) for row in sorted(rows, key=order.__getitem__)]
