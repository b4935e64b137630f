"""Finding what would show whether a statement is true: a few sentences of the text, and of the old memory."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from memjudge.text.retrieval import best_of
from memjudge.text.words import overlap, terms
from memjudge.trajectory.windows import People, english
from memjudge.trajectory.windows.source import ReadText

#: Up to this many characters, all that a step read is its evidence.
_SHORT_READING = 350
#: Past it, these many sentences are, chosen from the best matches.
_MOST_SENTENCES, _MOST_CHARACTERS, _CANDIDATES = 4, 600, 12
#: A further sentence has to account for this share of a statement.
_LEAST_GAIN = 0.08
#: What a statement's words are worth beside a sentence, against those in it.
_NEARBY = 0.5
#: What a match is worth in what the step itself read, and in what an assistant said.
_OWN_READING, _HEARSAY = 1.3, 0.6


class Evidence(NamedTuple):
    chosen: list[int]  # the places that the statement seems drawn from
    shown: list[int]  # those with their context
    notes: tuple[str, ...]
    hearsay: float  # as in a `Window`


def short_reading(text: ReadText, reads: Iterable[int]) -> list[int]:
    """What a step read, without an assistant's replies, if that is short enough to be shown whole."""
    spoken = [place for place in reads if not text.by_assistant(place)]
    return spoken if text.size(spoken) <= _SHORT_READING else []


def find_evidence(
    claim: str, text: ReadText, people: People, reads: Sequence[int], earlier: range, notes: Sequence[str]
) -> Evidence:
    """What covers a claim's rare words, of what the step ``reads``, ``earlier`` text and old ``notes``."""

    def usable(places: Iterable[int]) -> list[int]:
        return [place for place in places if _can_support(text, place, claim, people, earlier.stop)]

    # Each has a worth and its terms. Of equals the first is taken, so the order is one of preference.
    candidates: dict[int | str, tuple[float, set[str]]] = {}
    scores, is_dated = text.index.scores(claim), bool(english.NAMES_A_DATE.search(claim))

    def consider(among: Sequence[int], worth: float) -> None:
        for place in usable(best_of(scores, _CANDIDATES, among)):
            said = str(text.excerpts[place]) if is_dated else text.index.texts[place]
            candidates.setdefault(
                place, (worth * (_HEARSAY if text.by_assistant(place) else 1), set(terms(said)))
            )

    consider(reads, _OWN_READING)
    candidates |= {note: (1.0, set(terms(note))) for note in notes}
    consider(earlier, 1.0)

    wanted = set(terms(claim)) - {"user", *terms(people.user_name)}
    # Small talk and the speakers' names match anywhere, so they call for no sentence after the first.
    worth_a_further_one = english.informative_terms(claim).difference(terms(" ".join(text.speakers)))
    least = _LEAST_GAIN * text.rarity(wanted)
    places: list[int] = []
    chosen_notes: list[str] = []
    # A turn brings its neighbours along, so a conversation gets one sentence fewer.
    for number in range(_MOST_SENTENCES - text.is_conversation):
        gains = {key: worth * text.rarity(wanted & own) for key, (worth, own) in candidates.items()}
        if max(gains.values(), default=0) <= (least if number else 0) or text.size(places) > _MOST_CHARACTERS:
            break
        best = max(gains, key=lambda key: gains[key] + _NEARBY * text.rarity(wanted & _terms_near(text, key)))
        wanted -= candidates.pop(best)[1]
        wanted &= worth_a_further_one
        if isinstance(best, int):
            places.append(best)
        else:
            chosen_notes.append(best)

    shown = usable(near for place in places for near in text.with_context(place, earlier.stop))
    usable_reads = usable(reads)
    whole = short_reading(text, usable_reads) if earlier else []
    if not set(places).intersection(whole):  # a note that abstracts can share no word with its turn
        places += whole
    shown += [*text.question_before(whole[0]), *whole] if whole else []
    by_others = [text.excerpts[place].text for place in set(reads).difference(usable_reads)]
    own_share = overlap(claim, [*chosen_notes, *(text.excerpts[place].text for place in shown)])
    hearsay = max([0.0, *(overlap(claim, [said]) - own_share for said in by_others)])
    return Evidence(places, shown, tuple(chosen_notes), round(hearsay, 3))


def _terms_near(text: ReadText, place: int | str) -> set[str]:
    """Those of a sentence's turn, and of the sentence before that. A note on a chat is seldom on more."""
    if isinstance(place, str) or not text.is_conversation:
        return set()
    turn = text.turn_of[place]
    near = range(max(turn.start - 1, place - _MOST_SENTENCES, 0), min(turn.stop, place + _MOST_SENTENCES))
    return {term for other in near for term in terms(text.excerpts[other].text)}


def _can_support(text: ReadText, place: int, claim: str, people: People, end: int) -> bool:
    """What another says is no evidence about the owner, unless it is said to them or they agree."""
    excerpt = text.excerpts[place]
    if not people.owner or excerpt.speaker in ("", people.owner):
        return True
    if not english.is_about_the_owner(claim, people) or english.names_a_source(claim, excerpt.speaker):
        return True
    is_a_guess = text.by_assistant(place) and english.HEDGE.search(excerpt.text)
    if english.is_question(excerpt.text) or (english.SECOND_PERSON.search(excerpt.text) and not is_a_guess):
        return True
    after = text.turn_of[place].stop
    return any(english.AGREEMENT.search(reply.text) for reply in text.excerpts[after : min(after + 2, end)])
