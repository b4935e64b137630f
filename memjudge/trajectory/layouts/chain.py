"""An agent that reads a text in sections and rewrites its memory after each: one chain, or several merged."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from memjudge.trajectory.layouts.literals import STRING, unquote
from memjudge.trajectory.sentences import sentences
from memjudge.trajectory.view import Step, Task, Trajectory

MERGE = "the merge"
NO_MEMORY = "No previous memory"
_NO_WRONG_UPDATE = "No wrong updated memory"
_NO_SECTION = "None"


@dataclass(frozen=True)
class Update:
    """A section of the context, and the agent's whole memory after reading it."""

    section: str
    memory: str


# Writing


def reading_question(context: str, problem: str, *, by_paragraph: bool = False) -> str:
    """``by_paragraph`` is for compact steps with empty sections: it says that each reads a paragraph."""
    how = "Read a paragraph a step" if by_paragraph else "Read the text in sections"
    return f"{how}, and note only what the question needs. [Context]\n{context}\n\n[Question]{problem}"


def sequential_reading(problem: str, steps: Sequence[Update], answer: str, *, compact: bool = False) -> str:
    """Steps numbered from 1, then one more that reads nothing and answers."""
    steps = [*steps, Update(_NO_SECTION, f"\\boxed{{{answer}}}")]
    return _write_chain("Step", problem, steps, compact)


def mixed_reading(
    problem: str, parts: Sequence[Sequence[Update]], merged: str, answer: str, *, compact: bool = False
) -> str:
    """Chains whose steps each count from 1, the ``merged`` memory, and an unnumbered step that answers."""
    chains = [
        f"Part {n}:\n{_write_chain('Step ', problem, steps, compact)}" for n, steps in enumerate(parts, 1)
    ]
    answering = Update(_NO_SECTION, f"\\boxed{{{answer}}}")
    if compact:
        return "\n\n".join([*chains, f"Merged memory:\n{ {'mem': merged} }", f"Answer: {answering.memory}"])
    last = [steps[-1].memory for steps in parts]
    state = {
        "chk": None,
        "mem": merged,
        "pmem": last,
        "pwrong_mem": _NO_WRONG_UPDATE,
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
            f"Answer from the merged memory:\n{_write_step(problem, merged, answering, compact)}",
        ]
    )


def _write_chain(word: str, problem: str, steps: Sequence[Update], compact: bool) -> str:
    before = [NO_MEMORY, *(step.memory for step in steps)]
    return "\n\n".join(
        f"{word}{n + 1}:\n{_write_step(problem, before[n], step, compact)}" for n, step in enumerate(steps)
    )


def _write_step(problem: str, before: str, step: Update, compact: bool) -> str:
    if compact and step.section in ("", _NO_SECTION):
        return step.memory
    if compact:
        return f"<section> {step.section} </section>\n<updated_memory> {step.memory} </updated_memory>"
    return (
        f"<problem>\n{problem}\n</problem>\n\n<memory>\n{before}\n</memory>\n\n"
        f"<section>\n{step.section}\n</section>\n\n"
        f"<wrong_updated_memories>\n{_NO_WRONG_UPDATE}\n</wrong_updated_memories>\n\n"
        f"Updated memory:\n<updated_memory>\n{step.memory}\n</updated_memory>"
    )


# Parsing

# This opens with plain words, which the regex engine finds several times as fast as a line's start.
HEADING = re.compile(r"(Step|Part) ?(\d{1,6})(?::|[ \t\r]{0,9}$)", re.M)
# The first step of a part has two.
_OPENING_HEADINGS = re.compile(r"\A(?:[\s#*]*+(?:Step|Part) ?\d+:?\**){1,2}")
_TAG_FOLLOWS = re.compile(r"\s{0,9}<(?:problem|memory|section)>")
_UPDATE_OPENS = re.compile(r"<(?:updated_memory|wrong_updated_memories)>")
_UPDATE_CLOSES = re.compile(r"</(?:updated_memory|wrong_updated_memories)>")
_ECHO = re.compile(r"<(problem|section)>[^<]*+</\1>")
_MARKUP = re.compile(
    rf"</?(?:problem|memory|section|updated_memory|wrong_updated_memories|boxed)>|Updated memory:"
    rf"|{_NO_WRONG_UPDATE}\.?|{NO_MEMORY}\.?"
)
_MERGE_STATE = re.compile(r"\{'(?:chk|mem)': .*")
_MERGED = re.compile(rf"'(?:mem|pwrong_mem)': (?:({STRING})|\[((?:{STRING}(?:, )?)*+)\])")
_BOXED = re.compile(r"\\boxed\{(?:\\text\{)?([^{}\n]{1,200})\}|<boxed>([^<\n]{1,200})")


