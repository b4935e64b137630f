"""The words that help a teacher, and finding their echo in what it writes."""

import re

#: Stands for the part of a long task or record that a teacher is not shown.
OMITTED = "[...]"
NO_STEP = "(nothing here)"

_HINT_WORDS = {
    "place": "Hint: the records part at {}, so read that place again in both.",
    "kind": "One of them went wrong there, with a fault of the kind called '{}'.",
    "evidence": "Check them against this piece of the task: {}",
    "closing": "Explain your verdict from the records alone, as though you had found the place unaided.",
}
_ECHO = re.compile(
    r"(?i)\b(?:hint|clue|unaided|excerpt|abridged)|\[\.\.\.\]|\(nothing here\)"
    r"|\b(?:as|you|I was|we were|I am|we are|been) (?:told|suggested|instructed|advised|directed|pointed)"
    r"|\bas (?:indicated|noted|mentioned|stated) (?:above|in the (?:note|prompt|instructions))"
    r"|\b(?:steps?|parts?|portions?) (?:shown|provided)\b"
)


def with_hint(question: str, place: str, kind: str = "", evidence: str = "") -> str:
    """The question, followed by where to look. It names no side, so the verdict is still a test."""
    given = {"place": place, "kind": kind, "evidence": evidence}
    lines = [_HINT_WORDS[name].format(value) for name, value in given.items() if value]
    return "\n".join([question, "", *lines, _HINT_WORDS["closing"]])


def echoes_help(explanation: str) -> bool:
    """Whether an explanation speaks of a hint or an excerpt, or repeats four words running of a hint."""

    def runs(text: str) -> set[tuple[str, ...]]:
        words = re.findall(r"[a-z]+", text.lower())
        return set(zip(words, words[1:], words[2:], words[3:], strict=False))

    hint = {run for wording in _HINT_WORDS.values() for piece in wording.split("{}") for run in runs(piece)}
    return bool(_ECHO.search(explanation) or hint & runs(explanation))
