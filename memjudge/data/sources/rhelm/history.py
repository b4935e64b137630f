"""A RHELM persona: a dated history cut into passages, and the questions asked about it. No I/O."""

from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Literal

from memjudge.data.sources.corpus import Passage


@dataclass(frozen=True, eq=False)
class Item(Passage):
    """One side of a turn, one email, or one section of an attachment.

    Its ``sentences`` include list items and table rows. Its ``title`` says what an email or section is.
    """

    time: datetime = datetime.min
    kind: Literal["user", "assistant", "email", "section"] = "user"
    heading: str = ""  # of a section
    rows: tuple[int, ...] = ()  # the sentences that open a list item or are a table row
    place: int | None = None  # the sentence that names a section's neighbours

    @property
    def day(self) -> date:
        return self.time.date()


@dataclass(frozen=True)
class Section:
    level: int
    tables: int
    passage: Item


@dataclass(frozen=True)
class CitedQuestion:
    id: str
    text: str
    answer: str
    type: str
    references: tuple[str, ...]
    characteristics: tuple[str, ...]
    day: date | None = None  # on which it is asked


@dataclass(frozen=True)
class Original:
    """One side of a turn, or a whole file, as RHELM's own harness reads it."""

    name: str  # 2024-05-26:5 for a turn, or else the file's name
    kind: Literal["user", "assistant", "email", "attachment"]
    day: date | None  # None for an attachment that shares its number with no email file
    text: str
    timestamp: str = ""  # of a turn


@dataclass
class Persona:
    name: str  # as its folders spell it
    questions: list[CitedQuestion] = field(default_factory=list)
    turns: dict[tuple[date, int], list[Item]] = field(default_factory=dict)
    emails: dict[date, list[Item]] = field(default_factory=dict)
    attachments: dict[str, list[Section]] = field(default_factory=dict)  # by file name, without its suffix
    correspondents: set[str] = field(default_factory=set)
    originals: list[Original] = field(default_factory=list)

    @property
    def first_name(self) -> str:
        words = self.name.split("_")
        return next(
            (w for w in words if not w.endswith(".") and w not in ("Justice", "Professor")), words[-1]
        )

    def timeline(self) -> list[Item]:
        """Every passage that says something, oldest first."""
        passages = [p for group in (*self.turns.values(), *self.emails.values()) for p in group]
        passages += [section.passage for sections in self.attachments.values() for section in sections]
        return sorted((p for p in passages if p.sentences), key=lambda passage: passage.time)