def parse_question(question: str) -> Task | None:
    before, marker, problem = question.rpartition("[Question]")
    _, opening, context = before.partition("[Context]")
    if not (marker and opening):
        return None
    paragraphs = re.split(r"\n[ \t\r]*\n", context)
    return Task(problem.strip(), tuple(text.strip() for text in paragraphs if text.strip()))


def final_answer(text: str) -> str | None:
    """What the text boxes last."""
    boxes = _BOXED.findall(text) if "boxed" in text else []
    return "".join(boxes[-1]).strip() if boxes else None


def parse(text: str, paragraphs: Sequence[str]) -> Trajectory | None:
    """A step that shows a wrong update before its correction wrote both, and hands on the correction."""
    found = find_steps(text)
    if not found:
        return None
    blanks = [step for step in found if step.place != MERGE]

    steps = []
    memories: dict[int | None, tuple[str, ...]] = {}  # each chain's, so far
    for blank in blanks:
        body = text[slice(*blank.span)]
        section, updates = _read_step(_OPENING_HEADINGS.sub("", body))
        if blank is blanks[-1] and blank.part is None and _only_answers(section, updates):
            section, updates = None, updates[:-1]
            if not updates:
                break
        wrote = tuple(statement for update in updates for statement in update)
        steps.append(replace(blank, wrote=wrote, read=section, before=memories.get(blank.part, ())))
        memories[blank.part] = updates[-1] if updates else ()

    if len(steps) == len(paragraphs) and all(step.read is None for step in steps):
        steps = [replace(step, read=paragraph) for step, paragraph in zip(steps, paragraphs, strict=True)]
    if found[-1].place == MERGE:
        before = tuple(statement for memory in memories.values() for statement in memory)
        steps.append(_read_merge(text, found[-1].span[0], before))
    return Trajectory("chain", tuple(steps), final_answer(text[found[-1].span[0] :]))


def find_steps(text: str) -> list[Step]:
    """The numbered steps, the one that answers among them, and then any merge."""
    if not any(sign in text for sign in ("<updated_memory>", "<section>", "\\boxed{", "\nMerged memory:")):
        return []
    # A section may itself have a line "Step 2:". Where steps have tags, only a heading before one counts.
    needs_tag = "<problem>" in text
    headings = []
    for mark in HEADING.finditer(text):
        lead = text[max(0, mark.start() - 12) : mark.start()].rpartition("\n")[2]
        if lead.strip(" \t#*") or (
            needs_tag and mark[1] == "Step" and not _TAG_FOLLOWS.match(text, mark.end())
        ):
            continue
        headings.append((mark, mark.start() - len(lead)))

    starts: list[tuple[int, int, int | None]] = []
    part, part_start, relisted = None, None, None
    for index, (mark, start) in enumerate(headings):
        following = headings[index + 1][1] if index + 1 < len(headings) else len(text)
        if mark[1] == "Step":
            starts.append((start if part_start is None else part_start, int(mark[2]), part))
            part_start = relisted = None
        elif not text[mark.end() : following].strip() and int(mark[2]) > (part or 0):
            part, part_start = int(mark[2]), start
        elif int(mark[2]) == 1 and part:  # the parts are listed again, to be merged
            relisted = start
    if not starts:
        return []

    merge_start = relisted
    if part and relisted is None:  # the compact layout does not list them again
        merge_start = text.find("\nMerged memory:", starts[-1][0]) + 1 or None
    ends = [start for start, _, _ in starts[1:]] + [merge_start or len(text)]
    steps = [
        Step(
            f"step {number}" + (f" of part {part}" if part else ""),
            (start, end),
            (),
            number=number,
            part=part,
        )
        for (start, number, part), end in zip(starts, ends, strict=True)
    ]
    return [*steps, Step(MERGE, (merge_start, len(text)), ())] if merge_start else steps


