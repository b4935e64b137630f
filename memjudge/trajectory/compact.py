"""The compact view of trajectories, which says everything once.

It is made in three passes, and each leaves marks in double angle brackets:

1. What the agent's harness printed goes: Mem0's bookkeeping, and a step's echo of its problem and memory.
2. A passage that repeats the task, or an earlier step, becomes a reference that quotes its two ends.
3. The passages that both sides of a pair have move behind the question, where both orders share them.

A judge that was trained on this view depends on every character of it. docs/compact.md has an example.
"""

import json
import re
from bisect import bisect_left, bisect_right, insort
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

from memjudge.trajectory.layouts import python_value
from memjudge.trajectory.layouts.chain import NO_WRONG_UPDATE
from memjudge.trajectory.parsing import split_steps

# In characters. A shorter passage would cost fewer tokens than the marks that stand for it.
MIN_PASSAGE = 128

ECHO_NOTE = "<<note: unless it shows others, a step has the same problem, and the memory last written>>"
REPEAT_NOTE = '<<note: "same as" stands for an exact copy, from its first words to its last>>'
SHARED_NOTE = "<<note: both records have these passages, each where it gives the passage's number>>"

_MARK = r"<<[a-z].*?>>"
_LOOKS_LIKE_A_MARK = re.compile(r"<(?=\\*<[A-Za-z])")

Span = tuple[int, int]


class Record(NamedTuple):
    """A trajectory's text, and the name and start of each of its steps."""

    text: str
    places: list[str]
    starts: list[int]

    @classmethod
    def join(cls, places: list[str], steps: Sequence[str]) -> "Record":
        return cls("".join(steps), places, [0, *accumulate(map(len, steps[:-1]))])

    def step_at(self, position: int) -> int:
        return bisect_right(self.starts, position) - 1


def compact_trajectory(question: str, trajectory: str) -> tuple[str, str]:
    """The question and one trajectory, as they are shown."""
    task, [record] = _without_repeats(*_without_harness(_escape(question), [trajectory]))
    return task, record.text


def compact_pair(question: str, a: str, b: str) -> tuple[str, str, str]:
    """The question with all that the two sides share, and what is left of each side."""
    # Working in the order of the texts makes the view the same, whichever side is shown first.
    if a <= b:
        return _compact_sorted(question, a, b)
    common, second, first = _compact_sorted(question, b, a)
    return common, first, second


@lru_cache(maxsize=2)  # a pair's two orders are asked for one after the other
def _compact_sorted(question: str, a: str, b: str) -> tuple[str, str, str]:
    task, [first, second] = _without_repeats(*_without_harness(_escape(question), [a, b]))
    in_first, in_second = _shared_spans(first.text, second.text)
    passages = [f"<<shared {n}:>>\n{first.text[start:end]}" for n, (start, end) in enumerate(in_first, 1)]
    common = "\n".join([task, SHARED_NOTE, *passages])
    view = common, _own_part(first, in_first), _own_part(second, in_second)
    return min((task, first.text, second.text), view, key=_size)


def _escape(text: str) -> str:
    """``<<same`` becomes ``<\\<same``, so that every mark in the view is ours."""
    return _LOOKS_LIKE_A_MARK.sub(r"<\\", text)


def _size(texts: Iterable[str]) -> int:
    """Stands in for a count of tokens. A mark has more of them than prose of its length."""
    return sum(len(text) + 16 * text.count("<<") for text in texts)


# 1. What the harness printed

_MEM0_BOOKKEEPING = {"id", "hash", "created_at", "updated_at", "role"}
_MEM0_OWNERS = ("user_id", "agent_id", "run_id", "actor_id")
# The blocks of a step that reads a section. The atomic groups keep an unclosed tag from costing much time.
_BLOCKS = re.compile(
    r"<problem>(?>(?P<problem>.*?)</problem>\s*<memory>)(?>(?P<memory>.*?)</memory>\s*<section>)"
    r"(?>(?P<section>.*?)</section>\s*<wrong_updated_memories>)"
    r"(?>(?P<draft>.*?)</wrong_updated_memories>\s*Updated memory:)(?P<wrote>.*)",
    re.DOTALL,
)
# The draft comes last, so that the update reads the same on a side that has a draft and on one that has none.
_BLOCK_MARKS = {
    "problem": "<<problem>>",
    "memory": "<<memory>>",
    "section": "<<read>>",
    "wrote": "<<wrote>>",
    "draft": "<<after this wrong update>>",
}


