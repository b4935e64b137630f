"""An agent that stores a conversation, as Mem0 does (an entry a fact) or as A-Mem does (a note a turn)."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from random import Random
from typing import Literal, NamedTuple

from memjudge.data.sources.synthetic.brief import Brief, Draft, Written
from memjudge.data.sources.synthetic.lexicon import sentence
from memjudge.data.sources.synthetic.world import Fact, Key, Voice, World
from memjudge.faults import explain
from memjudge.pairs import Fault
from memjudge.trajectory.layouts import Entry, Note, Turn, amem_dump, dialogue_question, mem0_dump

# What a turn is to tell: a fact, nothing ("chat"), or whatever comes up (None).
Cue = Fact | Literal["chat"] | None

# These put a fact where a turn told none.
_ADDING = ("invented", "repetition")


@dataclass
class _Plot:
    kind: str
    at: int  # the turn whose note is damaged, or at which the damaged entry is created
    cues: list[Cue]
    asked: Fact
    right: Fact
    wrong: Fact | None  # what the faulty agent stores instead


class _Stored(NamedTuple):
    fact: Fact
    created: int  # a turn's index
    updated: int | None = None


def draft(brief: Brief, rng: Random, size: float) -> Draft:
    """``size`` is the number of turns."""
    world = World(rng, brief.lexicon)
    mem0 = brief.setting.startswith("mem0")
    plot = _plot(brief, world, mem0, max(2, round(size)))
    turns, facts = _converse(brief, world, plot)
    query = brief.lexicon.draw(rng, "ask", things=plot.asked.topic)
    question = dialogue_question(turns, query, compact=brief.compact)
    evidence = turns[facts.index(plot.right) if plot.right in facts else plot.at].text

    def write(better: Voice, worse: Voice) -> Written:
        if mem0:
            sides = [_entries(v, plot, turns, facts, v is worse) for v in (better, worse)]
            texts = [mem0_dump(entries, query + evidence, compact=brief.compact) for entries, _ in sides]
            # A missing entry has a number only on the side that kept it.
            step = sides[1][1] or sides[0][1]
        else:
            damaged = [*facts[: plot.at], plot.wrong, *facts[plot.at + 1 :]]
            texts = [_notes(better, turns, facts), _notes(worse, turns, damaged)]
            step = plot.at
        explanation = explain(
            rng,
            plot.kind,
            "cannot answer" if brief.outcome else "both can answer",
            where=f"in {'entry' if mem0 else 'note'} {step}",
            source="conversation",
            topic=plot.right.topic,
            right=plot.right.value,
            wrong=plot.wrong.value if plot.wrong else "",
        )
        return Written(question, texts[0], texts[1], Fault(plot.kind, step, evidence), explanation)

    return write


def _plot(brief: Brief, world: World, mem0: bool, count: int) -> _Plot:
    rng = world.rng
    oldest, old, right, false = world.versions(world.reserve(), 4)
    # For each kind: the turns that tell the fact, in order, and what the faulty agent stores.
    scripts: dict[str, tuple[list[Cue], Fact | None]] = {
        "dropped": ([right], None),
        "corrupted": ([right], false),
        # In full, Mem0 shows whether an entry was ever updated, so both sides get an update to show.
        "skipped": ([oldest, old, right] if mem0 and not brief.compact else [old, right], old),
        "stale": ([oldest, old, right], oldest),
        "invented": ([right, "chat"] if brief.outcome else ["chat"], false),
        "repetition": ([right, "chat"], right),
    }

    def earlier(kind: str) -> int:
        """Mem0's entry sits where a fact was first told; A-Mem's note, where it was last."""
        return 0 if mem0 and kind not in _ADDING else len(scripts[kind][0]) - 1

    def fits(kind: str, at: int) -> bool:
        return earlier(kind) <= at and earlier(kind) + 2 <= count

    while not (placed := brief.place(count, fits)):
        count += 1
    kind, at = placed
    script, wrong = scripts[kind]
    cues: list[Cue] = [None] * count
    places = [*sorted(rng.sample(range(at), earlier(kind))), at]
    for place, cue in zip(places, script, strict=False):
        cues[place] = cue
    other = world.reserve()  # so that no memory is empty
    cues[rng.choice([place for place, cue in enumerate(cues) if cue is None])] = other
    place = at
    for cue in script[len(places) :]:
        place = rng.randint(place + 1, len(cues))
        cues.insert(place, cue)
    return _Plot(kind, at, cues, right if brief.outcome else other, right, wrong)


def _converse(brief: Brief, world: World, plot: _Plot) -> tuple[list[Turn], list[Fact | None]]:
    """The turns, and the fact that each tells."""
    rng, draw = world.rng, world.lexicon.draw
    speakers = rng.sample(world.lexicon.lists["first"], 2)
    time = datetime(2021, 1, 1, 9) + timedelta(days=rng.randrange(1400), minutes=rng.randrange(600))
    turns: list[Turn] = []
    facts: list[Fact | None] = []
    topics: list[Key] = []
    for index, cue in enumerate(plot.cues):
        fact = (
            cue if isinstance(cue, Fact) else world.background() if not cue and rng.random() < 0.7 else None
        )
        text = world.tell(fact) if fact else world.aside(topics)
        if not brief.compact and rng.random() < 0.6:
            text = f"{draw(rng, 'opener')} {text}"
        text = sentence(text)
        if not brief.compact and rng.random() < 0.35:
            text += f" {sentence(world.aside()) if rng.random() < 0.7 else draw(rng, 'closer')}"
        turns.append(Turn(time, speakers[index % 2], text))
        facts.append(fact)
        topics += [fact.key] if fact else []
        time += timedelta(minutes=rng.randint(1, 4))
        if rng.random() < 0.08:  # a new session
            time = time.replace(hour=rng.randint(8, 20)) + timedelta(days=rng.randint(1, 9))
    return turns, facts


def _entries(
    voice: Voice, plot: _Plot, turns: list[Turn], facts: list[Fact | None], faulty: bool
) -> tuple[list[Entry], int]:
    """Mem0's store, and the number of the entry that was created at the fault (0 if none was)."""
    store: dict[Key | None, _Stored] = {}
    for index, fact in enumerate(facts):
        if faulty and index == plot.at and plot.kind in _ADDING and plot.wrong:
            store[None] = _Stored(plot.wrong, index)
        if faulty and fact == plot.right and plot.kind not in _ADDING:
            fact = None if plot.kind == "skipped" else plot.wrong
        if fact:
            known = store.get(fact.key)
            store[fact.key] = _Stored(fact, known.created, index) if known else _Stored(fact, index)

    # Some agents put what they hear about one subject in one entry, so the count of entries says nothing.
    joins = voice.rng.random()
    groups: list[list[_Stored]] = []
    for stored in store.values():
        follows = groups and groups[-1][0].fact.subject == stored.fact.subject != plot.right.subject
        if follows and voice.rng.random() < joins:
            groups[-1].append(stored)
        else:
            groups.append([stored])
    entries = []
    for group in groups:
        last = max(stored.updated or stored.created for stored in group)
        updated = turns[last].time if any(stored.updated for stored in group) else None
        entries.append(
            Entry(" ".join(voice.note(s.fact) for s in group), turns[group[0].created].time, updated)
        )
    return entries, next((n for n, group in enumerate(groups, 1) if group[0].created == plot.at), 0)


def _notes(voice: Voice, turns: list[Turn], facts: list[Fact | None]) -> str:
    notes = []
    for turn, fact in zip(turns, facts, strict=True):
        if fact:
            keywords = voice.rng.sample([fact.subject.removeprefix("the "), fact.value], 2)
            tags = [fact.attribute, *([voice.lexicon.domain] if voice.is_wordy() else [])]
            notes.append(Note(voice.note(fact), keywords, tags))
        elif voice.rng.random() < 0.25:
            notes.append(Note())
        else:
            notes.append(Note(voice.say("small_talk", speaker=turn.speaker), [turn.speaker], ["chat"]))
    return amem_dump(notes)
