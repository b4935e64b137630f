"""The windows on what a step wrote: is it true, is it new, and is it of use?"""

from collections.abc import Sequence
from dataclasses import replace

from memjudge.text.words import overlap, terms, words
from memjudge.trajectory.steps import Trajectory
from memjudge.trajectory.windows import Window, english
from memjudge.trajectory.windows.english import informative_terms
from memjudge.trajectory.windows.evidence import find_evidence
from memjudge.trajectory.windows.memory import MOST_OF, REWORDED, SAME_MATTER, TOUCHES
from memjudge.trajectory.windows.scene import Moment, Scene
from memjudge.trajectory.windows.source import pieces

# The weights of writing that is not false, and still lowers the score. Only the first can flag a step.
_REPEAT = 0.65  # of an earlier step's statement
_WORDY = 0.3  # one step says a fact, and then its gist
_UNCLEAR = 0.2  # "He moved away": a statement that is looked up by itself does not say who
_REMARK = 0.15  # on the task, such as "This section does not say"
OFF_THE_TASK = 0.08
_OUTSIDE_THE_MEMORY = 0.02  # in a draft, or beside the answer

_MOST_NOTES = 3
_ONE_WORD_OF_SIX = 0.15


def on_statement(scene: Scene, statement: str, now: Moment) -> list[Window]:
    """The windows on a statement that is about to join the memory."""
    memory = scene.memory
    if memory.holds(statement) and statement not in memory.remarks:
        # A document's parts can each be asked for the same thing.
        weight = _OUTSIDE_THE_MEMORY if scene.is_document else _REPEAT
        return [_useless(scene, statement, weight, repeats=(statement,))]
    if scene.is_document:
        return _on_prose(scene, statement, now)
    if _is_remark(scene, statement):
        memory.remarks.add(statement)
        return [_useless(scene, statement, _REMARK)]

    faithful, sources = _faithful(scene, statement, now)
    memory.link(statement, sources)
    is_on_the_question = bool(english.asked_terms(scene.ask) & informative_terms(statement))
    is_useful = is_on_the_question or any(place in scene.passages_at for place in sources)
    windows = [replace(faithful, is_useful=is_useful), *_since_changed(scene, statement, sources, now)]
    if repeat := _repeat(scene, statement, now):
        windows.append(repeat)
    elif is_useful:  # a chat model may still find it to be noise
        windows.append(scene.window("concise", statement, weight=_REMARK))
    if not is_useful:
        windows.append(_useless(scene, statement, OFF_THE_TASK))
    if english.OPENS_WITH_A_PRONOUN.match(statement):
        windows.append(_useless(scene, statement, _UNCLEAR))
    return windows


def outside_the_memory(scene: Scene, statements: Sequence[str], now: Moment) -> list[Window]:
    """The windows on drafts and the like, which can lower the score and never raise it."""
    windows = []
    for statement in dict.fromkeys(pieces(statements)):
        windows.append(_useless(scene, statement, _OUTSIDE_THE_MEMORY))
        if not (_is_remark(scene, statement) or scene.memory.holds(statement)):
            faithful, sources = _faithful(scene, statement, now)
            windows += [faithful, *_since_changed(scene, statement, sources, now)]
    return windows


def on_tags(scene: Scene, tags: Sequence[str]) -> list[Window]:
    unfounded = [tag for tag in tags if not any(map(scene.text.has, terms(tag)))]
    if not unfounded:
        return []
    return [_useless(scene, ", ".join(unfounded), _OUTSIDE_THE_MEMORY * len(unfounded) / len(tags))]


def on_answer(scene: Scene, trajectory: Trajectory) -> list[Window]:
    """The windows on the final answer, and on whatever stands around it."""
    answer, memory = trajectory.answer or "", scene.memory
    held = memory.held()

    def only_answers(statement: str) -> bool:
        besides = informative_terms(statement) - informative_terms(answer)
        return bool(answer) and answer in statement and (len(besides) < 3 or _is_remark(scene, statement))

    around = [statement for statement in trajectory.remarks if not only_answers(statement)]
    windows = outside_the_memory(scene, around + pieces([answer])[1:], scene.moment((), held))
    if terms(answer) and scene.ask:
        notes = {*memory.nearest(scene.ask, held, 2), *memory.nearest(answer, held, 2)}
        in_order = tuple(sorted(notes, key=memory.statements.index))
        windows.append(scene.window("answer", pieces([answer])[0], memory=in_order))
    return windows


def _on_prose(scene: Scene, statement: str, now: Moment) -> list[Window]:
    """A document's prose is its own. What it takes from the task has to be as the task has it."""
    window, _ = _faithful(scene, statement, now)
    share = overlap(statement, map(str, window.read))
    if share >= MOST_OF:
        return [replace(window, is_useful=True)]
    if now.reads and share >= TOUCHES:  # it need only not contradict its rule
        return [replace(window, aspect="current", known_soundness=None)]
    return []


