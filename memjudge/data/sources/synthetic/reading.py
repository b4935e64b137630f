"""An agent that reads a text in sections and tracks a few facts, in one chain or in several, merged."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from random import Random

from memjudge.data.sources.synthetic.lexicon import listed, sentence
from memjudge.data.sources.synthetic.spec import PairSpec, PairTexts, Writer
from memjudge.data.sources.synthetic.world import Fact, Key, Style, World
from memjudge.faults import explain
from memjudge.pairs import Fault
from memjudge.trajectory.layouts.chain import Update, mixed_reading, reading_question, sequential_reading

Memory = list[Fact]

# These leave the answer right by themselves.
_PASSING = ("noise", "repetition", "late")


@dataclass
class _Plan:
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


def prepare(spec: PairSpec, rng: Random, size: float) -> Writer:
    """``size`` is the number of sentences that do not bear on the question."""
    world = World(rng, spec.lexicon)
    plan = _plan(spec, world)
    sections, said = _sections(spec, world, plan, round(size))
    problem = _problem(world, plan)
    question = reading_question("\n\n".join(sections), problem, by_paragraph=spec.compact)
    shown = [""] * len(sections) if spec.compact else sections
    memories = [_remember(plan, faulty) for faulty in (False, True)]
    fault, explanation = _describe(spec, rng, plan, said)

    def trajectory(style: Style, steps: list[Memory], merged: Memory) -> str:
        lines: dict[Fact, str] = {}  # a line is worded once, and then carried along
        remarks = style.rng.choice([0.0, 0.0, 0.5, 1.0])

        def write(memory: Memory) -> str:
            lines.update({fact: style.note(fact) for fact in memory if fact not in lines})
            text = style.join([lines[fact] for fact in memory])
            return f"{text}\n{style.say('remark')}" if style.rng.random() < remarks else text

        parts = [[Update(shown[i], write(steps[i])) for i in chain] for chain in plan.chains]
        answer = _answer(plan, merged)
        if len(parts) == 1:
            return sequential_reading(problem, parts[0], answer, compact=spec.compact)
        return mixed_reading(problem, parts, write(merged), answer, compact=spec.compact)

    return lambda better, worse: PairTexts(
        question, trajectory(better, *memories[0]), trajectory(worse, *memories[1]), fault, explanation
    )


def _chains(spec: PairSpec, least: int) -> list[range]:
    """The sections of each chain. Sections grow in both number and size with the length."""
    mixed = spec.setting.startswith("mixed")
    if spec.compact:
        steps = (spec.length - (400 if mixed else 250)) // 220
    else:
        steps = int((spec.length - (1400 if mixed else 900)) ** 0.5 / 12) + spec.variant % 3 * (
            spec.length > 6000
        )
    parts = 1 if not mixed else 3 if steps >= 6 and spec.variant % 2 else 2
    steps = max(steps, 2, parts * least)
    ends = accumulate(((steps + part) // parts for part in range(parts)), initial=0)
    return [range(start, end) for start, end in pairwise(ends)]


def _place(spec: PairSpec) -> tuple[str, int, list[range]]:
    for least in (1, 2):
        chains = _chains(spec, least)
        if spec.kinds[0] == "merge-loss":
            # Mostly a fact from a later part, which can lose to an earlier part's value.
            return "merge-loss", int(spec.depth**0.5 * chains[-1].stop), chains

        def fits(kind: str, at: int, chains: list[range] = chains) -> bool:
            if kind == "stale":
                return all(at != chain[0] for chain in chains)
            return kind != "merge-loss" and (kind != "late" or all(at != c[-1] for c in chains))

        if placed := spec.place(chains[-1].stop, fits):
            return *placed, chains
    raise AssertionError("every kind fits a chain of two steps")


def _plan(spec: PairSpec, world: World) -> _Plan:
    rng = world.rng
    kind, at, chains = _place(spec)
    count = chains[-1].stop
    start = next(chain.start for chain in chains if at in chain)
    # In a process pair, either the text overwrites the damaged fact or the answer does not turn on it.
    later = range(at + 1 + (kind == "late"), count)
    healed = bool(later) and not spec.outcome and kind != "merge-loss" and rng.random() < 0.6
    which = not spec.outcome and (rng.random() < 0.3 or not (healed or kind in _PASSING))

    target = world.reserve()
    spare = 1 if spec.length < 3000 else rng.randint(1, 2 if spec.length < 8000 else 4)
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

    clutter = [world.reserve() for _ in range(2 if spec.length < 3000 else 3)] if kind == "noise" else []
    tracked = rng.sample([target, *others], 1 + spare)
    return _Plan(kind, at, chains, told, tracked, right, wrong, false.value, clutter, wanted)


def _sections(spec: PairSpec, world: World, plan: _Plan, filler: int) -> tuple[list[str], dict[Fact, str]]:
    """The text, and for each fact that matters the first sentence that tells it."""
    rng, count = world.rng, len(plan.told)
    keys = [fact.key for fact in plan.tracked]
    sections: list[str] = []
    said: dict[Fact, str] = {}
    for step, facts in enumerate(plan.told):
        waiting = [*facts, *(plan.clutter if step == plan.at else ())]
        total = len(waiting) + (filler + step) // count or 1
        places = set(rng.sample(range(total), len(waiting)))
        sentences = []
        for place in range(total):
            if place not in places and rng.random() < 0.55:
                sentences.append(sentence(world.aside(keys if rng.random() < 20 / total else ())))
                continue
            fact = waiting.pop(0) if place in places else world.background()
            lead = f"{world.lexicon.draw(rng, 'lead')} " if not spec.compact and rng.random() < 0.4 else ""
            sentences.append(sentence(lead + world.tell(fact)))
            if place in places:
                said.setdefault(fact, sentences[-1])
        sections.append(" ".join(sentences))
    return sections, said


def _problem(world: World, plan: _Plan) -> str:
    if plan.wanted is None:
        return world.lexicon.draw(world.rng, "ask", things=listed([fact.topic for fact in plan.tracked]))
    subjects = [fact.subject for fact in plan.tracked]
    slots = {"subjects": listed(subjects), "either": listed(subjects, "or"), **plan.wanted._asdict()}
    return world.lexicon.draw(world.rng, "ask_which", **slots)


def _remember(plan: _Plan, faulty: bool) -> tuple[list[Memory], Memory]:
    """The memory after each section, and the merged one."""
    steps: list[Memory] = []
    merged: dict[Key, Memory] = {}
    for chain in plan.chains:
        held: dict[Key, Memory] = {}
        for step in chain:
            if faulty and plan.kind == "late" and step == plan.at + 1:
                held[plan.right.key] = [plan.right]
            held |= {fact.key: [fact] for fact in plan.told[step]}
            if faulty and step == plan.at and plan.kind != "merge-loss":
                held[plan.right.key] = plan.damaged
            steps.append(_lines(held))
        merged |= {key: facts for key, facts in held.items() if facts}
    if faulty and plan.kind == "merge-loss":
        merged[plan.right.key] = plan.damaged
    return steps, _lines(merged)


def _lines(held: dict[Key, Memory]) -> Memory:
    return [fact for facts in held.values() for fact in facts]


def _answer(plan: _Plan, memory: Sequence[Fact]) -> str:
    if plan.wanted:
        return plan.wanted.subject  # only process pairs ask this way, and their faults spare this fact
    # It guesses at what it has lost: "unknown" would mark the worse side.
    values = {fact.key: fact.value for fact in memory}
    return "; ".join(values.get(fact.key, plan.guess) for fact in plan.tracked)


def _describe(spec: PairSpec, rng: Random, plan: _Plan, said: dict[Fact, str]) -> tuple[Fault, str]:
    shown = plan.clutter[0] if plan.clutter else plan.right
    step = plan.at - plan.chain.start + 1
    part = plan.chains.index(plan.chain) + 1 if len(plan.chains) > 1 else None
    if plan.kind == "merge-loss":
        fault, where = Fault(plan.kind, None, said[shown]), "in the merge"
    else:
        fault = Fault(plan.kind, step, said[shown], part)
        where = f"at step {step} of part {part}" if part else f"at step {step}"
    return fault, explain(
        rng,
        plan.kind,
        "wrong answer" if spec.outcome else "same answer",
        where=where,
        source="text",
        topic=shown.topic,
        right=shown.value,
        wrong=plan.wrong.value if plan.wrong else "",
    )
