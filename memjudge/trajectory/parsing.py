"""From text to the parsed view. Each layout is asked in turn whether the text is its own."""

from memjudge.trajectory.layouts import amem, chain, conversation, document, mem0, plain
from memjudge.trajectory.view import Task, Trajectory


def parse_task(question: str) -> Task:
    """What a question asks, and the passages that the agent worked from."""
    return (
        chain.parse_question(question)
        or conversation.parse_question(question)
        or document.parse_question(question)
        or plain.parse_question(question)
    )


def parse_trajectory(text: str, task: Task | None = None) -> Trajectory:
    """A trajectory's steps. Given the ``task``, each step has what it read, wherever that can be known."""
    passages = task.passages if task else ()
    return (
        mem0.parse(text)
        or amem.parse(text, passages)
        or chain.parse(text, passages)
        or document.parse(text, passages)
        or plain.parse(text, passages)
    )
