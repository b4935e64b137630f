"""A long document, written in pieces: numbered entries, the sections of an outline, or a route's hops."""

import json
import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

from memjudge.text.sentences import sentences
from memjudge.trajectory.steps import Step, Task, Trajectory

# Writing


def write_entry(unit: str, number: int, body: str, events: str | None = None) -> str:
    """An entry such as "Floor 7". Its header lists the ``events`` that the writer was told to include."""
    header = f"Based on the events:\n{events}, \n, write this entry.\n" if events else ""
    return f"{header}#*# {unit} {number}\n{body}"


def write_section(number: int, body: str, title: str, points: str | None = None) -> str:
    """A section of an article. Its header repeats the ``points`` that the writer was given."""
    if points is None:
        return f"Section {number}\n{body}"
    return f"Based on the title: {title} and the bullet points:\n{points}\nwrite section {number}.\n{body}"


def write_route(hops: Sequence[str]) -> str:
    return "\n".join(["<Route>", *(f"## Step {n}\n{hop}" for n, hop in enumerate(hops, 1)), "</Route>"])


# Parsing the question

_RULE_NUMBER = re.compile(r"^[ \t]*(?:\d{1,3}\)|-) +", re.M)
_FENCED_JSON = re.compile(r"```json(.{0,20000}?)```", re.S)


def parse_question(question: str) -> Task | None:
    """The request, and a passage for each link, outline item or rule."""
    _, marker, problem = question.rpartition("[PROBLEM]")
    if marker and (lines := _lines(problem)):
        return Task(lines[-1], tuple(lines[:-1]))
    request, marker, outline = question.partition("the following bullet points:")
    if marker:
        outline = _FENCED_JSON.sub(_json_as_lines, outline, count=1)
        return Task(request.strip().removesuffix(" and"), tuple(_lines(outline)))
    request, _, rules = question.strip().partition("\n")
    if rules.lstrip().startswith("1) "):
        return Task(request.strip(), tuple(_lines(_RULE_NUMBER.sub("", rules))))
    return None


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.split("\n") if line.strip()]


def _json_as_lines(fenced: re.Match[str]) -> str:
    """An outline's first item, in the form of the others. JSON of any other shape stays as it is."""
    with suppress(ValueError, TypeError, AttributeError, RecursionError):
        items = json.loads(fenced[1]).items()
        lines = [f"{key}: {value if isinstance(value, str) else ' '.join(value)}" for key, value in items]
        return "\n".join(["", *lines, ""])
    return fenced[1]


# Parsing the document

_UNIT_NAMES = ("Menu Week", "Week", "Floor", "Day", "Block", "Section", "Chapter", "Entry")
_NUMBER = r" (\d{1,4})(?: \([^()\n]{1,60}\))?(?::|[ \t\r]{0,9}$)"
_UNIT = re.compile(f"({'|'.join(_UNIT_NAMES)}){_NUMBER}", re.M)
UNITS = {name: re.compile(f"({name}){_NUMBER}", re.M) for name in _UNIT_NAMES}
_NAMED_ENTRY = re.compile(rf"\b(?:{'|'.join(_UNIT_NAMES)})s? \d", re.I)
# An entry is often glued to the sentence before, and may follow a header that lists its events.
_BEFORE_UNIT = ("\n", ".", "!", "?", "#", "*", '"', "# ")
_EVENTS_HEADER = re.compile(r"Based on the [a-z ]{0,30}events:\n[^\n]{0,999}\n[^\n.]{0,80}\.[\s#*]{0,6}")
SECTION = re.compile(r"Based on the title\b")
_SECTION_HEADER_END = re.compile(r"I have composed the following section\.|\nwrite section \d+\.")
_HOP = re.compile(r"^From ([^,\n]{1,80}), .*", re.M)
_MARKUP = re.compile(r"#\*#|\*\*\* (?:started|finished)(?: \*\*\*)?")


def parse(text: str, passages: Sequence[str]) -> Trajectory | None:
    found = find_steps(text)
    if not found:
        return None
    bodies = [without_markup(text[slice(*step.span)]) for step in found]
    if found[0].place == "step 1":
        reads = _links_of_hops(bodies, passages)
    else:
        rules = rules_by_place(passages, [step.place for step in found])
        reads = [rules.get(step.place, "") for step in found]
    steps = [
        replace(step, memory=tuple(sentences(body.replace("**", ""))), input=read)
        for step, body, read in zip(found, bodies, reads, strict=True)
    ]
    ends = [0, *(step.span[1] for step in found)]
    starts = [*(step.span[0] for step in found), len(text)]
    between = "\n".join(text[end:start] for end, start in zip(ends, starts, strict=True))
    return Trajectory("document", tuple(steps), remarks=tuple(sentences(without_markup(between))))


def find_steps(text: str) -> list[Step]:
    return _sections(text) or _entries(text) or _hops(text)


def without_markup(text: str) -> str:
    """Without the heading, or the header that shows what the writer was told."""
    header = _SECTION_HEADER_END.search(text) if SECTION.match(text) else _EVENTS_HEADER.match(text)
    if header:
        text = text[header.end() :]
    if heading := _UNIT.match(text):
        text = text[heading.end() :]
    if "Route>" in text or "## Step" in text:
        text = _ROUTE_MARK.sub("", text)
    return _MARKUP.sub("", text) if "*" in text else text


def _sections(text: str) -> list[Step]:
    starts = [mark.start() for mark in SECTION.finditer(text)]
    if not starts:
        return []
    if text[: starts[0]].strip():  # scrubbing removes the first header
        starts.insert(0, 0)
    spans = pairwise([*starts, len(text)])
    return [Step(f"section {number}", span, number=number) for number, span in enumerate(spans, 1)]


