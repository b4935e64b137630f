"""A question and a trajectory, parsed. A *statement* is one sentence or list item, without its markup."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Task:
    """A question, parted into what is asked and the text that the agent worked from."""

    #: The query or problem, without the fixed instructions. For a writing task, the request.
    ask: str
    #: The context, in order: a dialogue's turns, a text's paragraphs, or a writing task's rules.
    passages: tuple[str, ...]


@dataclass(frozen=True)
class Step:
    """One memory update, note, entry or section."""

    #: Reads well in a sentence: "step 3", "step 2 of part 1", "the merge", "note 0", "Floor 35", "line 4".
    place: str
    #: Where the step stands in the trajectory's text.
    span: tuple[int, int]
    #: The statements that it wrote. Where steps rewrite the memory, that is the whole memory after it.
    wrote: tuple[str, ...]
    #: The text that it read, or None where that is not known, as for an entry of a Mem0 dump.
    read: str | None = None
    #: Where steps rewrite the memory, the statements that it started from. A merge starts from all chains'.
    before: tuple[str, ...] = ()
    #: The step's number and its chain's, as a `Fault` records them. A merge has neither.
    number: int | None = None
    part: int | None = None


@dataclass(frozen=True)
class Trajectory:
    #: "chain", "mem0", "amem", "document" or "plain". A chain's steps rewrite the memory; others add to it.
    layout: str
    #: A closing step that only answers is not among them.
    steps: tuple[Step, ...]
    answer: str | None = None