def _read_step(body: str) -> tuple[str | None, list[tuple[str, ...]]]:
    """The section that a step read, and the statements of each update that it made."""
    opening, *blocks = _UPDATE_OPENS.split(body)
    _, has_section, rest = opening.partition("<section>")
    section, _, after_section = rest.partition("</section>")
    if not blocks:  # the memory has no tags of its own
        blocks = [after_section if has_section else opening.rpartition("</memory>")[2]]
    updates = []
    for block in blocks:
        closings = list(_UPDATE_CLOSES.finditer(block))
        if statements := _statements(block[: closings[-1].start()] if closings else block):
            updates.append(statements)
    return _MARKUP.sub("", section).strip() if has_section else None, updates


def _statements(memory: str) -> tuple[str, ...]:
    return tuple(sentences(_MARKUP.sub("\n", _ECHO.sub("\n", memory))))


def _only_answers(section: str | None, updates: Sequence[Sequence[str]]) -> bool:
    if section is not None:
        return section == _NO_SECTION
    return bool(updates) and updates[-1][0].startswith("\\boxed{")


def _read_merge(text: str, start: int, before: tuple[str, ...]) -> Step:
    state = _MERGE_STATE.search(text, start)
    if not state:
        merged = text[start:].partition("Merged memory:")[2].strip().partition("\n\n")[0]
        return Step(MERGE, (start, len(text)), _statements(merged), before=before)
    return Step(MERGE, (start, state.end()), _statements(_merged(state)), before=before)


def _merged(state: re.Match[str]) -> str:
    """The merged memory, and any wrong one, from the dictionary that the agent printed."""
    values = [one or many for one, many in _MERGED.findall(state[0])]
    return "\n".join(unquote(literal) for value in values for literal in re.findall(STRING, value))


def without_markup(text: str) -> str:
    """All that a step's text says, its section too, without tags or the echo of the memory before."""
    if "<updated_memory>" in text:
        before, _, rest = text.partition("<memory>")
        _, closed, after = rest.partition("</memory>")
        text = f"{before}\n{after}" if closed else text
    if "'mem': " in text:
        text = _MERGE_STATE.sub(_merged, text)
    return _MARKUP.sub("\n", text) if "memor" in text or "<" in text else text


# Scrubbing

_WRONG_OPEN, _WRONG_CLOSE = "<wrong_updated_memories>", "</wrong_updated_memories>"
_EMPTY_WRONG_BLOCK = re.compile(rf"{_WRONG_OPEN}\s*+(?:{_NO_WRONG_UPDATE}\.?\s*+)?{_WRONG_CLOSE}\s*")
_EMPTY_WRONG_KEY = re.compile(rf", 'pwrong_mem': (?:None|''|\[\]|'{_NO_WRONG_UPDATE}\.?')")
_GRADE = re.compile(r", '(?:judge': (?:None|'[^'\n]{0,40}')|is_good': (?:None|True|False))")


def shows_wrong_update(text: str) -> bool:
    in_tags = text.count(_WRONG_OPEN) > len(_EMPTY_WRONG_BLOCK.findall(text))
    return in_tags or text.count("'pwrong_mem': ") > len(_EMPTY_WRONG_KEY.findall(text))


def is_ungraded(text: str) -> bool:
    return "'judge': None" in text


def scrub(text: str) -> str:
    """Without the merge's grade. A wrong update is the fault itself, so it stays as an ordinary update."""
    if _WRONG_OPEN in text or _WRONG_CLOSE in text:
        text = _EMPTY_WRONG_BLOCK.sub("", text)
        text = text.replace(_WRONG_OPEN, "Updated memory:\n<updated_memory>")
        text = text.replace(_WRONG_CLOSE, "</updated_memory>")
    if "'chk': " in text or "'judge': " in text:
        text = _GRADE.sub("", _EMPTY_WRONG_KEY.sub("", text)).replace("'pwrong_mem': ", "'mem': ")
    return text
