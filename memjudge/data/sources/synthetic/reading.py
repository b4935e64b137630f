"""An agent that reads a text in sections and tracks a few facts, in one chain or in several, merged."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from random import Random

from memjudge.data.sources.synthetic.brief import Brief, Draft, Written
from memjudge.data.sources.synthetic.lexicon import listed, sentence
from memjudge.data.sources.synthetic.world import Fact, Key, Voice, World
from memjudge.faults import explain
from memjudge.pairs import Fault
from memjudge.trajectory.layouts import Step, mixed_reading, reading_question, sequential_reading

Memory = list[Fact]

# These leave the answer right by themselves.
_PASSING = ("noise", "repetition", "late")


@dataclass
class _Plot:
    """Which tracked facts each section tells, and what the faulty agent does at section ``at``."""

    kind: str
    at: int
    chains: list[range]
    told: list[list[Fact]]
    tracked: list[Fact]
    right: Fact  # what the memory should hold at the fault
    wrong: Fact | None  # what it holds instead
    guess: str  # its answer for a fact that it has lost
    clutter: list[Fact]
    wanted: Fact | None  # the question asks which subject ends with this value; None asks for every value

    @property
    def chain(self) -> range:
        return next(chain for chain in self.chains if self.at in chain)

    @property
    def damaged(self) -> Memory:
        """What stands in place of the right fact until the text tells it again.

        Added lines last as long as a dropped one stays missing, or the time of a fault would show its sign.
        """
        lines = [self.wrong] if self.wrong else self.clutter
        return [self.right, *lines] if self.kind in ("noise", "repetition", "invented") else lines


def draft(brief: Brief, rng: Random, size: float) -> Draft:
    """``size`` is the number of sentences that do not bear on the question."""
    world = World(rng, brief.lexicon)
    plot = _plot(brief, world)
    sections, said = _sections(brief, world, plot, round(size))
    problem = _problem(world, plot)
    question = reading_question("\n\n".join(sections), problem, by_paragraph=brief.compact)
    shown = [""] * len(sections) if brief.compact else sections
    memories = [_remember(plot, faulty) for faulty in (False, True)]
    fault, explanation = _describe(brief, rng, plot, said)

    def trajectory(voice: Voice, steps: list[Memory], merged: Memory) -> str:
        lines: dict[Fact, str] = {}  # a line is worded once, and then carried along
        remarks = voice.rng.choice([0.0, 0.0, 0.5, 1.0])

        def write(memory: Memory) -> str:
            lines.update({fact: voice.note(fact) for fact in memory if fact not in lines})
            text = voice.join([lines[fact] for fact in memory])
            return f"{text}\n{voice.say('remark')}" if voice.rng.random() < remarks else text

        parts = [[Step(shown[i], write(steps[i])) for i in chain] for chain in plot.chains]
        answer = _answer(plot, merged)
        if len(parts) == 1:
            return sequential_reading(problem, parts[0], answer, compact=brief.compact)
        return mixed_reading(problem, parts, write(merged), answer, compact=brief.compact)

    return lambda better, worse: Written(
        question, trajectory(better, *memories[0]), trajectory(worse, *memories[1]), fault, explanation
    )


def _chains(brief: Brief, least: int) -> list[range]:
    """The sections of each chain. Sections grow in both number and size with the length."""
    mixed = brief.setting.startswith("mixed")
    if brief.compact:
        steps = (brief.length - (400 if mixed else 250)) // 220
    else:
        steps = int((brief.length - (1400 if mixed else 900)) ** 0.5 / 12) + brief.variant % 3 * (
            brief.length > 6000
        )
    parts = 1 if not mixed else 3 if steps >= 6 and brief.variant % 2 else 2
    steps = max(steps, 2, parts * least)
    ends = accumulate(((steps + part) // parts for part in range(parts)), initial=0)
    return [range(start, end) for start, end in pairwise(ends)]


def _place(brief: Brief) -> tuple[str, int, list[range]]:
    for least in (1, 2):
        chains = _chains(brief, least)
        if brief.kinds[0] == "merge-loss":
            # Mostly a fact from a later part, which can lose to an earlier part's value.
            return "merge-loss", int(brief.depth**0.5 * chains[-1].stop), chains

        def fits(kind: str, at: int, chains: list[range] = chains) -> bool:
            if kind == "stale":
                return all(at != chain[0] for chain in chains)
            return kind != "merge-loss" and (kind != "late" or all(at != c[-1] for c in chains))

        if placed := brief.place(chains[-1].stop, fits):
            return *placed, chains
    raise AssertionError("every kind fits a chain of two steps")


def _plot(brief: Brief, world: World) -> _Plot:
    rng = world.rng
    kind, at, chains = _place(brief)
    count = chains[-1].stop
    start = next(chain.start for chain in chains if at in chain)
    # In a process pair, either the text overwrites the damaged fact or the answer does not turn on it.
    later = range(at + 1 + (kind == "late"), count)
    healed = bool(later) and not brief.outcome and kind != "merge-loss" and rng.random() < 0.6
    which = not brief.outcome and (rng.random() < 0.3 or not (healed or kind in _PASSING))

    target = world.reserve()
    spare = 1 if brief.length < 3000 else rng.randint(1, 2 if brief.length < 8000 else 4)
    others = [world.reserve(target.attribute if which else None) for _ in range(spare)]
    wanted = others[0] if which else None
    taken = wanted.value if wanted else None
    old, right, false = world.versions(target, 3, taken)

    told: list[list[Fact]] = [[] for _ in range(count)]
    for other in others:
        # The first is told as each chain starts, so that no memory is ever empty.
        steps = {chain.start for chain in chains} if other is others[0] else {rng.randrange(count)}
        steps |= {step for step in range(count) if count > 2 and rng.random() < 0.35}
        value = None
        for step in sorted(steps):
            value = world.value(other.attribute, value, taken)
            told[step].append(other if other is wanted and step == max(steps) else other.having(value))

    def before() -> int:
        return rng.randint(start, max(start, at - 1))

    wrong: Fact | None = None
    if kind == "stale":
        script, wrong = list(zip(sorted([before(), before()]), (old, right), strict=True)), old
    elif kind == "invented":
        script, wrong = [(before(), right)], false
    elif kind == "repetition":
        script, wrong = [(before(), right)], right
    elif kind == "skipped" or (kind == "late" and at > start):
        script, wrong = [(before(), old), (at, right)], old
    elif kind == "dropped" and rng.random() < 0.5:
        script = [(before(), right)]  # held, and then forgotten
    elif kind == "merge-loss" and start and rng.random() < 0.8:
        script, wrong = [(rng.randrange(start), old), (at, right)], old
    else:
        script, wrong = [(at, right)], false if kind == "corrupted" else None
    if healed:
        value = world.value(target.attribute, right.value, wrong and wrong.value, taken)
        script.append((rng.choice(later), target.having(value)))
    for step, fact in script:
        told[step].insert(rng.randint(0, len(told[step])) if fact is script[0][1] else len(told[step]), fact)

    clutter = [world.reserve() for _ in range(2 if brief.length < 3000 else 3)] if kind == "noise" else []
    tracked = rng.sample([target, *others], 1 + spare)
    return _Plot(kind, at, chains, told, tracked, right, wrong, false.value, clutter, wanted)


def _sections(brief: Brief, world: World, plot: _Plot, filler: int) -> tuple[list[str], dict[Fact, str]]:
    """The text, and for each fact that matters the first sentence that tells it."""
    rng, count = world.rng, len(plot.told)
    keys = [fact.key for fact in plot.tracked]
    sections: list[str] = []
    said: dict[Fact, str] = {}
    for step, facts in enumerate(plot.told):
        waiting = [*facts, *(plot.clutter if step == plot.at else ())]
        total = len(waiting) + (filler + step) // count or 1
        places = set(rng.sample(range(total), len(waiting)))
        sentences = []
        for place in range(total):
            if place not in places and rng.random() < 0.55:
                sentences.append(sentence(world.aside(keys if rng.random() < 20 / total else ())))
                continue
            fact = waiting.pop(0) if place in places else world.background()
            lead = f"{world.lexicon.draw(rng, 'lead')} " if not brief.compact and rng.random() < 0.4 else ""
            sentences.append(sentence(lead + world.tell(fact)))
            if place in places:
                said.setdefault(fact, sentences[-1])
        sections.append(" ".join(sentences))
    return sections, said


def _problem(world: World, plot: _Plot) -> str:
    if plot.wanted is None:
        return world.lexicon.draw(world.rng, "ask", things=listed([fact.topic for fact in plot.tracked]))
    subjects = [fact.subject for fact in plot.tracked]
    slots = {"subjects": listed(subjects), "either": listed(subjects, "or"), **plot.wanted._asdict()}
    return world.lexicon.draw(world.rng, "ask_which", **slots)


def _remember(plot: _Plot, faulty: bool) -> tuple[list[Memory], Memory]:
    """The memory after each section, and the merged one."""
    steps: list[Memory] = []
    merged: dict[Key, Memory] = {}
    for chain in plot.chains:
        held: dict[Key, Memory] = {}
        for step in chain:
            if faulty and plot.kind == "late" and step == plot.at + 1:
                held[plot.right.key] = [plot.right]
            held |= {fact.key: [fact] for fact in plot.told[step]}
            if faulty and step == plot.at and plot.kind != "merge-loss":
                held[plot.right.key] = plot.damaged
            steps.append(_lines(held))
        merged |= {key: facts for key, facts in held.items() if facts}
    if faulty and plot.kind == "merge-loss":
        merged[plot.right.key] = plot.damaged
    return steps, _lines(merged)


def _lines(held: dict[Key, Memory]) -> Memory:
    return [fact for facts in held.values() for fact in facts]


def _answer(plot: _Plot, memory: Sequence[Fact]) -> str:
    if plot.wanted:
        return plot.wanted.subject  # only process pairs ask this way, and their faults spare this fact
    # It guesses at what it has lost: "unknown" would mark the worse side.
    values = {fact.key: fact.value for fact in memory}
    return "; ".join(values.get(fact.key, plot.guess) for fact in plot.tracked)


def _describe(brief: Brief, rng: Random, plot: _Plot, said: dict[Fact, str]) -> tuple[Fault, str]:
    shown = plot.clutter[0] if plot.clutter else plot.right
    step = plot.at - plot.chain.start + 1
    part = plot.chains.index(plot.chain) + 1 if len(plot.chains) > 1 else None
    if plot.kind == "merge-loss":
        fault, where = Fault(plot.kind, None, said[shown]), "in the merge"
    else:
        fault = Fault(plot.kind, step, said[shown], part)
        where = f"at step {step} of part {part}" if part else f"at step {step}"
    return fault, explain(
        rng,
        plot.kind,
        "wrong answer" if brief.outcome else "same answer",
        where=where,
        source="text",
        topic=shown.topic,
        right=shown.value,
        wrong=plot.wrong.value if plot.wrong else "",
    )
