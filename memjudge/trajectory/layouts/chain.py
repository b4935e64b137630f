"""An agent that reads a text in sections and rewrites its memory after each: one chain, or several merged."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from memjudge.text.sentences import sentences
from memjudge.trajectory.layouts import STRING, unquote
from memjudge.trajectory.steps import Step, Task, Trajectory

MERGE = "the merge"
NO_MEMORY = "No previous memory"
NO_WRONG_UPDATE = "No wrong updated memory"
_NO_SECTION = "None"


@dataclass(frozen=True)
class Update:
    """A section of the context, and the agent's whole memory after reading it."""

    section: str
    memory: str
    #: A first try, shown before the memory that replaces it.
    draft: str = ""
    #: Real agents often leave the memory's tag open.
    closed: bool = True

    @property
    def tagged(self) -> str:
        """All that the agent wrote. As in the benchmark, this is what the next step echoes."""
        return f"<updated_memory>\n{self.memory}" + ("\n</updated_memory>" if self.closed else "")


# Writing


def reading_question(context: str, problem: str, *, by_paragraph: bool = False) -> str:
    """``by_paragraph`` is for terse steps with empty sections: it says that each reads a paragraph."""
    how = "Read a paragraph a step" if by_paragraph else "Read the text in sections"
    return f"{how}, and note only what the question needs. [Context]\n{context}\n\n[Question]{problem}"


def sequential_reading(problem: str, steps: Sequence[Update], answer: str, *, terse: bool = False) -> str:
    """Steps numbered from 1, then one more that reads nothing and answers."""
    steps = [*steps, Update(_NO_SECTION, f"\\boxed{{{answer}}}")]
    return _write_chain("Step", problem, steps, terse)


def mixed_reading(
    problem: str, parts: Sequence[Sequence[Update]], merged: str, answer: str, *, terse: bool = False
) -> str:
    """Chains whose steps each count from 1, the ``merged`` memory, and an unnumbered step that answers."""
    chains = [
        f"Part {n}:\n{_write_chain('Step ', problem, steps, terse)}" for n, steps in enumerate(parts, 1)
    ]
    answering = Update(_NO_SECTION, f"\\boxed{{{answer}}}")
    if terse:
        return "\n\n".join([*chains, f"Merged memory:\n{ {'mem': merged} }", f"Answer: {answering.memory}"])
    last, merged = [steps[-1].tagged for steps in parts], Update("", merged).tagged
    state = {
        "chk": None,
        "mem": merged,
        "pmem": last,
        "pwrong_mem": NO_WRONG_UPDATE,
        "judge": "[[Good]]",
        "is_good": True,
    }
    return "\n\n".join(
        [
            "The text was cut into parts.\nEach part was read with a memory of its own.",
            *chains,
            "The parts' memories are now merged.\nEach part ended with this:",
            "\n".join(f"Part {n}:\n {memory}" for n, memory in enumerate(last, 1)),
            f"Merged memory:\n{state}",
            f"Answer from the merged memory:\n{_write_step(problem, merged, answering, terse)}",
        ]
    )


def _write_chain(word: str, problem: str, steps: Sequence[Update], terse: bool) -> str:
    before = [NO_MEMORY, *(step.tagged for step in steps)]
    return "\n\n".join(
        f"{word}{n + 1}:\n{_write_step(problem, before[n], step, terse)}" for n, step in enumerate(steps)
    )


def _write_step(problem: str, before: str, step: Update, terse: bool) -> str:
    reads = step.section not in ("", _NO_SECTION)
    if terse and not (reads or step.draft):
        return step.memory
    if terse:
        section = f"<section> {step.section} </section>\n" if reads else ""
        draft = f"<wrong_updated_memories> {step.draft} </wrong_updated_memories>\n" if step.draft else ""
        closing = " </updated_memory>" if step.closed else ""
        return f"{section}{draft}<updated_memory> {step.memory}{closing}"
    return (
        f"<problem>\n{problem}\n</problem>\n\n<memory>\n{before}\n</memory>\n\n"
        f"<section>\n{step.section}\n</section>\n\n"
        f"<wrong_updated_memories>\n{step.draft or NO_WRONG_UPDATE}\n</wrong_updated_memories>\n\n"
        f"Updated memory:\n{step.tagged}"
    )


# Parsing

