"""The windows on what a memory keeps: what a step removed, what it left standing, and what it left out."""

from collections.abc import Sequence

from memjudge.text.words import overlap, terms
from memjudge.trajectory.windows import Window, english
from memjudge.trajectory.windows.english import informative_terms
from memjudge.trajectory.windows.evidence import short_reading
from memjudge.trajectory.windows.importance import FACT, Passage
from memjudge.trajectory.windows.memory import MOST_OF, REWORDED, SAME_MATTER, TOUCHES, Update
from memjudge.trajectory.windows.scene import Moment, Scene
from memjudge.trajectory.windows.written import OFF_THE_TASK

#: A window shows the best matching statement, and others that match this share as well.
_NEARLY_AS_WELL = 0.5
_MOST_NOTES = 4
#: A passage from which any note was drawn is kept this far, whatever the note's words.
_NOTED = 0.5
#: A passage of no more weight is not worth asking about.
_LIGHT = 0.15


def on_removed(scene: Scene, statement: str, added: Sequence[str], now: Moment) -> Window:
    """Whether the memory still says it, or what was read replaces it."""
    text, memory = scene.text, scene.memory
    wrote = memory.nearest(statement, memory.held(), 2, _NEARLY_AS_WELL)
    sources = memory.drawn_from.get(statement, set())
    places = short_reading(text, now.reads)
    if not places:
        since = range(max(sources, default=-1) + 1, len(text.excerpts))
        among = [p for p in now.reads if p in since and not text.by_assistant(p)] if now.reads else since
        places = text.index.nearest(" ".join([statement, *wrote]), 1, among)

    # A note on prose is worth what its passage is. Whatever a speaker said is worth preserving.
    weights = [scene.passages[n].weight for place in sources for n in scene.passages_at.get(place, ())]
    weight = max(weights, default=OFF_THE_TASK)
    if not sources or (weights and text.is_conversation):
        weight = 1.0
    # A rewording has a window of its own, which shows whether it changed the sense.
    is_reworded = memory.share_in(statement, wrote) >= REWORDED and not set(wrote).isdisjoint(added)
    return scene.window(
        "preserved",
        statement,
        read=text.quote(places),
        wrote=wrote,
        weight=weight,
        known_soundness=1.0 if is_reworded else None,
    )


def on_staying(scene: Scene, added: Sequence[str], now: Moment) -> list[Window]:
    """The statements that stay, although the step read something on the same matter."""
    if scene.layout in ("document", "amem"):  # their parts are a record, and are not revised
        return []
    text, memory = scene.text, scene.memory
    staying = memory.held() & ~memory.select(added)
    windows = {}
    for place in now.reads:
        said = text.excerpts[place].text
        if place not in scene.passages_at or english.is_question(said) or text.by_assistant(place):
            continue
        notes = tuple(note for note in memory.notes_on([place]) if note in added)
        news = [said, *notes]
        for statement in memory.nearest(" ".join(news), staying, 1):
            if text.is_conversation:  # people tell of a change in few of the old words: "I sold the Skoda"
                may_change_it = bool(notes or english.CHANGE.search(said))
            else:  # a statement mostly opens with its topic
                is_on_its_topic = memory.share_in(memory.topic_of(statement), news) > 0
                may_change_it = is_on_its_topic and bool(english.CHANGE.search(said))
            is_news = memory.share_in(statement, news) >= (TOUCHES if may_change_it else SAME_MATTER)
            if is_news and not scene.is_on_another_subject(statement, place):
                read = text.quote(text.with_context(place, now.end))
                windows[statement] = scene.window("current", statement, read=read, wrote=notes)
    return list(windows.values())


def on_passage(scene: Scene, number: int, end: int, update: Update | None = None) -> Window:
    """Whether the memory holds a passage, once the text has been read up to ``end``, by ``update``'s step."""
    passage, text, memory = scene.passages[number], scene.text, scene.memory
    said, first = passage.excerpt.text, passage.places[0]
    added, removed = (update.added, update.removed) if update else ((), ())
    if scene.is_document:
        among = memory.select(added) if added else memory.held()
        wrote = memory.nearest(said, among, _MOST_NOTES, _NEARLY_AS_WELL)
    else:
        wrote = notes_on(scene, passage)
    covered = _covered(scene, said, wrote)

    # Another note can hold the same fact, but it can as well hold the value that this one replaces.
    others = tuple(
        note
        for note in (() if wrote else memory.nearest(said, memory.held(), 1))
        if max(memory.share_in(said, [note]), memory.share_in(note, [said])) >= SAME_MATTER
        and not scene.is_on_another_subject(note, first)
    )
    weight = passage.weight
    if passage.is_condition:
        # A note that drops it misleads, however little the passage matters. No note at all is another fault.
        weight = FACT if memory.notes_on(passage.places) else _LIGHT
    is_worth_asking = weight > _LIGHT
    known_soundness = None if is_worth_asking or wrote or others else 0.0
    if text.is_conversation and not wrote and any(memory.share_in(note, [said]) for note in removed):
        known_soundness = 1.0  # "I gave up German" is kept by removing a note, which has a window of its own
    later = _later_news(scene, passage, end) if covered < 1 and is_worth_asking else []
    return scene.window(
        "kept",
        said,
        read=(*text.quote(text.question_before(first)), passage.excerpt),
        memory=others,
        wrote=wrote,
        later=text.quote(later),
        weight=weight,
        known_soundness=known_soundness,
        passage=number,
        covered=covered,
        is_condition=passage.is_condition,
    )


def notes_on(scene: Scene, passage: Passage) -> tuple[str, ...]:
    """The statements that are held and were drawn from a passage, the closest first."""
    said = passage.excerpt.text
    notes = scene.memory.notes_on(passage.places)
    if passage.is_condition:  # a note on the rest of its sentence does not keep it
        notes = [
            note
            for note in notes
            if max(overlap(said, [note]), overlap(note, [said])) >= MOST_OF
            or english.SETS_A_LIMIT.search(note)
        ]
    return tuple(sorted(notes, key=lambda note: -overlap(said, [note]))[:_MOST_NOTES])


def _covered(scene: Scene, said: str, notes: Sequence[str]) -> float:
    """How far some notes keep a passage, going by their words: from 0 to 1."""
    if not notes:
        return 0.0
    if scene.is_document:  # a rule opens with the parts that it is for: "Floors 2 to 4: the courtroom"
        news = informative_terms(said.partition(": ")[2] or said)
    else:  # the question's own words are no news, or copying it out would count as keeping
        news = informative_terms(said) - english.asked_terms(scene.ask)
    news = news or frozenset(terms(said))
    written = terms(" ".join(f"{note} {scene.rivals.get(note, '')}" for note in notes))
    share = scene.text.rarity(news.intersection(written)) / scene.text.rarity(news) if news else 0.0
    covered = min(share / MOST_OF, 1)  # a note abstracts, so most of the words are enough
    # A document's statements only resemble the rule. They are not known to be drawn from it.
    return round(covered if scene.is_document else _NOTED + (1 - _NOTED) * covered, 3)


def _later_news(scene: Scene, passage: Passage, end: int) -> list[int]:
    """A later sentence that may have replaced the passage."""
    if scene.is_document:
        return []
    text, said = scene.text, passage.excerpt.text
    return [
        place
        for place in text.index.nearest(said, 1, range(passage.places[-1] + 1, end))
        if place in scene.passages_at
        and overlap(said, [text.excerpts[place].text]) > TOUCHES
        and not scene.is_on_another_subject(said, place)
    ]
