"""A RHELM persona: a dated history cut into passages, and the questions asked about it. No I/O."""

from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Literal


@dataclass(frozen=True, eq=False)
class Passage:
    """One side of a turn, one email, or one section of an attachment.

    ``lines`` are its sentences, list items and table rows. ``title`` says what an email or section is, and
    is shown with any part of it.
    """

    kind: Literal["user", "assistant", "email", "section"]
    time: datetime
    speaker: str
    lines: tuple[str, ...]
    title: str = ""
    heading: str = ""  # of a section
    rows: tuple[int, ...] = ()  # the lines that open a list item or are a table row
    place: int | None = None  # the line that names a section's neighbours

    @property
    def day(self) -> date:
        return self.time.date()


@dataclass(frozen=True)
class Section:
    level: int
    tables: int
    passage: Passage


@dataclass(frozen=True)
class Question:
    id: str
    text: str
    answer: str
    type: str
    references: tuple[str, ...]
    characteristics: tuple[str, ...]


@dataclass
class Persona:
    name: str  # as its folders spell it
    questions: list[Question] = field(default_factory=list)
    turns: dict[tuple[date, int], list[Passage]] = field(default_factory=dict)
    emails: dict[date, list[Passage]] = field(default_factory=dict)
    attachments: dict[str, list[Section]] = field(default_factory=dict)  # by file name, without its suffix
    correspondents: set[str] = field(default_factory=set)

    @property
    def first_name(self) -> str:
        words = self.name.split("_")
        return next(
            (w for w in words if not w.endswith(".") and w not in ("Justice", "Professor")), words[-1]
        )

    def timeline(self) -> list[Passage]:
        """Every passage that says something, oldest first."""
        passages = [p for group in (*self.turns.values(), *self.emails.values()) for p in group]
        passages += [section.passage for sections in self.attachments.values() for section in sections]
        return sorted((p for p in passages if p.lines), key=lambda passage: passage.time)
