"""The marks that the benchmark's construction left on one side of a pair: finding and removing them."""

import re
from collections.abc import Callable
from dataclasses import replace

from memjudge.pairs import Pair

_NO_WRONG_UPDATE = "No wrong updated memory"
_WRONG_OPEN, _WRONG_CLOSE = "<wrong_updated_memories>", "</wrong_updated_memories>"
_EMPTY_WRONG_BLOCK = re.compile(rf"{_WRONG_OPEN}\s*+(?:{_NO_WRONG_UPDATE}\.?\s*+)?{_WRONG_CLOSE}\s*")
_EMPTY_WRONG_KEY = re.compile(rf", 'pwrong_mem': (?:None|''|\[\]|'{_NO_WRONG_UPDATE}\.?')")
_GRADE = re.compile(r", '(?:judge': (?:None|'[^'\n]{0,40}')|is_good': (?:None|True|False))")
_MEM0_FIELD = re.compile(r", '(?:role|user_id|created_at|updated_at)': (?:None|'[^'\n]{0,80}')")
_CREATED = re.compile(r"'created_at': '([^'\n]{1,40})'")
_ABSENCE = "Based on the absence of the required events:"
_OUTLINE_HEADER = re.compile(
    r"\s*Based on the title\b.{0,20000}?I have composed the following section\.", re.S
)
_ROUTE_LINE = re.compile(r"^From [^,\n]{1,80}, take an? ", re.M)
_ROUTE_MARK = re.compile(r"^## Step \d+:?[ \t]*\n*|</?Route>\n?", re.M)


def _shows_wrong_update(text: str) -> bool:
    in_tags = text.count(_WRONG_OPEN) > len(_EMPTY_WRONG_BLOCK.findall(text))
    return in_tags or text.count("'pwrong_mem': ") > len(_EMPTY_WRONG_KEY.findall(text))


def _first_created(text: str) -> str | None:
    return created[1] if (created := _CREATED.search(text)) else None


def _lacks_outline_json(text: str) -> bool | None:
    return "```json" not in text[:2000] if text[:200].lstrip().startswith("Based on the title") else None


# Each gives a value that is greater on the side that the benchmark rejects, or None where it does not apply.
MARKERS: dict[str, Callable[[str], bool | str | None]] = {
    "wrong_update_tag": _shows_wrong_update,
    "judge_none": lambda text: "'judge': None" in text,
    "mem0_role": lambda text: "'role': 'user'" in text,
    "mem0_created_later": _first_created,
    "absence_header": lambda text: _ABSENCE in text,
    "outline_json": _lacks_outline_json,
    "route_tags": lambda text: ("<Route>" in text or "## Step " in text) and bool(_ROUTE_LINE.search(text)),
}


def scrub_text(text: str) -> str:
    """A trajectory without the known markers. The same is done to either side, whatever its label."""
    # A wrong update is the fault itself: it stays, as an update like any other.
    if _WRONG_OPEN in text or _WRONG_CLOSE in text:
        text = _EMPTY_WRONG_BLOCK.sub("", text)
        text = text.replace(_WRONG_OPEN, "Updated memory:\n<updated_memory>")
        text = text.replace(_WRONG_CLOSE, "</updated_memory>")
    if "'chk': " in text or "'judge': " in text:
        text = _GRADE.sub("", _EMPTY_WRONG_KEY.sub("", text)).replace("'pwrong_mem': ", "'mem': ")
    if "'memory': " in text:
        text = _MEM0_FIELD.sub("", text)
    if header := _OUTLINE_HEADER.match(text):
        text = text[header.end() :]
    if MARKERS["route_tags"](text):
        text = _ROUTE_MARK.sub("", text).strip()
    return text.replace(_ABSENCE, "Based on the events:")


def scrub_pair(pair: Pair) -> Pair:
    """Its texts change and so does its id; the old id goes to ``extras``. Its group stays."""
    better, worse = scrub_text(pair.better), scrub_text(pair.worse)
    if (better, worse) == (pair.better, pair.worse):
        return pair
    extras = {"unscrubbed_id": pair.id, **pair.extras, "scrubbed": True}
    return replace(pair, better=better, worse=worse, extras=extras)
