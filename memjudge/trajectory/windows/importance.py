"""What a memory of a text should keep. It is chosen from the text and the question, whatever was written."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import groupby

import numpy as np

from memjudge.text.retrieval import best_of
from memjudge.text.words import terms, words
from memjudge.trajectory.windows import Excerpt, english
from memjudge.trajectory.windows.source import LONGEST_PIECE, ReadText

# What a sentence of a conversation weighs. The lighter it is, the surer a checker must be to flag its loss.
FACT = 0.9  # the speaker says "I" or "my", or answers a question
_OTHER_NEWS = 0.7
_OWN_QUESTION = 0.55  # such as "Which tyres suit my Vespa?"

# In prose, with nothing asked, a few sentences' worth of weight is shared out evenly.
_OF_A_PARAGRAPH = 1.5
_OF_A_TEXT = 6
_LEAST_OF_PROSE = 0.1

# With a question, the sentences that match it best matter most. A longer text has more of them.
_FEWEST_RELEVANT, _MOST_RELEVANT = 4, 12
_SENTENCES_FOR_ONE_MORE = 60
_LEAST_RELEVANCE = 0.45  # of the best match
_BESIDE_THE_QUESTION = 0.4  # all the other sentences together weigh this share of those
_IF_NOTHING_DOES = 0.01  # what those weigh if there are none

# Shares of a match's worth.
_FOLLOWS = 0.4  # passed on to an answer, or to a sentence that opens with "she"
_NO_NEWS = 0.35  # left to a question, an assistant's reply, or an echo of what was asked
_OF_ANOTHER = 0.45  # left to a sentence that names others than the question does
_NEXT_HOP = 0.35  # passed on to the sentence that its names lead to


@dataclass(frozen=True)
class Passage:
    """Something to keep: a sentence, a condition, or those of a turn's sentences that matter."""

    places: tuple[int, ...]
    excerpt: Excerpt
    weight: float
    is_condition: bool = False


def what_matters(text: ReadText, question: str, owner: str) -> list[Passage]:
    """In the text's order. With no question, only the ``owner``'s turns matter, if there is one."""
    relevance = _relevance(text, question)
    found = [passage for place, weight in relevance.items() for passage in _passages(text, [place], weight)]
    worth = [_worth(text, place, "" if relevance else owner) for place in range(len(text.excerpts))]
    others = [place for place, weight in enumerate(worth) if weight and place not in relevance]
    # A speaker's turn is worth one note. In prose, each sentence is a fact of its own.
    by_turn = groupby(others, text.turn_of.__getitem__ if text.is_conversation else None)
    turns = [run for _, own in by_turn for run in _short_runs(text, own)]
    weights = [max(worth[place] for place in own) for own in turns]
    scale = 1.0
    # A speaker's facts can answer a question without a word of it. Prose that lacks them all seldom does.
    if turns and (relevance or (english.asked_terms(question) and not text.is_conversation)):
        scale = _BESIDE_THE_QUESTION * min((sum(relevance.values()) or _IF_NOTHING_DOES) / sum(weights), 1)
    for own, weight in zip(turns, weights, strict=True):
        found += _passages(text, own, scale * weight)
    return sorted(found, key=lambda passage: passage.places)


def _short_runs(text: ReadText, places: Iterable[int]) -> list[list[int]]:
    """A turn can be a whole pasted document, and a passage has to fit in a window."""
    runs: list[list[int]] = []
    for place in places:
        if runs and text.size([*runs[-1], place]) <= LONGEST_PIECE:
            runs[-1].append(place)
        else:
            runs.append([place])
    return runs


def _passages(text: ReadText, places: list[int], weight: float) -> list[Passage]:
    """A condition is asked about by itself, since a note without it still holds most of the words."""
    [whole] = text.quote(places)
    passages = [Passage(tuple(places), whole, weight)]
    for place in places if text.is_conversation else ():
        if condition := english.condition_in(text.excerpts[place].text):
            passages.append(Passage((place,), replace(whole, text=condition), weight, is_condition=True))
    return passages


def _worth(text: ReadText, place: int, owner: str) -> float:
    """How much a sentence matters when nothing is asked."""
    said, turn = text.excerpts[place].text, text.turn_of[place]
    says_something = english.informative_terms(said) - set(terms(" ".join(text.speakers)))
    if not says_something or text.by_assistant(place) or (owner and text.excerpts[place].speaker != owner):
        return 0.0
    if not text.is_conversation:
        return min(FACT, _OF_A_PARAGRAPH / len(turn), _OF_A_TEXT / len(text.excerpts) + _LEAST_OF_PROSE)
    is_personal = english.FIRST_PERSON.search(said)
    if english.is_question(said):
        return _OWN_QUESTION if is_personal else 0.0
    if is_personal:
        return FACT
    if english.SECOND_PERSON.search(said):  # that is about the listener, unless it is a rule for them
        return _OTHER_NEWS if english.condition_in(said) or english.STANDING_ORDER.search(said) else 0.0
    return FACT if text.question_before(place) else _OTHER_NEWS


def _relevance(text: ReadText, question: str) -> dict[int, float]:
    """The weights of the sentences that bear on the question, and of those that these lead to."""
    asked = english.asked_terms(question)
    scores = text.index.scores(" ".join(word for word in words(question) if asked & set(terms(word))))
    if not scores.any():
        return {}
    best = scores.max()
    # In a chat with an assistant, the question can name the user, whom the turns call "I".
    has_user = any(speaker.lower() in english.USERS for speaker in text.speakers)
    named = set() if has_user else set(filter(text.has, english.particulars(question)))
    for place in reversed(range(len(scores))):
        said = text.excerpts[place].text
        # An answer shares few words with its question, and "she" none with the name before it.
        if place and (english.is_question(text.excerpts[place - 1].text) or english.REFERS_BACK.match(said)):
            scores[place] += _FOLLOWS * scores[place - 1]
        if text.by_assistant(place) or english.is_question(said):
            scores[place] *= _NO_NEWS
        if not english.informative_terms(said) - asked:
            scores[place] *= _NO_NEWS
        if named and english.particulars(said) and named.isdisjoint(terms(text.index.texts[place])):
            scores[place] *= _OF_ANOTHER
    most = min(_FEWEST_RELEVANT + len(scores) // _SENTENCES_FOR_ONE_MORE, _MOST_RELEVANT)
    chosen = best_of(scores, most, within=_LEAST_RELEVANCE)
    weights = {place: FACT * min(float(scores[place] / best), 1) ** 2 for place in chosen}
    for place in () if text.is_conversation else chosen[:3]:
        # The next hop of a question is named by the passage that answers the first.
        names = [word for word in words(text.excerpts[place].text) if word in text.names]
        onward = text.index.scores(" ".join(name for name in names if not asked & set(terms(name))))
        onward[np.asarray(text.turn_of[place])] = 0
        for hop in best_of(onward * (1 + scores / scores.max()), 1):
            weights.setdefault(hop, _NEXT_HOP * weights[place])
    return weights