# This opens with plain words, which the regex engine finds several times as fast as a line's start.
HEADING = re.compile(r"(Step|Part) ?(\d{1,6})(?::|[ \t\r]{0,9}$)", re.M)
# The first step of a part has two.
_OPENING_HEADINGS = re.compile(r"\A(?:[\s#*]*+(?:Step|Part) ?\d+:?\**){1,2}")
_TAG_FOLLOWS = re.compile(r"\s{0,9}<(?:problem|memory|section)>")
_WRONG_OPEN, _WRONG_CLOSE = "<wrong_updated_memories>", "</wrong_updated_memories>"
# The lines that the benchmark's harness, or our writer, puts around the parts and the merge.
_LEAD_IN = re.compile(
    r"^(?:The entire agent workflow consists of parallel processing components and a summarization processing"
    r" component\.|Each parallel processing component is as follows:|After processing in parallel, the"
    r" summarization processing component is as follows:|There are \d+ processed components \(Memories\):"
    r"|The summarization of them is as follows:|Based on the memory, the process of obtaining the answer is"
    r" as follows:|The text was cut into parts\.|Each part was read with a memory of its own\.|The parts'"
    r" memories are now merged\.|Each part ended with this:|Merged memory:|Answer from the merged memory:"
    r"|Part \d+:)[ \t\r]*$",
    re.M,
)
_MARKUP = re.compile(
    rf"</?(?:problem|memory|section|updated_memory|wrong_updated_memories|boxed)>|Updated memory:"
    rf"|(?:{NO_WRONG_UPDATE}|{NO_MEMORY})(?:\.|(?=[ \t\r]*(?:$|<)))",
    re.M,
)
_MERGE_STATE = re.compile(r"\{'(?:chk|mem)': .*")
_MERGED = re.compile(rf"'(?:mem|pwrong_mem)': (?:({STRING})|\[((?:{STRING}(?:, )?)*+)\])")
_BOXED = re.compile(r"\\boxed\{(?:\\text\{)?([^{}\n]{1,999})\}|<boxed>([^<\n]{1,200})")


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


def parse(text: str, task: Task) -> Trajectory | None:
    found = find_steps(text)
    if not found:
        return None
    merge = found.pop() if found[-1].place == MERGE else None
    remarks = _statements(text[: found[0].span[0]])

    steps = []
    memories: dict[int | None, tuple[str, ...]] = {}  # each chain's, so far
    for blank in found:
        step = _read_step(blank, _OPENING_HEADINGS.sub("", text[slice(*blank.span)]))
        step = replace(step, before=memories.get(step.part, ()))
        if blank is found[-1] and step.part is None and _only_answers(step):
            remarks += _all_said(step)
            if not step.drafts:
                break
            step = replace(step, input="", memory=step.before, remarks=())
        steps.append(step)
        memories[step.part] = tuple(step.memory)

    steps = _with_true_inputs(steps, task.passages)
    if merge:
        before = tuple(statement for memory in memories.values() for statement in memory)
        merged, after = _read_merge(replace(merge, before=before), text)
        steps.append(merged)
        remarks += after

    # Steps echo the problem and earlier memories. What they echo wrongly is their own writing.
    echoed = {*sentences(task.ask), *(statement for step in steps for statement in step.memory)}
    steps = [replace(step, remarks=_without(step.remarks, echoed)) for step in steps]
    answer = final_answer(text[(merge or found[-1]).span[0] :])
    return Trajectory("chain", tuple(steps), answer, _without(remarks, echoed))


def find_steps(text: str) -> list[Step]:
    """The numbered steps, the one that answers among them, and then any merge."""
    if not any(sign in text for sign in ("<updated_memory>", "<section>", "\\boxed{", "\nMerged memory:")):
        return []
    steps: list[Step] = []
    part, part_start, merge_start = None, None, None
    headings = _headings(text)
    spans = pairwise([*(start for _, start in headings), len(text)])
    for (mark, _), (start, end) in zip(headings, spans, strict=True):
        number = int(mark[2])
        if mark[1] == "Step":  # the first of a part starts at the part's heading
            place = f"step {number} of part {part}" if part else f"step {number}"
            steps.append(
                Step(place, (start if part_start is None else part_start, end), number=number, part=part)
            )
            part_start = merge_start = None
        elif not text[mark.end() : end].strip() and number > (part or 0):
            part, part_start = number, start
        elif number == 1 and part:  # the parts are listed again, to be merged
            merge_start = start
    if steps and part and merge_start is None:  # the terse layout does not list them again
        merge_start = text.find("\nMerged memory:", steps[-1].span[0]) + 1
    if steps and merge_start:
        steps.append(Step(MERGE, (merge_start, len(text))))
    # Each runs up to the next, past any other heading.
    spans = pairwise([*(step.span[0] for step in steps), len(text)])
    return [replace(step, span=span) for step, span in zip(steps, spans, strict=True)]


