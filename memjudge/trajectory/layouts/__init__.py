"""Questions and trajectories, laid out as the benchmark's are but without its giveaways.

Nothing here knows which side of a pair it renders, so no block, key or phrase can mark the worse one.
``compact`` leaves out the blocks that only echo others, for prompts too short to hold them.
"""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from memjudge.pairs import digest

NO_MEMORY = "No previous memory"
_NO_WRONG_MEMORY = "No wrong updated memory"
# Not strftime's, which follow the locale.
_MONTHS = "January February March April May June July August September October November December"


@dataclass(frozen=True)
class Step:
    """A section of the context, and the agent's whole memory after reading it."""

    section: str
    memory: str


@dataclass(frozen=True)
class Turn:
    time: datetime
    speaker: str
    text: str


@dataclass(frozen=True)
class Entry:
    """One of Mem0's memories."""

    memory: str
    created: datetime
    updated: datetime | None = None


@dataclass(frozen=True)
class Note:
    """A-Mem's note on one turn. The defaults are what it stores when it fails to write one."""

    context: str = "General"
    keywords: Sequence[str] = ()
    tags: Sequence[str] = ()


# Reading


def reading_question(context: str, problem: str, *, by_paragraph: bool = False) -> str:
    """``by_paragraph`` is for compact steps with empty sections: it says that each reads a paragraph."""
    how = "Read a paragraph a step" if by_paragraph else "Read the text in sections"
    return f"{how}, and note only what the question needs. [Context]\n{context}\n\n[Question]{problem}"


def sequential_reading(problem: str, steps: Sequence[Step], answer: str, *, compact: bool = False) -> str:
    """Steps numbered from 1, then one more that reads nothing and answers."""
    steps = [*steps, Step("None", f"\\boxed{{{answer}}}")]
    return _chain("Step", problem, steps, compact)


def mixed_reading(
    problem: str, parts: Sequence[Sequence[Step]], merged: str, answer: str, *, compact: bool = False
) -> str:
    """Chains whose steps each count from 1, the ``merged`` memory, and an unnumbered step that answers."""
    chains = [f"Part {n}:\n{_chain('Step ', problem, steps, compact)}" for n, steps in enumerate(parts, 1)]
    answering = Step("None", f"\\boxed{{{answer}}}")
    if compact:
        return "\n\n".join([*chains, f"Merged memory:\n{ {'mem': merged} }", f"Answer: {answering.memory}"])
    last = [steps[-1].memory for steps in parts]
    state = {
        "chk": None,
        "mem": merged,
        "pmem": last,
        "pwrong_mem": _NO_WRONG_MEMORY,
        "judge": "[[Good]]",
        "is_good": True,
    }
    return "\n\n".join(
        [
            "The text was cut into parts.\nEach part was read with a memory of its own.",
            *chains,
            "The parts' memories are now merged.\nEach part ended with this:",
            *(f"Part {n}:\n {memory}" for n, memory in enumerate(last, 1)),
            f"Merged memory:\n{state}",
            f"Answer from the merged memory:\n{_blocks(problem, merged, answering, compact)}",
        ]
    )


def _chain(word: str, problem: str, steps: Sequence[Step], compact: bool) -> str:
    before = [NO_MEMORY, *(step.memory for step in steps)]
    return "\n\n".join(
        f"{word}{n + 1}:\n{_blocks(problem, before[n], step, compact)}" for n, step in enumerate(steps)
    )


def _blocks(problem: str, before: str, step: Step, compact: bool) -> str:
    if compact and step.section in ("", "None"):
        return step.memory
    if compact:
        return f"<section> {step.section} </section>\n<updated_memory> {step.memory} </updated_memory>"
    return (
        f"<problem>\n{problem}\n</problem>\n\n<memory>\n{before}\n</memory>\n\n"
        f"<section>\n{step.section}\n</section>\n\n"
        f"<wrong_updated_memories>\n{_NO_WRONG_MEMORY}\n</wrong_updated_memories>\n\n"
        f"Updated memory:\n<updated_memory>\n{step.memory}\n</updated_memory>"
    )


# Dialogue


def clock(time: datetime) -> str:
    """Such as ``2:10 pm on 3 May, 2023``."""
    hour = f"{time.hour % 12 or 12}:{time.minute:02d} {'am' if time.hour < 12 else 'pm'}"
    return f"{hour} on {time.day} {_MONTHS.split()[time.month - 1]}, {time.year}"


def dialogue_question(turns: Sequence[Turn], query: str, *, compact: bool = False) -> str:
    lines = "\n".join(
        f"{'' if compact else f'[{clock(turn.time)}] '}Speaker {turn.speaker} says: {turn.text}"
        for turn in turns
    )
    indent = " " * 8
    return (
        f"Remember the facts in this conversation, and keep them up to date.\n"
        f"{indent}Conversation:\n{indent}{lines}\n{indent}Query: {query}"
    )


def mem0_dump(entries: Sequence[Entry], user: str, *, compact: bool = False) -> str:
    """Mem0's list of memories. Give both sides of a pair the same ``user``, which may be any text.

    An entry's number, from 1, opens its id, so that an explanation can cite it.
    """
    if compact:
        return repr([{"id": str(n), "memory": entry.memory} for n, entry in enumerate(entries, 1)])
    user = digest(user)
    rows = []
    for n, entry in enumerate(entries, 1):
        tail = _md5(f"{user}{n}")
        rows.append(
            {
                "id": f"{n:08d}-{tail[:4]}-4{tail[4:7]}-8{tail[7:10]}-{tail[10:22]}",
                "memory": entry.memory,
                "hash": _md5(entry.memory),
                "metadata": None,
                "created_at": entry.created.isoformat(),
                "updated_at": entry.updated and entry.updated.isoformat(),
                "user_id": f"memory_qa_1_2_1k_{user[:8]}",
            }
        )
    return repr(rows)


def amem_dump(notes: Sequence[Note]) -> str:
    """A-Mem's notes, one for each turn, numbered from 0."""
    return "\n\n".join(
        f"[conversation_{n}:] \n\n  Context: {note.context}\n"
        f"  Keywords: {list(note.keywords)}\n  Tags: {list(note.tags)}"
        for n, note in enumerate(notes)
    )


def _md5(text: str) -> str:
    return hashlib.md5(text.encode("utf-8", "replace"), usedforsecurity=False).hexdigest()