def _without_harness(task: str, trajectories: Sequence[str]) -> tuple[str, list[Record]]:
    """The task, with a note if that is needed to read the records."""
    problem = task.rpartition("[Question]")[2].strip()
    records = []
    for text in trajectories:
        entries = _mem0_entries(text)
        records.append(_without_bookkeeping(entries) if entries else _without_echoes(_escape(text), problem))
    needs_note = any("<<wrote>>" in record.text for record in records)
    return f"{task}\n{ECHO_NOTE}" if needs_note else task, records


def _without_echoes(text: str, problem: str) -> Record:
    """A step's blocks get short names. Those that only repeat the step before, or are blank, are left out."""
    places, steps = _cut_at_steps(text)
    unsaid = {"problem": problem, "draft": NO_WRONG_UPDATE}
    last_written: dict[str, str] = {}  # by part
    for index, place in enumerate(places):
        step = _without_merge_echoes(steps[index], last_written)
        if found := _BLOCKS.match(step, max(0, step.find("<problem>"))):
            blocks = {name: found[name].strip() for name in _BLOCK_MARKS}
            lines = [
                f"{_BLOCK_MARKS[name]} {said}" for name, said in blocks.items() if said != unsaid.get(name)
            ]
            step = "\n".join([step[: found.start()].rstrip(), *lines, ""])
            unsaid |= {"problem": blocks["problem"], "memory": blocks["wrote"]}
            last_written[place.rpartition(" of ")[2]] = blocks["wrote"]
        else:
            unsaid.pop("memory", None)
        steps[index] = step
    return Record.join(places, steps)


def _cut_at_steps(text: str) -> tuple[list[str], list[str]]:
    """The steps' names, and texts that join to the whole. Only a heading that occurs once is a name."""
    headed = [step for step in split_steps(text) if not step.place.startswith("line ")]
    starts, places = [0, *(step.span[0] for step in headed)], ["", *(step.place for step in headed)]
    uses = Counter(places)
    places = [place if uses[place] == 1 else "" for place in places]
    return places, [text[start:end] for start, end in pairwise([*starts, len(text)])]


def _without_merge_echoes(step: str, last_written: dict[str, str]) -> str:
    """A merge lists the last memory of each part, and then prints them all again, in a dictionary."""
    listing, _, rest = step.partition(", 'pmem': ")
    printed, has_end, closing = rest.partition(", 'pwrong_mem': ")
    memories = python_value(printed) if has_end else None
    if not (memories and isinstance(memories, list)):
        return step
    listed = [f"Part {part}:\n {memory}\n" for part, memory in enumerate(memories, 1)]
    if "".join(listed) not in listing:
        return step
    for part, memory in enumerate(memories, 1):
        if str(memory).strip() == last_written.get(f"part {part}"):
            listing = listing.replace(listed[part - 1], f"Part {part}:\n <<its last memory>>\n", 1)
    return f"{listing}, 'pmem': <<the parts above>>, 'pwrong_mem': {closing}"


def _mem0_entries(text: str) -> list[dict[str, Any]]:
    """Empty unless the text is a whole dump, as Python or JSON prints it."""
    if not re.match(r"\s*\[\s*\{", text):
        return []
    try:
        entries = json.loads(text)
    except (ValueError, RecursionError):
        entries = python_value(text)
    is_dump = isinstance(entries, list) and all(
        isinstance(entry, dict) and "id" in entry and isinstance(entry.get("memory"), str)
        for entry in entries
    )
    return entries if is_dump else []


