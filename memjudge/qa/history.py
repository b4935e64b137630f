"""A persona's questions, and its history as the documents that RHELM's harness indexes."""

import fnmatch
import re
from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import groupby

import numpy as np

from memjudge.data.sources import check_source
from memjudge.data.sources.rhelm.evidence import name_patterns
from memjudge.data.sources.rhelm.personas import CitedQuestion, Original, Persona, read_personas
from memjudge.errors import MemjudgeError
from memjudge.pairs import digest
from memjudge.qa.predictions import Prediction

# The questions

TYPES = ("fact", "temporal", "aggregation", "hallucination", "misleading", "attachment", "mixed")
QUESTIONS_IN_RELEASE = {
    "David_R._Ellis": 158,
    "David_Reyes": 132,
    "Dr._Alastair_McEwan": 96,
    "Dr._Elena_Markovic": 109,
    "Dr._Elias_Romero": 122,
    "Dr._Marcus_Ellison": 144,
    "Elena_Morales": 87,
    "Jonas_Richter": 106,
    "Justice_Arvind_Prakash_Mehra": 123,
    "Martin_Keller": 228,
}


def load_personas(data: str, names: Sequence[str] = ()) -> list[Persona]:
    """The named personas of ``rhelm:DIR``, or all of them."""
    if data.partition(":")[0] != "rhelm":
        raise MemjudgeError(
            f"--data {data}: expected rhelm:DIR, a copy of RHELM's data, or rhelm to download it"
        )
    personas = read_personas(check_source(data)[1])
    known = [persona.name for persona in personas]
    if unknown := set(names) - set(known):
        raise MemjudgeError(f"{data} has no persona {min(unknown)!r}; choose from {', '.join(known)}")
    for persona in personas:
        identifier, uses = Counter(question.id for question in persona.questions).most_common(1)[0]
        if uses > 1:
            raise MemjudgeError(f"{data}: {uses} questions of {persona.name} have the id {identifier!r}")
    return [persona for persona in personas if not names or persona.name in names]


def sample(personas: Sequence[Persona], limit: int) -> list[Persona]:
    """The personas with ``limit`` questions in all: always the same ones, with each type in proportion."""
    by_type = defaultdict(list)
    for persona in personas:
        for question in persona.questions:
            by_type[question.type].append((persona.name, question.id))
    places: dict[tuple[str, str], float] = {}
    for keys in by_type.values():
        shuffled = sorted(keys, key=lambda key: digest(*key))
        places |= {key: (number + 0.5) / len(keys) for number, key in enumerate(shuffled)}
    chosen = set(sorted(places, key=places.__getitem__)[:limit])
    narrowed = [
        replace(persona, questions=[q for q in persona.questions if (persona.name, q.id) in chosen])
        for persona in personas
    ]
    return [persona for persona in narrowed if persona.questions]


def cited_patterns(references: Iterable[str]) -> list[str]:
    """The distinct turns and files that a question cites."""
    return list(dict.fromkeys(pattern for reference in references for pattern in name_patterns(reference)))


def is_whole_benchmark(persona_of_each_question: Iterable[str]) -> bool:
    return Counter(persona_of_each_question) == QUESTIONS_IN_RELEASE


# The documents

CHUNK_CHARS = 500
OVERLAP_CHARS = 50
_SEPARATORS = ("\n\n", "\n", " ")  # from the best place for a cut to the worst


@dataclass(frozen=True)
class Document:
    """One side of a turn, or one chunk of a file."""

    name: str  # 2024-05-26:5 for either side of a turn, or the file's name for any of its chunks
    kind: str  # user, assistant, email or attachment
    day: date | None
    text: str

    @property
    def is_turn(self) -> bool:
        return self.kind in ("user", "assistant")

    @property
    def labelled_text(self) -> str:
        """With the file and date that a chunk does not show. A turn has its time already."""
        return self.text if self.is_turn else f"From {self.name} ({self.day or 'undated'}): {self.text}"


