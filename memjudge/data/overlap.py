"""When two pairs are the same, or ask the same question. Splits, the audit and a judge's card all use this.

Texts are compared without regard to case, spacing or Unicode form. Pairs overlap if they share a group or a
question. The exception is a *stock question*, such as "Which memory is better?": one that a large share of
the pairs ask, and that would tie most of the groups together. It tells none of them apart, so under it pairs
overlap only if their trajectories are the same too.

Trained judges store these keys: they must never change.
"""

import hashlib
import logging
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from memjudge.pairs import Pair, digest

logger = logging.getLogger(__name__)


MAX_STOCK_QUESTION_CHARS = 5000  # a longer question carries a context, which is what its pairs were made from
_MIN_STOCK_GROUPS = 3
_MIN_STOCK_SHARE = 0.2  # of the pairs

_GROUP_KEY = re.compile("group:[0-9a-f]{16}")
_TO_SPACES = bytes.maketrans(b"\t\n\v\f\r", b"     ")
_SPACES = re.compile(b"  +")
_INVISIBLE = ("\ufeff", "\u200b")  # a byte-order mark, and a space of no width


def question_key(question: str) -> str:
    return _text_key(question)


def group_key(group: str) -> str:
    """A group's name may be private, such as a user's address. A key is its own key."""
    return group if _GROUP_KEY.fullmatch(group) else f"group:{digest('group', group)}"


def pair_key(pair: Pair) -> str:
    """The same for the same question and trajectories, whichever side is called better."""
    return digest(_text_key(pair.question), *sorted(map(_text_key, (pair.better, pair.worse))))


class Seen:
    """What a judge has trained on; ask ``pair in seen``. Its card stores ``groups`` and ``questions``.

    Both hold digests only, since cards get published. The plain names of older cards are digested here.
    """

    def __init__(self, groups: Iterable[str] = (), questions: Iterable[str] = ()) -> None:
        self.groups = frozenset(map(group_key, groups))
        self.questions = frozenset(questions)

    @classmethod
    def of(cls, pairs: Iterable[Pair]) -> "Seen":
        links = GroupLinks(pairs)
        return cls(links.groups, links.groups_by_key())

    def __or__(self, other: "Seen") -> "Seen":
        return Seen(self.groups | other.groups, self.questions | other.questions)

    def __contains__(self, pair: Pair) -> bool:
        if group_key(pair.group) in self.groups:
            return True
        if self.questions and not self.questions.isdisjoint(_keys(pair)):
            return True
        return bool(self.groups) and not self.groups.isdisjoint(map(group_key, _default_groups(pair)))


