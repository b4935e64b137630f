"""Our own retriever. It ranks RHELM's documents by a weighted sum of features.

Those use what the documents hide: dates, titles and neighbours.
"""

import html
import re
from calendar import monthrange
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import groupby

import numpy as np

from memjudge.qa.history import Document, Query
from memjudge.qa.retrievers import Bm25, DenseRetriever, Vectors
from memjudge.text.words import terms

#: The weights were fitted to the 106 questions of this persona alone, with all-MiniLM-L6-v2.
TUNED_ON = "Jonas_Richter"
WEIGHTS = {
    "user words": 0.25,
    "user meaning": 0.81,
    "assistant words": 0.14,
    "assistant meaning": 0.04,
    "chunk words": 0.41,
    "chunk meaning": 0.69,
    "words of its day or file": 0.38,
    "best of its day or file": 0.05,
    "the one before": 0.08,
    "the one after": 0.04,
    "its upload": 0.10,
    "on a day that is named": 4.37,
    "recent": 1.28,
    "email": -3.05,
    "email, when asked of one": 4.87,
    "attachment": -4.37,
    "attachment, when asked of one": 4.11,
    "markup": -0.75,
}
# A chunk loses this for each better chunk of its file. With more, recall by file rises, but the chunk that
# holds the answer is found less often.
_SAME_FILE_PENALTY = 0.25
# The assistant mostly repeats the user, so its side of a turn is shown only to a question about its words.
_ASKS_OF_ASSISTANT = re.compile(
    r"(?i)\b(?:your|did you|you (?:\w+ly )?(?:\w+ed|said|gave|wrote|told|made))\b"
)

_ASKS_OF_ATTACHMENT = re.compile(
    r"(?i)\b(?:documents?|tables?|sections?|reports?|notes|listed|matrix|checklist|headings?|column|outlined?"
    r"|reviewing|according to|breakdown|summary)\b"
)
_ASKS_OF_EMAIL = re.compile(
    r"(?i)\b(?:e-?mail\w*|correspond\w*|inbox|messages?|sen[dt]|sender|recipients?|wr[io]te to|forward\w*"
    r"|whom|repl(?:y|ied))\b"
)
_UPLOAD = re.compile(r"\[Upload (\w+)\]")
_HEADING = re.compile(r"^#{1,6} (.*)|<h[1-6][^<>]*>(.*)", re.M)
_TAG = re.compile(r"<[^<>@]*>")  # but not an email address
_STYLE = re.compile(r"[\w-]+: [^;{}\n]+;")
_RECENT_DAYS = 30

_NAMES = "January February March April May June July August September October November December"
_MONTHS = {name: number for number, name in enumerate(_NAMES.split(), 1)}
_MONTHS |= {name[:3]: number for name, number in _MONTHS.items()} | {"Sept": 9}
_DAY = r"\d\d?(?:st|nd|rd|th)?\b"
_DATE = re.compile(
    rf"\b(?:(?P<part>(?i:early|mid|late))[ -]|(?P<day_before>{_DAY}) (?:of )?)?"
    rf"(?P<month>{'|'.join(_MONTHS)})\b(?! I\b)\.?"
    rf"(?: (?P<day_after>{_DAY})(?: ?(?:and|to|through|-|\u2013) ?(?P<last_day>{_DAY}))?)?"
    r"(?:,? (?P<year>20\d\d))?"
)
_ISO_DATE = re.compile(r"\b(20\d\d)-(0[1-9]|1[0-2])-(\d\d)\b")
_RANGE = re.compile(r"(?i)\b(?:between|from|through|to|until)\b")
_PARTS = {"early": (1, 12), "mid": (9, 22), "late": (19, 31), "": (1, 31)}
# How many days before the question each of these lies, at the most and at the least.
_RELATIVE = {
    "yesterday": (1, 1),
    "this week": (7, 0),
    "last week": (14, 1),
    "this month": (31, 0),
    "last month": (62, 1),
    "weeks ago": (45, 10),
}