def _headings(text: str) -> list[tuple[re.Match[str], int]]:
    """Each heading of a step or part that opens a line, and where that line starts."""
    # A section may itself have a line "Step 2:". Where steps have tags, only a heading before one counts.
    needs_tag = "<problem>" in text
    headings = []
    for mark in HEADING.finditer(text):
        indent = text[max(0, mark.start() - 12) : mark.start()].rpartition("\n")[2]
        lacks_tag = needs_tag and mark[1] == "Step" and not _TAG_FOLLOWS.match(text, mark.end())
        if not (indent.strip(" \t#*") or lacks_tag):
            headings.append((mark, mark.start() - len(indent)))
    return headings


def _read_step(step: Step, body: str) -> Step:
    """``step``, filled in from its text. Agents leave tags open, repeat them and write on after them."""
    echoes, has_section, rest = body.partition("<section>")
    if has_section and "</section>" in rest:
        section, _, written = rest.partition("</section>")
    elif has_section:
        section, opens, written = rest.partition("<updated_memory>")
        written = opens + written
    else:
        echoes, _, written = body.rpartition("</memory>" if "</memory>" in body else "</problem>")
        section = ""
    if _WRONG_CLOSE in written:
        draft, _, memory = written.partition(_WRONG_CLOSE)
        drafts, kept = _statements(draft), _statements(memory)
    else:  # in a scrubbed step, a draft is an update like the last
        *earlier, kept = [s for part in written.split("<updated_memory>") if (s := _statements(part))] or [()]
        drafts = tuple(statement for update in earlier for statement in update)
    remarks = tuple(sentences(_MARKUP.sub("\n", echoes)))
    return replace(step, input=_MARKUP.sub("", section).strip(), memory=kept, drafts=drafts, remarks=remarks)


def _statements(memory: str) -> tuple[str, ...]:
    return tuple(sentences(_MARKUP.sub("\n", _LEAD_IN.sub("", memory))))


def _without(statements: Sequence[str], known: set[str]) -> tuple[str, ...]:
    return tuple(statement for statement in statements if statement not in known)


def _only_answers(step: Step) -> bool:
    if step.input:
        return _NO_SECTION in step.input.split("\n")
    return bool(step.memory) and step.memory[0].startswith("\\boxed{")


def _all_said(answering: Step) -> tuple[str, ...]:
    """The step that answers reads nothing, so whatever its section holds is its own writing too."""
    return (*answering.remarks, *_without(sentences(answering.input), {_NO_SECTION}), *answering.memory)


def _with_true_inputs(steps: list[Step], paragraphs: Sequence[str]) -> list[Step]:
    """A section is evidence only as far as the question's context has it. An agent could make one up."""
    if not any(step.input for step in steps):
        if len(steps) != len(paragraphs):
            return steps
        return [replace(step, input=paragraph) for step, paragraph in zip(steps, paragraphs, strict=True)]
    context = "".join("".join(paragraphs).split())
    if 2 * len(context) < sum(len(step.input) for step in steps):  # the question does not hold the text
        return steps
    checked = []
    for step in steps:
        if "".join(step.input.split()) not in context:
            read = sentences(step.input)
            made_up = [sentence for sentence in read if "".join(sentence.split()) not in context]
            true = "\n".join(_without(read, set(made_up)))
            step = replace(step, input=true, remarks=(*step.remarks, *made_up))
        checked.append(step)
    return checked


def _read_merge(merge: Step, text: str) -> tuple[Step, tuple[str, ...]]:
    """The merge, and the statements of the answering step after it."""
    start = merge.span[0]
    if state := _MERGE_STATE.search(text, start):
        listed, merged, rest = text[start : state.start()], _merged(state), text[state.end() :]
        merge = replace(merge, span=(start, state.end()))
    else:
        listed, _, rest = text[start:].partition("Merged memory:")
        merged, _, rest = rest.strip().partition("\n\n")
    answering = _read_step(Step(), _LEAD_IN.sub("", rest))
    merge = replace(merge, memory=_statements(merged), drafts=answering.drafts, remarks=_statements(listed))
    return merge, _all_said(answering)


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

_EMPTY_WRONG_BLOCK = re.compile(rf"{_WRONG_OPEN}\s*+(?:{NO_WRONG_UPDATE}\.?\s*+)?{_WRONG_CLOSE}\s*")
_EMPTY_WRONG_KEY = re.compile(rf", 'pwrong_mem': (?:None|''|\[\]|'{NO_WRONG_UPDATE}\.?')")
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
