"""A fault kind of your own. This file takes memjudge's commands, and they know the new kind:

python examples/custom_fault.py data build --fault negated --pairs 20 --length 2k --out runs/negated.jsonl
"""

from collections.abc import Sequence
from random import Random

from memjudge.cli.main import main
from memjudge.faults import FAULTS, FaultKind


def negate(wrote: Sequence[str], read: Sequence[str], rng: Random) -> list[str] | None:
    """Turn one of a step's statements into its opposite. None makes the builder try another step."""
    candidates = [index for index, statement in enumerate(wrote) if " is " in statement]
    if not candidates:
        return None
    index = rng.choice(candidates)
    damaged = list(wrote)
    damaged[index] = wrote[index].replace(" is ", " is not ", 1)
    return damaged


FAULTS["negated"] = FaultKind("The memory says the opposite of the text.", aspect="faithful", damage=negate)

if __name__ == "__main__":
    main()