def _without_bookkeeping(entries: list[dict[str, Any]]) -> Record:
    # Whose memory an entry is says something only where the entries have several owners.
    one_owner = {key for key in _MEM0_OWNERS if len({repr(entry.get(key)) for entry in entries}) == 1}
    hidden = {"memory", *_MEM0_BOOKKEEPING, *one_owner}
    lines = []
    for number, entry in enumerate(entries, 1):
        others = {key: value for key, value in entry.items() if key not in hidden and value is not None}
        fields = f" <<with>> {_escape(repr(others))}" if others else ""
        lines.append(f"<<entry {number}>> {_escape(entry['memory'])}{fields}\n")
    return Record.join([f"entry {number}" for number in range(1, len(lines) + 1)], lines)


# 2. Repeats

# A mark, or text up to the end of its sentence or line. Passages begin and end only at these, so a sentence
# with one changed word is shown whole. A wrong cut costs only a few tokens, so this need not know grammar.
_PIECE = re.compile(
    rf"(?s:{_MARK})|\S(?:[^\n<.!?\u3002\uff01\uff1f]++|(?!<<[a-z])<|[.!?](?!\s))*+[.!?\u3002\uff01\uff1f]?"
)
_TAG_OR_MARK = re.compile(rf"(?:</?\w+>|Part \d+:|{_MARK})\s*")
_WORD = re.compile(r"\w{1,20}")  # not every script has spaces
_QUOTED_WORDS = (3, 5, 8, 13, 21)


def _without_repeats(task: str, records: list[Record]) -> tuple[str, list[Record]]:
    """The task with its note, and the records with their references, unless that would be longer."""
    in_task = {task[start : start + MIN_PASSAGE]: start for start, _ in reversed(_pieces(task))}
    shortened = [_with_references(record, task, in_task) for record in records]
    noted = f"{task}\n{REPEAT_NOTE}"
    if _size([noted, *(r.text for r in shortened)]) < _size([task, *(r.text for r in records)]):
        return noted, shortened
    return task, records


def _with_references(record: Record, task: str, in_task: dict[str, int]) -> Record:
    text, steps = record.text, []
    earlier: dict[str, int] = {}  # where each opening first stands, in the last step that has it
    for step_start, step_end in pairwise([*record.starts, len(text)]):
        pieces, shown, written, index = _pieces(text, step_start, step_end), [], step_start, 0
        while index < len(pieces):
            count, reference = _reference(record, pieces, index, earlier, task, in_task)
            if reference:
                shown += [text[written : pieces[index][0]], reference]
                written = pieces[index + count - 1][1]
            for start, _ in pieces[index : index + count]:
                opening = text[start : start + MIN_PASSAGE]
                if earlier.get(opening, -1) < step_start:
                    earlier[opening] = start
            index += count
        steps.append("".join([*shown, text[written:step_end]]))
    return Record.join(record.places, steps)


def _reference(
    record: Record,
    pieces: list[Span],
    index: int,
    earlier: dict[str, int],
    task: str,
    in_task: dict[str, int],
) -> tuple[int, str]:
    """How many pieces to pass, from this one on, and the reference that stands for them, if there is one."""
    text, start = record.text, pieces[index][0]
    opening = text[start : start + MIN_PASSAGE]
    if (opening not in earlier and opening not in in_task) or _TAG_OR_MARK.fullmatch(text, *pieces[index]):
        return 1, ""
    own = _copied(text, pieces, index, text, (earlier.get(opening, start), start))
    count = max(own, _copied(text, pieces, index, task, (in_task.get(opening, len(task)), len(task))))
    # A copy of both counts as the record's own, since saying a thing twice can be the very fault.
    is_own = count == own
    while count and _TAG_OR_MARK.fullmatch(text, *pieces[index + count - 1]):
        count -= 1
    passage = text[start : pieces[index + count - 1][1]] if count else ""
    if len(passage) < MIN_PASSAGE:
        return 1, ""
    if is_own:
        step = record.step_at(earlier[opening])
        place = record.places[step]
        source = text[record.starts[step] if place else 0 : earlier[opening] + len(passage)]
    else:
        place, source = "the task", task
    quote = _quote(passage, source)
    return count, quote and f'<<same as {place or "above"}: "{quote}">>'


