"""An agent that stores a conversation, as Mem0 does (an entry a fact) or as A-Mem does (a note a turn)."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from random import Random
from typing import Literal, NamedTuple

from memjudge.data.sources.synthetic.lexicon import sentence
from memjudge.data.sources.synthetic.own_faults import damage_step, is_own
from memjudge.data.sources.synthetic.spec import PairSpec, PairTexts, Writer
from memjudge.data.sources.synthetic.world import Fact, Key, Rumour, Style, World
from memjudge.faults import explain
from memjudge.pairs import Fault, FaultyStep
from memjudge.trajectory.layouts.amem import Note, amem_dump
from memjudge.trajectory.layouts.conversation import Turn, dialogue_question
from memjudge.trajectory.layouts.mem0 import Entry, mem0_dump
from memjudge.trajectory.sentences import sentences

# What a turn is to tell: a fact, a rumour, nothing ("chat"), or whatever comes up (None).
Content = Fact | Rumour | Literal["chat"] | None

# These put a fact where a turn told none.
_ADDING = ("invented", "repetition")


@dataclass
class _Plan:
    kind: str
    at: int  # the turn whose note is damaged, or at which the damaged entry is created
    contents: list[Content]
    asked: Fact
    right: Fact
    wrong: Fact | None  # what the worse agent stores instead


class _Stored(NamedTuple):
    fact: Fact
    created: int  # a turn's index
    updated: int | None = None


def prepare(spec: PairSpec, rng: Random, size: float) -> Writer:
    """``size`` is the number of turns."""
    world = World(rng, spec.lexicon)
    mem0 = spec.setting.startswith("mem0")
    plan = _plan(spec, world, mem0, max(2, round(size)))
    turns, facts = _converse(spec, world, plan)
    query = spec.lexicon.draw(rng, "ask", things=plan.asked.topic)
    question = dialogue_question(turns, query, compact=spec.compact)
    source = turns[facts.index(plan.right) if plan.right in facts else plan.at].text
    evidence = sentences(source)[0]

    def damage(step: int | None, line: str) -> tuple[str, list[FaultyStep]]:
        """The faulty step's text and labels. A built-in fault is in ``line`` already."""
        label = FaultyStep(plan.kind, step, evidence=evidence)
        if not is_own(plan.kind):
            return line, [replace(label, wrote="" if plan.kind == "dropped" else line)]
        statements, labels = damage_step(label, [line], source, rng)
        return " ".join(statements), labels

    def write_mem0(better: Style, worse: Style) -> tuple[list[str], int, list[FaultyStep]]:
        clean, clean_number = _entries(better, plan, turns, facts, faulty=False)
        entries, number = _entries(worse, plan, turns, facts, faulty=True)
        if number:
            memory, labels = damage(number, entries[number - 1].memory)
            entries[number - 1] = replace(entries[number - 1], memory=memory)
        else:
            _, labels = damage(None, "")
        dumps = [mem0_dump(side, query + evidence, compact=spec.compact) for side in (clean, entries)]
        # A missing entry has a number only on the side that kept it.
        return dumps, number or clean_number, labels

    def write_amem(better: Style, worse: Style) -> tuple[list[str], int, list[FaultyStep]]:
        notes = _notes(worse, turns, [*facts[: plan.at], plan.wrong, *facts[plan.at + 1 :]])
        context, labels = damage(plan.at, notes[plan.at].context)
        notes[plan.at] = replace(notes[plan.at], context=context)
        return [amem_dump(_notes(better, turns, facts)), amem_dump(notes)], plan.at, labels

    def write(better: Style, worse: Style) -> PairTexts | None:
        dumps, step, labels = (write_mem0 if mem0 else write_amem)(better, worse)
        if not labels:
            return None
        explanation = explain(
            rng,
            plan.kind,
            "cannot answer" if spec.outcome else "both can answer",
            where=f"in {'entry' if mem0 else 'note'} {step}",
            source="conversation",
            topic=plan.right.topic,
            right=plan.right.value,
            wrong=plan.wrong.value if plan.wrong else "",
        )
        return PairTexts(question, dumps[0], dumps[1], Fault(plan.kind, step, evidence), explanation, labels)

    return write


