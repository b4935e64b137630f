"""Making a note untrue, in a way that its passage shows."""

import re
from dataclasses import replace
from datetime import timedelta
from functools import lru_cache
from random import Random

from memjudge.data.sources.rhelm.cases import Archive, Case
from memjudge.data.sources.rhelm.notes import Excerpt, origin, quote, write_note
from memjudge.data.sources.rhelm.scene import Scene
from memjudge.data.sources.rhelm.words import spoken, terms

_TITLED = re.compile(r"\b(?:(?:Dr|Mrs?|Ms|Prof)\.|Frau|Herr|Professor)(?: [A-Z][^\W\d_]+){1,2}")
_FIGURE = re.compile(r"(?<![\w:.\[/-])[1-9]\d?(?![\w\]/-]|[:.,]\d)")


def corruption(note: Excerpt, scene: Scene, style: int, random: Random) -> tuple[str, str]:
    """The note with a wrong name or figure, or failing those a wrong date; and what that gets wrong."""
    passage = note.passage
    if swap := _swap(note, scene.case, random):
        old, new = swap
        text = f"{passage.title} {note.body[: old.start()]}{new}{note.body[old.end() :]}".strip()
        return write_note(
            passage, text, style
        ), f"writes {quote(new)} where {origin(passage)} has {quote(old[0])}"
    time = passage.time + timedelta(days=random.choice((-1, 1)) * random.randint(3, 45))
    text = write_note(replace(passage, time=time), note.text, style)
    return text, f"puts the wrong date, {spoken(time.date())}, on {origin(passage)}"


def invention(note: Excerpt, scene: Scene, style: int, random: Random) -> tuple[str, str]:
    """The note with a statement that is nowhere in the context; and what that gets wrong."""
    passage = note.passage
    elsewhere = [other for other in scene.unseen if other.passage.day != passage.day]
    alike = [other for other in elsewhere if other.passage.kind == passage.kind]
    body = random.choice(alike or elsewhere or scene.unseen).body
    text = write_note(passage, f"{passage.title} {body}".strip(), style)
    return text, f"notes {quote(body)} as from {origin(passage)}, which says no such thing"


def _swap(note: Excerpt, case: Case, random: Random) -> tuple[re.Match[str], str] | None:
    """A name or figure on which neither the question nor its answer turns, and another to put there."""
    whole = " ".join((note.passage.title, *note.passage.lines))
    options = [
        (found, pool)
        for pattern, pool in _kinds(case.archive)
        for found in pattern.finditer(note.body)
        if not terms(found[0]) & (case.asked | case.answered)
    ]
    random.shuffle(options)
    for found, pool in options:
        # Drawn as often as each occurs, so that a rare name is no sign of the fault.
        for new in random.sample(pool, min(len(pool), 8)):
            if new.split()[-1] not in whole and not terms(new) & (terms(found[0]) | case.answered):
                return found, new
    return None


@lru_cache(maxsize=32)
def _kinds(archive: Archive) -> list[tuple[re.Pattern[str], list[str]]]:
    """Each kind of detail, with its every occurrence in the user's own words."""
    persona = archive.persona
    said = " ".join(note.body for note in archive.gists.values() if note.passage.kind == "user")
    full = sorted(name for name in persona.correspondents if re.fullmatch(r"[A-Z][a-z]+ [A-Z]\w+", name))
    # A sender's first word is a person's name if the user also says it alone.
    people = [
        f"{first}(?: {last})?"
        for first, last in map(str.split, full)
        if first != persona.first_name and re.search(rf"\b(?:with|and) {first} [a-z]", said)
    ]
    first_names = re.compile(rf"(?<!\. )(?<!Professor )\b(?:{'|'.join(people) or '(?!)'})\b(?! [A-Z])")
    return [(pattern, pattern.findall(said)) for pattern in (_TITLED, first_names, _FIGURE)]