class BestRetriever:
    def __init__(self, documents: Sequence[Document], vectors: Vectors) -> None:
        self._documents = documents
        self._features = Features(documents, vectors)

    def search(self, query: Query, k: int) -> list[Document]:
        visible = query.visible(self._documents)
        if not len(visible):
            return []
        scores = np.zeros(len(visible))
        for name, values in self._features.of(query, visible).items():
            scores += WEIGHTS[name] * values

        wants_assistant = _ASKS_OF_ASSISTANT.search(query.text)
        better_chunks: Counter[str] = Counter()
        ranked = []
        for place in np.argsort(-scores, kind="stable"):
            document, score = self._documents[visible[place]], scores[place]
            if not document.is_turn:
                score -= _SAME_FILE_PENALTY * better_chunks[document.name]
                better_chunks[document.name] += 1
            comes_last = document.kind == "assistant" and not wants_assistant
            ranked.append((comes_last, -score, document))
        ranked.sort(key=lambda entry: entry[:2])
        return [document for _, _, document in ranked[:k]]


class Features:
    """Each has a value for every visible document. Both sides of a turn get the same values."""

    def __init__(self, documents: Sequence[Document], vectors: Vectors) -> None:
        self._documents = documents
        self._dense = DenseRetriever(documents, vectors)
        words = [terms(_plain(text)) for text in _with_headings(documents)]
        self._words = Bm25(words)

        # A whole is a day's conversation, or a file.
        self._whole = _numbered([(d.day if d.is_turn else d.name) for d in documents])
        words_of_whole: dict[int, list[str]] = defaultdict(list)
        for document, whole, own in zip(documents, self._whole, words, strict=True):
            words_of_whole[whole] += () if document.kind == "assistant" else own
        self._wholes = Bm25(list(words_of_whole.values()))

        self._kinds = np.array([document.kind for document in documents])
        self._days = np.array([document.day.toordinal() if document.day else 0 for document in documents])
        self._is_markup = np.array([not d.is_turn and _is_markup(d.text) for d in documents])
        self._uploads = _uploads(documents)
        self._last_day = max(document.day or date.min for document in documents)

    def of(self, query: Query, visible: np.ndarray) -> dict[str, np.ndarray]:
        wanted = sorted(set(terms(query.text)))
        words = self._standardised(self._words.scores(wanted, visible), visible)
        meaning = self._standardised(self._dense.scores(query)[visible], visible)
        features = {
            **self._own_text(words, meaning),
            **self._surroundings(words + meaning, wanted, visible),
            **self._time(query),
            **self._kind(query),
        }
        return {name: values[visible].astype(float) for name, values in features.items()}

    def _standardised(self, scores: np.ndarray, visible: np.ndarray) -> np.ndarray:
        """In standard deviations from the mean. A hidden document gets 0, so it lifts no other."""
        values = np.zeros(len(self._documents))
        values[visible] = (scores - scores.mean()) / (scores.std() or 1)
        return values

    def _of_side(self, side: str, values: np.ndarray) -> np.ndarray:
        """For both sides of each turn, the value of one side. The assistant's follows the user's."""
        users = np.flatnonzero(self._kinds == "user")
        result = np.zeros(len(values))
        result[users] = result[users + 1] = values[users if side == "user" else users + 1]
        return result

    def _own_text(self, words: np.ndarray, meaning: np.ndarray) -> dict[str, np.ndarray]:
        is_chunk = np.isin(self._kinds, ["email", "attachment"])
        return {
            "user words": self._of_side("user", words),
            "user meaning": self._of_side("user", meaning),
            "assistant words": self._of_side("assistant", words),
            "assistant meaning": self._of_side("assistant", meaning),
            "chunk words": words * is_chunk,
            "chunk meaning": meaning * is_chunk,
        }

    def _surroundings(
        self, match: np.ndarray, wanted: Sequence[str], visible: np.ndarray
    ) -> dict[str, np.ndarray]:
        wholes, places = np.unique(self._whole[visible], return_inverse=True)
        whole_words = self._standardised(self._wholes.scores(wanted, wholes)[places], visible)
        best_of_whole = np.zeros(self._whole.max() + 1)
        np.maximum.at(best_of_whole, self._whole, match)

        is_turn = np.isin(self._kinds, ["user", "assistant"])
        own = np.where(is_turn, self._of_side("user", match), match)
        numbers = np.arange(len(own))
        step = np.where(is_turn, 2, 1)
        uploads = np.zeros(len(own))
        for turn, file in self._uploads:
            file_whole = self._whole[file]
            uploads[self._whole == file_whole] = match[turn]
            uploads[turn : turn + 2] = best_of_whole[file_whole]
        return {
            "words of its day or file": whole_words,
            "best of its day or file": best_of_whole[self._whole],
            "the one before": self._in_same_whole(own, numbers - step),
            "the one after": self._in_same_whole(own, numbers + step),
            "its upload": uploads,
        }

    def _in_same_whole(self, values: np.ndarray, others: np.ndarray) -> np.ndarray:
        inside = others.clip(0, len(values) - 1)
        return values[inside] * ((others == inside) & (self._whole[inside] == self._whole))

    def _time(self, query: Query) -> dict[str, np.ndarray]:
        asked = query.day or self._last_day
        named = np.zeros(len(self._days))
        for period in periods(query.text, asked):
            inside = (period.first.toordinal() <= self._days) & (self._days <= period.last.toordinal())
            named = np.maximum(named, inside / period.days**0.2)  # a short period says more
        age = asked.toordinal() - self._days
        return {
            "on a day that is named": named,
            "recent": np.exp(-np.abs(age) / _RECENT_DAYS),
        }

    def _kind(self, query: Query) -> dict[str, np.ndarray]:
        is_email = self._kinds == "email"
        is_attachment = self._kinds == "attachment"
        return {
            "email": is_email,
            "email, when asked of one": is_email & bool(_ASKS_OF_EMAIL.search(query.text)),
            "attachment": is_attachment,
            "attachment, when asked of one": is_attachment & bool(_ASKS_OF_ATTACHMENT.search(query.text)),
            "markup": self._is_markup,
        }


