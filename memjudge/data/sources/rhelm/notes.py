"""What the simulated agent writes down: a passage's own sentences, dated, in one of several wordings."""

import textwrap
from dataclasses import dataclass, replace

from memjudge.data.sources.rhelm.history import Passage
from memjudge.data.sources.rhelm.words import Lexicon, spoken

_WORDINGS = (
    "[{iso}] {speaker}: {text}",
    "{date}, {speaker}: {text}",
    "On {date}, {source} said: {text}",
    "From {source} on {iso}: {text}",
    "{speaker} ({iso}): {text}",
)
STYLES = len(_WORDINGS)
_SOURCES = {"assistant": "the assistant", "email": "an email", "section": "a document"}


@dataclass(frozen=True)
class Excerpt:
    """Some lines of a passage."""

    passage: Passage
    lines: tuple[int, ...]

    @property
    def body(self) -> str:
        return " ".join(self.passage.lines[line] for line in self.lines)

    @property
    def text(self) -> str:
        return f"{self.passage.title} {self.body}".strip()

    @property
    def quoted(self) -> str:
        """For an explanation, in which ``origin`` has already named a section."""
        return quote(self.body if self.passage.kind == "section" else self.text)

    def widened(self, characters: int) -> "Excerpt":
        """With more of the passage, from its start, up to about this size."""
        lines, room = set(self.lines), characters - len(self.text)
        for number, line in enumerate(self.passage.lines):
            if number not in lines:
                room -= len(line) + 1
                if room < 0:
                    break
                lines.add(number)
        return replace(self, lines=tuple(sorted(lines)))


def gist(passage: Passage, lexicon: Lexicon) -> Excerpt:
    """What to keep of a passage with no question in mind: the fullest of its opening statements."""
    found = lexicon.lines[passage]

    def worth(line: int) -> tuple[bool, float]:
        statement = line != passage.place and not passage.lines[line].endswith(("?", ":"))
        return statement, lexicon.weight(found[line]) / (1 + line)

    return Excerpt(passage, (max(range(min(3, len(found))), key=worth),))


def write_note(passage: Passage, text: str, style: int) -> str:
    source = _SOURCES.get(passage.kind, passage.speaker)
    day = passage.day
    return _WORDINGS[style].format(
        iso=day, date=spoken(day), speaker=passage.speaker, source=source, text=text
    )


def origin(passage: Passage) -> str:
    """Such as ``the email of 3 May 2024``, for explanations."""
    document = f"section {quote(passage.heading)} in a document" if passage.heading else "a document"
    names = {"assistant": "the assistant's reply", "email": "the email", "section": document}
    return names.get(passage.kind, f"{passage.speaker}'s message") + f" of {spoken(passage.day)}"


def quote(text: str, width: int = 160) -> str:
    short = textwrap.shorten(text.removesuffix("."), width, placeholder="\u2026")
    return f"\u201c{short}\u201d"
