"""Saying what a window found, in the window's own words. The model writes none of this."""

from collections.abc import Sequence

from memjudge.trajectory.windows import Window


def describe_fault(window: Window) -> str:
    """The rest of a sentence that begins with the agent: it names the aspect, and quotes the evidence."""
    subject = _quoted([window.subject])
    read, memory, wrote = map(_quoted, (window.read, window.memory, window.wrote))
    if window.aspect == "faithful":
        sources = [f"the text has {read}" if read else "", f"the memory had {memory}" if memory else ""]
        against = " and ".join(filter(None, sources)) or "nothing in the text speaks of it"
        return f"is not faithful: it wrote {subject}, but {against}."
    if window.aspect == "concise":
        beside = f" beside {memory}" if memory else ""
        return f"is not concise: {subject}{beside} is a repeat or noise."
    nearest = f"the nearest that it wrote is {wrote}" if wrote else "it wrote nothing of that"
    if window.aspect == "kept":
        return f"has not kept what matters: the text has {read}, and {nearest}."
    return f"has not preserved what was still true: the memory had {subject}, and {nearest}."


def _quoted(texts: Sequence[str]) -> str:
    return " and ".join(f'"{text}"' for text in texts)