def _with_headings(documents: Sequence[Document]) -> list[str]:
    """Each text. A chunk of an attachment also gets the file's title, and the heading that it is under."""
    texts = []
    for _, same_name in groupby(documents, lambda document: document.name):
        headings: list[str] = []
        for document in same_name:
            texts.append(" ".join([*dict.fromkeys(headings[:1] + headings[-1:]), document.text]))
            if document.kind == "attachment":
                headings += ["".join(groups) for groups in _HEADING.findall(document.text)]
    return texts


def _plain(text: str) -> str:
    return html.unescape(_TAG.sub(" ", text))


def _is_markup(text: str) -> bool:
    """Whether a chunk is mostly tags or a style sheet."""
    return len(" ".join(_STYLE.sub("", _plain(text)).split())) < len(text) / 2


def _uploads(documents: Sequence[Document]) -> list[tuple[int, int]]:
    """The numbers of each message that uploads a file, and of a chunk of that file."""
    files = {d.name.rpartition(".")[0]: number for number, d in enumerate(documents) if not d.is_turn}
    return [
        (number, files[name])
        for number, document in enumerate(documents)
        if document.kind == "user"
        for name in _UPLOAD.findall(document.text)
        if name in files
    ]


def _numbered(keys: Sequence[Hashable]) -> np.ndarray:
    numbers = {key: number for number, key in enumerate(dict.fromkeys(keys))}
    return np.array([numbers[key] for key in keys])


@dataclass(frozen=True)
class Period:
    first: date
    last: date

    @property
    def days(self) -> int:
        return (self.last - self.first).days + 1


def periods(question: str, asked: date) -> list[Period]:
    """Each day or stretch that it names. "Between March and May" also gives the whole of that time."""
    found = [_period(match, asked) for match in _DATE.finditer(question)]
    for year, month, day in _ISO_DATE.findall(question):
        found.append(_within_month(int(year), int(month), int(day), int(day)))
    if len(found) > 1 and _RANGE.search(question):
        found.append(Period(min(period.first for period in found), max(period.last for period in found)))
    for words, (most, least) in _RELATIVE.items():
        if words in question.lower():
            found.append(Period(asked - timedelta(most), asked - timedelta(least)))
    return found


def _period(match: re.Match[str], asked: date) -> Period:
    month = _MONTHS[match["month"]]
    latest_year = asked.year if month <= asked.month else asked.year - 1
    year = int(match["year"] or latest_year)
    if day := match["day_after"] or match["day_before"]:
        first, last = sorted(int(text.rstrip("stndrh")) for text in (day, match["last_day"] or day))
    else:
        first, last = _PARTS[(match["part"] or "").lower()]
    return _within_month(year, month, first, last)


def _within_month(year: int, month: int, first: int, last: int) -> Period:
    length = monthrange(year, month)[1]
    return Period(*(date(year, month, min(max(day, 1), length)) for day in (first, last)))