def _entries(text: str) -> list[Step]:
    # A search for one word is many times as fast as a search for any of several.
    headings = [mark for word, pattern in UNITS.items() if word in text for mark in pattern.finditer(text)]
    marks: list[re.Match[str]] = []
    starts: list[int] = []
    for mark in sorted(headings, key=re.Match.start):
        start = mark.start()
        repeats_heading = bool(marks) and marks[-1].groups() == mark.groups()
        if repeats_heading or (start and not text.endswith(_BEFORE_UNIT, 0, start)):
            continue
        header = text.rfind("Based on the ", max(marks[-1].end() if marks else 0, start - 1200), start)
        marks.append(mark)
        starts.append(header if header >= 0 and _EVENTS_HEADER.fullmatch(text, header, start) else start)
    if not marks:
        return []

    steps = [
        Step(f"{mark[1]} {mark[2]}", span, number=int(mark[2]))
        for mark, span in zip(marks, pairwise([*starts, len(text)]), strict=True)
    ]
    if not sentences(without_markup(text[: starts[0]])):
        return steps
    # The question ends with the first entry's heading, so a writer may go straight on from it.
    if steps[0].number == 2:
        return [Step(f"{marks[0][1]} 1", (0, starts[0]), number=1), *steps]
    return [Step("the opening", (0, starts[0])), *steps]


def _hops(text: str) -> list[Step]:
    hops = list(_HOP.finditer(text)) if "From " in text else []
    # A route is little but hops. Other text may well have a line that starts with "From".
    if not hops or len(hops) < 0.9 * len(_lines(_ROUTE_MARK.sub("", text))):
        return []
    return [Step(f"step {number}", hop.span(), number=number) for number, hop in enumerate(hops, 1)]


def rules_by_place(rules: Sequence[str], places: Sequence[str]) -> dict[str, str]:
    """The rules that govern each of these places, such as "Floor 35", where any do."""
    by_unit: dict[str, dict[int, str]] = defaultdict(dict)
    for place in places:
        *words, number = place.split()
        if number.isdigit():
            by_unit[words[-1]][int(number)] = place
    found: dict[str, str] = {}
    for unit, place_of in by_unit.items():
        governing = _rules_by_number(rules, unit, max(place_of))
        found |= {place: governing[number] for number, place in place_of.items() if number in governing}
    return found


def names_an_entry(rule: str) -> bool:
    """Whether a rule is for certain entries, such as "Floors 2 to 4", whether or not they were written."""
    return "#*#" not in rule and bool(_NAMED_ENTRY.search(rule))


def _rules_by_number(rules: Sequence[str], unit: str, last: int) -> dict[int, str]:
    """For each entry up to ``last``, the rules that name it: alone, in a range, or as one of "every N"."""
    named = re.compile(
        rf"\b{unit}s? (\d{{1,6}})(?: ?(?:to|through|-|\u2013) ?(?:{unit} )?(\d{{1,6}}))?\b", re.I
    )
    every = re.compile(rf"\bevery ([1-9]\d{{0,5}})(?:st|nd|rd|th)? {unit}s?\b", re.I)
    found = defaultdict(list)
    for rule in rules:
        if "#*#" in rule:  # it only shows how to lay an entry out
            continue
        spans = [(int(first), int(end or first)) for first, end in named.findall(rule)]
        if period := every.search(rule):
            first, end = spans[0] if spans else (int(period[1]), last)
            numbers = set(range(first, (min(end, last) if end > first else last) + 1, int(period[1])))
        else:
            numbers = {number for first, end in spans for number in range(first, min(end, last) + 1)}
        for number in numbers:
            found[number].append(rule)
    return {number: "\n".join(texts) for number, texts in found.items()}


def _links_of_hops(hops: Sequence[str], links: Sequence[str]) -> list[str]:
    """For each hop, the links that name the town which it leaves."""
    links_with = defaultdict(list)
    for link in links:
        for word in set(re.findall(r"\w+", link)):
            links_with[word].append(link)
    towns = [hop.removeprefix("From ").partition(",")[0] for hop in hops]
    found = {}
    for town in set(towns):
        candidates = min((links_with[word] for word in re.findall(r"\w+", town)), key=len, default=[])
        found[town] = "\n".join(link for link in candidates if town in link)
    return [found[town] for town in towns]


# Scrubbing

_ABSENCE = "Based on the absence of the required events:"
_FIRST_HEADER = re.compile(r"\s*Based on the title\b.{0,20000}?I have composed the following section\.", re.S)
_ROUTE_LINE = re.compile(r"^From [^,\n]{1,80}, take an? ", re.M)
_ROUTE_MARK = re.compile(r"^## Step \d+:?[ \t]*\n*|</?Route>\n?", re.M)


def has_absence_header(text: str) -> bool:
    return _ABSENCE in text


def lacks_outline_json(text: str) -> bool | None:
    return "```json" not in text[:2000] if text[:200].lstrip().startswith("Based on the title") else None


def has_route_tags(text: str) -> bool:
    return ("<Route>" in text or "## Step " in text) and bool(_ROUTE_LINE.search(text))


def scrub(text: str) -> str:
    """Without the headers and tags that only one side of the benchmark's pairs has."""
    if header := _FIRST_HEADER.match(text):
        text = text[header.end() :]
    if has_route_tags(text):
        text = _ROUTE_MARK.sub("", text).strip()
    return text.replace(_ABSENCE, "Based on the events:")