@dataclass(frozen=True)
class Query:
    """All that a retriever is told of a question."""

    text: str
    day: date | None
    date_filter: bool

    def sees(self, day: date | None) -> bool:
        """RHELM's date filter hides the question's own day too, and never a document that has no date."""
        return not (self.date_filter and self.day and day and day >= self.day)

    def visible(self, documents: Sequence[Document]) -> np.ndarray:
        """The numbers of the documents that it may see."""
        return np.flatnonzero([self.sees(document.day) for document in documents])


@dataclass(frozen=True)
class History:
    """A persona's documents, and the questions that are still to be asked of them."""

    persona: str
    documents: list[Document]
    questions: list[CitedQuestion]
    date_filter: bool

    @classmethod
    def of(cls, persona: Persona, *, external: bool, date_filter: bool) -> "History":
        if date_filter and (undated := [question for question in persona.questions if not question.day]):
            raise MemjudgeError(
                f"{persona.name}'s question {undated[0].id} has no question_date to filter by; "
                "add one, or give --no-date-filter"
            )
        # Questions of one day share an index, and the start of a full context.
        questions = sorted(persona.questions, key=lambda question: question.day or date.max)
        return cls(persona.name, documents_of(persona, external), questions, date_filter)

    def query(self, question: CitedQuestion) -> Query:
        return Query(question.text, question.day, self.date_filter)

    def visible(self, question: CitedQuestion) -> list[Document]:
        return [self.documents[number] for number in self.query(question).visible(self.documents)]

    def reachable(self) -> list[Document]:
        """What any question may see. The rest is not worth embedding, or reading into a memory."""
        return self.visible(self.questions[-1])

    def prediction(self, question: CitedQuestion, retrieved: list[str] | None) -> Prediction:
        cited = cited_patterns(question.references)
        names = {document.name.lower() for document in self.visible(question)}
        return Prediction(
            id=question.id,
            persona=self.persona,
            type=question.type,
            status="retrieved",
            cited=cited,
            retrieved=retrieved,
            question=question.text,
            reference=question.answer,
            characteristics=list(question.characteristics),
            unreachable=sum(not fnmatch.filter(names, pattern) for pattern in cited),
        )


def documents_of(persona: Persona, external: bool) -> list[Document]:
    """The turns by date. With ``external``, the emails and then the attachments follow, by file name."""
    documents = [
        Document(original.name, original.kind, original.day, text)
        for original in persona.originals
        for text in _texts(original)
    ]
    turns = [document for document in documents if document.is_turn]
    turns.sort(key=lambda turn: turn.day or date.min)
    files = [document for document in documents if not document.is_turn]
    return turns + files if external else turns


def _texts(original: Original) -> list[str]:
    if original.kind == "attachment":
        return list(chunks(original.text))
    if original.kind == "email":
        emails = [email.strip() for email in re.split(r"\n=+\n", original.text) if email.strip()]
        whole = f"Date: {original.day}\n\n" + "\n\n---\n\n".join(emails)
        return list(chunks(whole)) if emails else []
    return [f"{original.kind.title()} ({original.timestamp}): {original.text}"]


def chunks(text: str, separators: Sequence[str] = _SEPARATORS) -> Iterator[str]:
    """The chunks that the harness gets from LangChain's recursive splitter.

    Short pieces are joined. A piece that is too long is cut at the next kind of separator.
    """
    if not separators:
        yield from _joined(text)
        return
    first, *others = text.split(separators[0])
    pieces = [first, *(separators[0] + piece for piece in others)]
    for is_short, run in groupby(pieces, lambda piece: len(piece) < CHUNK_CHARS):
        if is_short:
            yield from _joined(run)
        else:
            for piece in run:
                yield from chunks(piece, separators[1:])


def _joined(pieces: Iterable[str]) -> Iterator[str]:
    """Each chunk opens with the last pieces of the one before, as many as the overlap has room for."""
    held: deque[str] = deque()
    size = 0
    for piece in pieces:
        if size + len(piece) > CHUNK_CHARS:
            if chunk := "".join(held).strip():
                yield chunk
            while size > OVERLAP_CHARS or size + len(piece) > CHUNK_CHARS:
                size -= len(held.popleft())
        held.append(piece)
        size += len(piece)
    if chunk := "".join(held).strip():
        yield chunk
