"""A trajectory's steps, in each layout that the benchmark's agents write."""

import re
from dataclasses import dataclass

# These open with plain words, which the regex engine finds several times as fast as a line's start.
_READING = re.compile(r"(Step|Part) ?(\d{1,6})(?::|[ \t]{0,9}$)", re.M)
MERGE = "the merge"
_NOTE = re.compile(r"\[conversation_(\d{1,6}):\]")
_ENTRY = re.compile(r"""\{['"]id['"]: """)
_SECTION = re.compile(r"Based on the title\b")
_UNIT = re.compile(
    r"(Menu Week|Week|Floor|Day|Block|Section|Chapter|Entry) (\d{1,6})"
    r"(?: \([^()\n]{1,60}\))?(?::|[ \t]{0,9}$)",
    re.M,
)
# A written entry is often glued to the sentence before, and may follow a header that lists its events.
_BEFORE_UNIT = ("\n", ".", "!", "?", "#", "*", '"', "# ")
EVENTS_HEADER = re.compile(r"Based on the [a-z ]{0,30}events:\n[^\n]{0,999}\n[^\n.]{0,80}\.[\s#*]{0,6}")


@dataclass(frozen=True)
class Step:
    """``place`` reads well in a sentence: "step 3", "step 2 of part 1", "note 0", "Floor 35", "line 4"."""

    place: str
    text: str
    number: int | None = None
    part: int | None = None
    numbered: bool = True  # whether the trajectory itself shows the number, or we counted


def split_steps(text: str) -> list[Step]:
    """The steps, notes, entries or sections; failing those, the lines that are not blank."""
    starts = _reading(text) or _notes(text) or _counted(text, _ENTRY, "entry")
    starts = starts or _counted(text, _SECTION, "section") or _units(text)
    if not starts:
        return split_lines(text)
    if re.search(r"\w", text[: starts[0][0]]):
        starts.insert(0, (0, Step("the opening", "")))
    ends = [start for start, _ in starts[1:]] + [len(text)]
    return [
        Step(step.place, text[start:end], step.number, step.part, step.numbered)
        for (start, step), end in zip(starts, ends, strict=True)
    ]


def split_lines(text: str) -> list[Step]:
    lines = enumerate(text.split("\n"), 1)
    return [Step(f"line {n}", line, n, numbered=False) for n, line in lines if line.strip()]


def _reading(text: str) -> list[tuple[int, Step]]:
    if "Step" not in text:
        return []
    starts: list[tuple[int, Step]] = []
    part, parts = None, set()
    for mark in _READING.finditer(text):
        lead = text[max(0, mark.start() - 12) : mark.start()].rpartition("\n")[2]
        if lead.strip(" \t#*"):
            continue
        number, start = int(mark[2]), mark.start() - len(lead)
        if mark[1] == "Step":
            place = f"step {number}" if part is None else f"step {number} of part {part}"
            starts.append((start, Step(place, "", number, part)))
        elif number not in parts:
            part = number
            parts.add(number)
        elif starts and starts[-1][1].place != MERGE:  # the parts are listed again to be merged
            starts.append((start, Step(MERGE, "")))
    if parts and starts and starts[-1][1].place != MERGE:  # a compact layout does not list them again
        start = text.find("\nMerged memory:", starts[-1][0]) + 1
        starts += [(start, Step(MERGE, ""))] if start else []
    return starts


def _notes(text: str) -> list[tuple[int, Step]]:
    return [(mark.start(), Step(f"note {mark[1]}", "", int(mark[1]))) for mark in _NOTE.finditer(text)]


def _counted(text: str, opening: re.Pattern[str], noun: str) -> list[tuple[int, Step]]:
    marks = enumerate(opening.finditer(text), 1)
    return [(mark.start(), Step(f"{noun} {n}", "", n, numbered=False)) for n, mark in marks]


def _units(text: str) -> list[tuple[int, Step]]:
    starts: list[tuple[int, Step]] = []
    for mark in _UNIT.finditer(text):
        place, start = f"{mark[1]} {mark[2]}", mark.start()
        if (start and not text.endswith(_BEFORE_UNIT, 0, start)) or (starts and starts[-1][1].place == place):
            continue
        header = text.rfind("Based on the ", max(starts[-1][0] if starts else 0, start - 1200), start)
        if header >= 0 and EVENTS_HEADER.fullmatch(text, header, start):
            start = header
        starts.append((start, Step(place, "", int(mark[2]))))
    return starts