def _quote(passage: str, source: str) -> str:
    """Enough of its first and last words to find it by. Empty if that takes over half of the passage."""
    words = [word.span() for word in _WORD.finditer(passage)]
    counts = [count for count in _QUOTED_WORDS if count < len(words)]

    def finds_start(opening: str) -> bool:
        return source.startswith(passage, source.find(opening))

    def finds_end(closing: str) -> bool:
        return passage.find(closing) == len(passage) - len(closing)

    opening = next(filter(finds_start, (passage[: words[count - 1][1]] for count in counts)), "")
    closing = next(filter(finds_end, (passage[words[-count][0] :] for count in counts)), "")
    quote = f"{opening} ... {closing}"
    is_clear = opening and closing and quote.count("...") == 1 and "<<" not in quote and ">>" not in quote
    return quote if is_clear and 2 * len(quote) <= len(passage) else ""


def _pieces(text: str, start: int = 0, end: int | None = None) -> list[Span]:
    return [piece.span() for piece in _PIECE.finditer(text, start, len(text) if end is None else end)]


def _copied(text: str, pieces: list[Span], first: int, source: str, within: Span) -> int:
    """How many pieces, from ``first`` on, the source has at the start of ``within``."""
    position, (at, limit) = pieces[first][0], within
    for index in range(first, len(pieces)):
        end = pieces[index][1]
        if not source.startswith(text[position:end], at, limit):
            return index - first
        position, at = end, at + end - position
    return len(pieces) - first


# 3. What both sides have

_LABEL = re.compile("|".join([*_BLOCK_MARKS.values(), r"<<entry \d+>>"]))


def _shared_spans(first: str, second: str) -> tuple[list[Span], list[Span]]:
    """Where each shared passage stands in the one text and in the other. No two of them overlap."""
    starts = defaultdict(list)
    for start, _ in _pieces(first):
        starts[first[start : start + MIN_PASSAGE]].append(start)
    found: list[tuple[Span, Span]] = []  # in the order of the first text
    pieces, index, last_end = _pieces(second), 0, 0
    while index < len(pieces):
        start, count = pieces[index][0], 0
        if candidates := starts.get(second[start : start + MIN_PASSAGE]):
            # Where the passage comes several times, the next one in order is its likely counterpart.
            at = candidates[bisect_left(candidates, last_end) % len(candidates)]
            count = _copied(second, pieces, index, first, _free_span(found, at, len(first)))
        if count and _LABEL.fullmatch(second, *pieces[index + count - 1]):
            count -= 1  # it stays with the text that it labels
        length = pieces[index + count - 1][1] - start if count else 0
        if length < MIN_PASSAGE:
            index += 1
            continue
        index, last_end = index + count, at + length
        insort(found, ((at, last_end), (start, start + length)))
    return [spans[0] for spans in found], [spans[1] for spans in found]


def _free_span(found: list[tuple[Span, Span]], at: int, end: int) -> Span:
    """From ``at`` to the next passage of the first text that is taken. Empty if ``at`` is inside one."""
    following = bisect_right(found, at, key=lambda spans: spans[0][1])
    return at, max(at, found[following][0][0]) if following < len(found) else end


def _own_part(record: Record, shared: list[Span]) -> str:
    """The record with numbers for its shared passages. Its own text says which step it is in."""
    spans = sorted((start, end, number) for number, (start, end) in enumerate(shared, 1))
    next_starts = [*(start for start, _, _ in spans), len(record.text)]
    shown = [record.text[: next_starts[0]]]
    for (_, end, number), next_start in zip(spans, next_starts[1:], strict=True):
        own = record.text[end:next_start]
        begins = next_start - len(own.lstrip())
        step = record.step_at(begins)
        is_mid_step = own.strip() and record.places[step] and record.starts[step] < begins
        place = f", then in {record.places[step]}" if is_mid_step else ""
        shown += [f"<<shared {number}{place}>>", own]
    return "".join(shown)
