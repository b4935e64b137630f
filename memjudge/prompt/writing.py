"""Writing a judgment, and keeping its explanation true in either order."""

import re

from memjudge.pairs import Verdict, opposite
from memjudge.prompt.forms import BRACKETS, VerdictForms

#: How a judgment in the built-in form opens.
VERDICT_OPENING = "[["

_ROLE = re.compile(r"\{(better|worse)\}")
_SIDE_NOUN = r"(?i:agent|trajectory|record|response|assistant|answer|output|option|candidate|model|memory)"
# Names of a side that can be rewritten: "Agent A", "Agent (A)" and "[[A]]".
_SIDE = re.compile(rf"\b{_SIDE_NOUN} (?:([AB])\b|\(([AB])\))|\[\[([AB])\]\]")
# A letter after one of these nouns names a thing in the story.
_LETTERED_THING = re.compile(
    r"\b(?i:vitamin|hepatitis|influenza|plan|type|grade|class|group|series|size|gate|room|block|building|wing"
    r"|platform|terminal|row|seat|section|appendix|exhibit|figure|table) [AB]\b"
)
# Ways to point at a side that cannot be rewritten safely.
_POSITION = re.compile(
    "|".join(
        [
            rf"\b{_SIDE_NOUN}s [AB]\b",  # agents A and B
            rf"\b{_SIDE_NOUN} \([ab]\)",
            r"(?<![\w-])B(?![\w-])",
            r"\bA['\u2019]s\b",  # a lone A needs more, since it is also the article
            r"\bA (?:is|was|has|had|does|did|keeps|kept|wins)\b",
            r"\b(?:than|but|while|whereas|unlike) A\b",
            r"(?i:\bthe (?:former|latter)\b)",
            r"(?i:\b(?:agent|trajectory|response|assistant) [12]\b)",
            r"(?i:\b(?:first|second) (?:agent|trajectory|record|response|assistant|output|one)\b)",
        ]
    )
)


def write_judgment(
    verdict: Verdict,
    explanation: str = "",
    better: Verdict | None = None,
    forms: VerdictForms = BRACKETS,
    verdict_first: bool = True,
) -> str:
    """The verdict, and the explanation with ``{better}`` as the slot ``better`` (by default the winner)."""
    better = better or verdict
    names = {"better": f"Agent {better}", "worse": f"Agent {opposite(better)}"}
    return forms.write(verdict, _ROLE.sub(lambda role: names[role[1]], explanation), verdict_first)


def names_a_position(explanation: str) -> bool:
    """Whether an explanation points at a slot, and so would be false with the order swapped."""
    return bool(_SIDE.search(explanation) or _POSITION.search(_LETTERED_THING.sub("thing", explanation)))


def without_positions(explanation: str, better: Verdict) -> str | None:
    """Rename the sides of a model's explanation to ``{better}`` and ``{worse}``; None if that is unsafe."""
    text = _SIDE.sub(lambda side: "{better}" if better in side.groups() else "{worse}", explanation)
    return None if names_a_position(text) else text