def _faithful(scene: Scene, statement: str, now: Moment) -> tuple[Window, set[int]]:
    """The window, and the places in the text that the statement was drawn from."""
    text, memory = scene.text, scene.memory
    claim = english.without_lead_in(statement)
    # Both sides of a comparison search for the same words, and so get the same evidence.
    query = " ".join(sorted([claim, scene.rivals[statement]])) if statement in scene.rivals else claim
    # A part of a document answers to its own rules, and the entries of a dump cannot prove one another.
    earlier = range(0 if scene.is_document and now.reads else now.end)
    notes = memory.nearest(query, now.old, _MOST_NOTES) if scene.layout == "chain" else ()
    found = find_evidence(query, text, memory.people, now.reads, earlier, notes)

    known_soundness = None if found.shown or found.notes else 0.0
    if not text.is_conversation and any(words(claim) == words(text.excerpts[p].text) for p in found.chosen):
        known_soundness = 1.0
    people = memory.people
    if people.is_spoken and not people.owner and found.chosen:
        # A memory of two speakers can say "I" for either. It is whoever said the thing.
        people = replace(people, owner=text.excerpts[found.chosen[0]].speaker)
    window = scene.window(
        "faithful",
        statement,
        people=people,
        read=text.quote(found.shown),
        memory=found.notes,
        weight=_REMARK if _is_too_slight_to_lie(scene, claim) else 1.0,
        known_soundness=known_soundness,
        hearsay=found.hearsay,
        is_update=bool(set(found.chosen) & set(now.reads)) and not all(map(memory.holds, found.notes)),
        searched=not any(scene.readings),
        narrowed=len(set(found.shown)) < len(now.reads or earlier),
    )
    return window, set(found.chosen).union(*(memory.drawn_from.get(note, ()) for note in found.notes))


def _repeat(scene: Scene, statement: str, now: Moment) -> Window | None:
    """The window that sets a statement beside the one that may already say it."""
    memory = scene.memory
    nearest = memory.nearest(statement, memory.held(), 1)
    new_particulars = english.particulars(statement) - set(terms(" ".join([*nearest, memory.people.owner])))
    is_earlier = (memory.select(nearest) & now.old).any()
    # A later step words a fact anew. A dump's entries are too many to set beside a loose match.
    least = _ONE_WORD_OF_SIX if is_earlier and now.reads else SAME_MATTER
    if new_particulars or memory.share_in(statement, nearest) < least:
        return None
    weight = _REPEAT if is_earlier else _WORDY
    return scene.window("concise", statement, memory=nearest, weight=weight, searched=not now.reads)


def _since_changed(scene: Scene, statement: str, sources: set[int], now: Moment) -> list[Window]:
    """A statement can be true to its passage, although a later one that was also read has changed it."""
    text, claim = scene.text, english.without_lead_in(statement)
    if _is_too_slight_to_lie(scene, claim):
        return []
    for source in text.index.nearest(claim, 1, sorted(sources)):
        for place in text.index.nearest(claim, 2, range(source + 1, now.end), within=REWORDED):
            news = text.excerpts[place].text
            if scene.is_on_another_subject(statement, place) or not english.CHANGE.search(news):
                continue
            # A long sentence can hold a statement's words in passing.
            if scene.memory.share_in(claim, [news]) >= SAME_MATTER and overlap(news, [claim]) > TOUCHES:
                return [scene.window("current", statement, read=text.quote([place]))]
    return []


def _useless(scene: Scene, statement: str, weight: float, repeats: tuple[str, ...] = ()) -> Window:
    return scene.window("concise", statement, memory=repeats, weight=weight, known_soundness=0.0)


def _is_remark(scene: Scene, statement: str) -> bool:
    text = scene.text
    if text.is_conversation and english.only_describes_the_talk(statement, text.speakers):
        return True
    # "Has a gambling problem" has a word of the task, and is a claim all the same.
    says = english.asked_terms(statement) - english.asked_terms(scene.ask)
    if text.is_conversation and len(says) > 1 and english.is_about_the_owner(statement, scene.memory.people):
        return False
    return english.is_remark(statement, scene.ask, text.has, text.is_conversation)


def _is_too_slight_to_lie(scene: Scene, claim: str) -> bool:
    """Such as "Reading on.", or "Let me look for Ada", in which the agent speaks of its own work."""
    if scene.text.is_conversation:
        return False
    is_one_stray_word = len(terms(claim)) < 2 and not any(map(scene.text.has, terms(claim)))
    # However a statement opens, what follows "that" is a claim.
    return is_one_stray_word or (bool(english.AT_WORK.match(claim)) and " that " not in claim)
