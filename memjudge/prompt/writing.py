"""Writing a judgment, and keeping its explanation true in either order."""

import re

from memjudge.pairs import Verdict, opposite

#: How every judgment opens, and how it goes on for A and for B.
VERDICT_OPENING = "[["
VERDICT_OPTIONS = ("A]]", "B]]")

_ROLE = re.compile(r"\{(better|worse)\}")
_SIDE_NOUN = r"(?i:agent|trajectory|record|response|assistant|answer|output|option|candidate|model|memory)"
_SIDE = re.compile(rf"\b{_SIDE_NOUN} \(?([AB])\b\)?|\[\[([AB])\]\]")
_POSITION = re.compile(
    rf"\b{_SIDE_NOUN}s [AB]\b|\b{_SIDE_NOUN} \([ab]\)|(?<![\w-])B(?![\w-])|\bA['\u2019]s\b"
    r"|\bA (?:is|was|has|had|does|did|keeps|kept|wins)\b|\b(?:than|but|while|whereas|unlike) A\b"
    r"|(?i:\bthe (?:former|latter)\b|\b(?:agent|trajectory|response|assistant) [12]\b"
    r"|\b(?:first|second) (?:agent|trajectory|record|response|assistant|output|one)\b)"
)


def write_judgment(verdict: Verdict, explanation: str = "", better: Verdict | None = None) -> str:
    """The verdict, then the explanation with ``{better}`` as the slot ``better`` (by default the winner)."""
    better = better or verdict
    names = {"better": f"Agent {better}", "worse": f"Agent {opposite(better)}"}
    return f"[[{verdict}]] {_ROLE.sub(lambda role: names[role[1]], explanation)}".strip()


def names_a_position(explanation: str) -> bool:
    """Whether an explanation points at a slot, and so would be false with the order swapped."""
    return bool(_SIDE.search(explanation) or _POSITION.search(explanation))


def without_positions(explanation: str, better: Verdict) -> str | None:
    """Rename the sides of a model's explanation to ``{better}`` and ``{worse}``; None if that is unsafe."""
    text = _SIDE.sub(lambda side: "{better}" if (side[1] or side[2]) == better else "{worse}", explanation)
    return None if names_a_position(text) else text