class GroupLinks:
    """Which groups of one data set overlap. It holds keys and never texts, so the pairs can stream."""

    def __init__(self, pairs: Iterable[Pair] = ()) -> None:
        self.groups: set[str] = set()
        self._asked: Counter[str] = Counter()
        self._groups_by_question: dict[str, set[str]] = defaultdict(set)
        # For each question that is short enough to be a stock one: the key and the group of its pairs.
        self._pairs_by_question: dict[str, set[tuple[str, str]]] = defaultdict(set)
        for pair in pairs:
            self.add(pair)

    def add(self, pair: Pair) -> None:
        question, *whole = _keys(pair)
        self.groups.add(pair.group)
        self._asked[question] += 1
        self._groups_by_question[question].add(pair.group)
        for key in whole:
            self._pairs_by_question[question].add((key, pair.group))

    def groups_by_key(self) -> dict[str, set[str]]:
        """The groups that ask each question. A stock question gives way to the keys of its pairs."""
        found = dict(self._groups_by_question)
        stock = self._stock_questions()
        for question in stock:
            del found[question]
            for key, group in self._pairs_by_question[question]:
                found.setdefault(key, set()).add(group)
        if stock:
            logger.warning(
                "Most groups ask the same questions (%d of them), so those pairs are told apart by their "
                "groups and trajectories alone.",
                len(stock),
            )
        return found

    def joined(self) -> dict[str, str]:
        """For each group, the first by name of all that overlap with it, directly or through others."""
        return join_linked(self.groups, self.groups_by_key().values())

    def _stock_questions(self) -> list[str]:
        first_of = join_linked(self.groups, self._groups_by_question.values())
        sizes = Counter(first_of.values())
        too_many = max(_MIN_STOCK_GROUPS, len(self.groups) // 2 + 1)
        often = _MIN_STOCK_SHARE * self._asked.total()
        return [
            question
            for question, groups in self._groups_by_question.items()
            if len(groups) > 1
            and self._asked[question] >= often
            and sizes[first_of[min(groups)]] >= too_many
            and question in self._pairs_by_question
        ]


def join_groups(pairs: Sequence[Pair]) -> list[Pair]:
    """The pairs, with one name for groups that overlap. For holding out and counting, never for storing."""
    first_of = GroupLinks(pairs).joined()
    return [p if first_of[p.group] == p.group else replace(p, group=first_of[p.group]) for p in pairs]


def _keys(pair: Pair) -> list[str]:
    """The question's key and, if that could be a stock question, the pair's."""
    is_short = len(pair.question) <= MAX_STOCK_QUESTION_CHARS
    return [question_key(pair.question), *([pair_key(pair)] if is_short else [])]


def _default_groups(pair: Pair) -> set[str]:
    """The groups that this pair gets where it names none. They are all that an older card has to go by."""
    bare = pair.question.strip()
    subtask = str(pair.extras.get("subtask") or "")
    spellings = {pair.question, bare, f"{bare}\n"}
    return {group_of(pair.question, pair.family, subtask), *map(digest, spellings)}


def _text_key(text: str) -> str:
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text)
        for character in _INVISIBLE:
            text = text.replace(character, "")
    # On bytes, this is several times as fast as splitting a long text into words.
    raw = text.casefold().encode("utf-8", "surrogatepass").translate(_TO_SPACES)
    return hashlib.sha256(_SPACES.sub(b" ", raw).strip()).hexdigest()[:16]


def join_linked(groups: Iterable[str], links: Iterable[set[str]]) -> dict[str, str]:
    """Union-find: for each group, the least name of all that are linked to it, however indirectly."""
    parent = {group: group for group in groups}

    def root(group: str) -> str:
        while parent[group] != group:
            parent[group] = parent[parent[group]]
            group = parent[group]
        return group

    for linked in links:
        roots = set(map(root, linked))
        parent.update(dict.fromkeys(roots, min(roots)))
    return {group: root(group) for group in parent}


_BABI_TASK = re.compile(r"(?i)(?<![a-z])qa\d|babilong")
_BABI_QUERY = re.compile(r"(?:How many objects|What) is (?:Mary|John|Daniel|Sandra) (?:carrying|holding)\?")
_TITLE = re.compile(r"title: ?(.{1,500}?)\s{0,9}and the following bullet points", re.S)


def group_of(question: str, family: str, subtask: str = "") -> str:
    """The benchmark's layouts are known by their text too, in case a copy has lost its labels."""
    before, mark, query = question.rpartition("[Question]")
    if mark and (family == "reasoning" or "[Context]" in before):
        # Unrelated BABILong stories share their few questions; LongMiT pads one question to many lengths.
        if _BABI_TASK.search(subtask) or _BABI_QUERY.search(query) or not query.strip():
            return digest("context", before.split("[Context]", 1)[-1].strip())
        return _key("question", query)
    before, mark, query = question.rpartition("Query:")
    if mark and query.strip() and (family == "dialogue" or "Conversation:" in before):
        return _key("query", query)
    if title := _TITLE.search(question, 0, 5000):
        return _key("title", title[1])
    return digest(question)


def _key(kind: str, text: str) -> str:
    return digest(kind, " ".join(text.casefold().split()))
