"""The short text from which one aspect of one step is judged."""

from dataclasses import dataclass

from memjudge.faults import Aspect


@dataclass(frozen=True)
class Window:
    step: int  # an index into the trajectory's steps
    aspect: Aspect
    #: What is in question: something that the step wrote, removed or read.
    subject: str
    question: str
    read: tuple[str, ...] = ()
    memory: tuple[str, ...] = ()
    wrote: tuple[str, ...] = ()
    #: The step wrote too much for one window, so this holds a piece of it and others hold the rest.
    split: bool = False
    #: There was more to read than the window holds, so it has the parts that retrieval chose.
    narrowed: bool = False
    #: The subject has no entry in a dump, so ``step`` is only where its entry would have stood.
    unplaced: bool = False
