"""A faithful and an unfaithful summary of one text, as a pair. A summary is a memory of one step."""

from memjudge.pairs import Pair, digest


def summary_pair(text: str, faithful: str, unfaithful: str, error: str | None) -> Pair:
    """``error`` is the publisher's name for what is wrong. Scores are sliced by it."""
    question = (
        f"Summarise the text faithfully. [Context]\n{text.strip()}\n\n[Question]What does the text say?"
    )
    extras = {"question_type": error} if error else {}
    return Pair(question, faithful.strip(), unfaithful.strip(), group=digest(text.strip()), extras=extras)