def _plan(spec: PairSpec, world: World, mem0: bool, count: int) -> _Plan:
    rng = world.rng
    oldest, old, right, false = world.versions(world.reserve(), 4)
    baseless: Content = Rumour(false) if rng.random() < 0.5 else "chat"
    # For each kind: the turns that tell the fact, in order, and what the worse agent stores.
    scripts: dict[str, tuple[list[Content], Fact | None]] = {
        "dropped": ([right], None),
        "corrupted": ([right], false),
        # In full, Mem0 shows whether an entry was ever updated, so both sides get an update to show.
        "skipped": ([oldest, old, right] if mem0 and not spec.compact else [old, right], old),
        "stale": ([oldest, old, right], oldest),
        "invented": ([right, baseless] if spec.outcome else [baseless], false),
        "repetition": ([right, "chat"], right),
    }
    scripts |= {kind: ([right], right) for kind in spec.kinds if is_own(kind)}

    def turns_before(kind: str) -> int:
        """Mem0's entry sits where a fact was first told; A-Mem's note, where it was last."""
        return 0 if mem0 and kind not in _ADDING else len(scripts[kind][0]) - 1

    def fits(kind: str, at: int) -> bool:
        return turns_before(kind) <= at and turns_before(kind) + 2 <= count

    while not (placed := spec.place(count, fits)):
        count += 1
    kind, at = placed
    script, wrong = scripts[kind]
    contents: list[Content] = [None] * count
    places = [*sorted(rng.sample(range(at), turns_before(kind))), at]
    for place, content in zip(places, script, strict=False):
        contents[place] = content

    # One more fact keeps every memory from being empty, and is what a process pair asks about.
    other, *look_alikes = _look_alikes(world, kind, right, wrong)
    free = [place for place, content in enumerate(contents) if content is None]
    for place, fact in zip(rng.sample(free, len(free)), [other, *look_alikes], strict=False):
        contents[place] = fact

    place = at
    for content in script[len(places) :]:
        place = rng.randint(place + 1, len(contents))
        contents.insert(place, content)
    return _Plan(kind, at, contents, right if spec.outcome else other, right, wrong)


def _look_alikes(world: World, kind: str, right: Fact, wrong: Fact | None) -> list[Fact]:
    """True facts that both sides store, so that both have the words of the right fact and of the wrong one.

    The most needed come first, since a short conversation has no room for all.
    """
    same_subject = world.same_subject(right)
    if wrong is None or wrong == right:
        return [same_subject, world.same_value(right)]
    if kind == "invented":
        return [world.same_value(wrong), same_subject]
    return [world.same_value(wrong), world.same_value(right), same_subject]


def _converse(spec: PairSpec, world: World, plan: _Plan) -> tuple[list[Turn], list[Fact | None]]:
    """The turns, and the fact that each tells in its first sentence."""
    rng, draw = world.rng, world.lexicon.draw
    speakers = rng.sample(world.lexicon.lists["first"], 2)
    time = datetime(2021, 1, 1, 9) + timedelta(days=rng.randrange(1400), minutes=rng.randrange(600))
    turns: list[Turn] = []
    facts: list[Fact | None] = []
    topics: list[Key] = []
    for index, content in enumerate(plan.contents):
        if content is None and rng.random() < 0.7:
            content = world.background()
        text = world.tell(content) if isinstance(content, Fact | Rumour) else world.aside(topics)
        if not spec.compact and rng.random() < 0.6:
            text = f"{draw(rng, 'opener')} {text}"
        text = sentence(text)
        if not spec.compact and rng.random() < 0.35:
            text += f" {sentence(world.aside()) if rng.random() < 0.7 else draw(rng, 'closer')}"
        turns.append(Turn(time, speakers[index % 2], text))
        facts.append(content if isinstance(content, Fact) else None)
        if isinstance(content, Fact):
            topics.append(content.key)
        time += timedelta(minutes=rng.randint(1, 4))
        if rng.random() < 0.08:  # a new session
            time = time.replace(hour=rng.randint(8, 20)) + timedelta(days=rng.randint(1, 9))
    return turns, facts


def _entries(
    style: Style, plan: _Plan, turns: list[Turn], facts: list[Fact | None], *, faulty: bool
) -> tuple[list[Entry], int]:
    """Mem0's store, and the number of the entry that was created at the fault (0 if none was)."""
    store: dict[Key | None, _Stored] = {}
    for index, fact in enumerate(facts):
        if faulty and index == plan.at and plan.kind in _ADDING and plan.wrong:
            store[None] = _Stored(plan.wrong, index)
        if faulty and fact == plan.right and plan.kind not in _ADDING:
            fact = None if plan.kind == "skipped" else plan.wrong
        if fact:
            known = store.get(fact.key)
            store[fact.key] = _Stored(fact, known.created, index) if known else _Stored(fact, index)

    # Some agents put what they hear about one subject in one entry, so the count of entries says nothing.
    joins = style.rng.random()
    groups: list[list[_Stored]] = []
    for stored in store.values():
        follows = groups and groups[-1][0].fact.subject == stored.fact.subject != plan.right.subject
        if follows and style.rng.random() < joins:
            groups[-1].append(stored)
        else:
            groups.append([stored])
    entries = []
    for group in groups:
        last = max(stored.updated or stored.created for stored in group)
        updated = turns[last].time if any(stored.updated for stored in group) else None
        memory = " ".join(style.note(stored.fact) for stored in group)
        entries.append(Entry(memory, turns[group[0].created].time, updated))
    return entries, next((n for n, group in enumerate(groups, 1) if group[0].created == plan.at), 0)


def _notes(style: Style, turns: list[Turn], facts: list[Fact | None]) -> list[Note]:
    notes = []
    for turn, fact in zip(turns, facts, strict=True):
        if fact:
            keywords = style.rng.sample([fact.subject.removeprefix("the "), fact.value], 2)
            tags = [fact.attribute, *([style.lexicon.domain] if style.is_wordy() else [])]
            notes.append(Note(style.note(fact), keywords, tags))
        elif style.rng.random() < 0.25:
            notes.append(Note())
        else:
            notes.append(Note(style.say("small_talk", speaker=turn.speaker), [turn.speaker], ["chat"]))
    return notes
