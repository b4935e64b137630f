"""Telling the kind of task from a question that is laid out as the benchmark's are."""

from memjudge.pairs import OTHER

# A question is of the first family that has all the phrases of one of its layouts.
_LAYOUTS: dict[str, list[tuple[str, ...]]] = {
    "reasoning": [("[Context]", "[Question]")],
    "dialogue": [("Conversation:", "Query:")],
    "generation": [("title:", "bullet points"), ("#*#",), ("[TASK]", "[PROBLEM]")],
}


def family_of(question: str) -> str:
    for family, layouts in _LAYOUTS.items():
        if any(all(phrase in question for phrase in layout) for layout in layouts):
            return family
    return OTHER
