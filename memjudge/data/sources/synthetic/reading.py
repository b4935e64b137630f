"""An agent that reads a text in sections and tracks a few facts, in one chain or in several, merged."""

from dataclasses import replace
from random import Random

from memjudge.data.sources.synthetic.lexicon import listed, sentence
from memjudge.data.sources.synthetic.own_faults import damage_step, is_own
from memjudge.data.sources.synthetic.reading_plan import Memory, ReadingPlan, plan_reading, remember
from memjudge.data.sources.synthetic.spec import PairSpec, PairTexts, Writer
from memjudge.data.sources.synthetic.world import Fact, Rumour, Style, World
from memjudge.faults import explain
from memjudge.pairs import Fault, FaultyStep
from memjudge.trajectory.layouts.chain import Update, mixed_reading, reading_question, sequential_reading


class _Notebook:
    """One agent's lines. It words a fact once, and carries that line from step to step."""

    def __init__(self, style: Style) -> None:
        self.style = style
        self._lines: dict[tuple[Fact, bool], str] = {}
        self._rewords_a_repeat = style.rng.random() < 0.5
        self._remarks = style.rng.choice([0.0, 0.0, 0.5, 1.0])

    def word(self, facts: list[Fact]) -> list[str]:
        lines = []
        for index, fact in enumerate(facts):
            key = fact, self._rewords_a_repeat and fact in facts[:index]
            if key not in self._lines:
                self._lines[key] = self.style.note(fact)
            lines.append(self._lines[key])
        return lines

    def lines(self, memory: Memory) -> list[str]:
        return [line for facts in memory.values() for line in self.word(facts)]

    def write(self, lines: list[str]) -> str:
        text = self.style.join(lines)
        return f"{text}\n{self.style.say('remark')}" if self.style.rng.random() < self._remarks else text


def prepare(spec: PairSpec, rng: Random, size: float) -> Writer:
    """``size`` is the number of sentences that do not bear on the question."""
    world = World(rng, spec.lexicon)
    plan = plan_reading(spec, world)
    sections, said = _sections(spec, world, plan, round(size))
    problem = _problem(world, plan)
    question = reading_question("\n\n".join(sections), problem, by_paragraph=spec.compact)
    fault, explanation = _describe(spec, rng, plan, said)
    clean_steps, clean_merged = remember(plan, faulty=False)
    steps, merged = remember(plan, faulty=not is_own(plan.kind))

    def trajectory(notebook: _Notebook, lines: list[list[str]], final: Memory) -> str:
        parts = [
            [Update("" if spec.compact else sections[i], notebook.write(lines[i])) for i in chain]
            for chain in plan.chains
        ]
        answer = _answer(plan, final)
        if len(parts) == 1:
            return sequential_reading(problem, parts[0], answer, compact=spec.compact)
        return mixed_reading(
            problem, parts, notebook.write(notebook.lines(final)), answer, compact=spec.compact
        )

    def write(better_style: Style, worse_style: Style) -> PairTexts | None:
        better, worse = _Notebook(better_style), _Notebook(worse_style)
        lines = [worse.lines(memory) for memory in steps]
        labels = _labels(plan, fault, said, worse, steps, merged)
        if is_own(plan.kind):
            label = FaultyStep(fault.kind, fault.step, fault.part)
            lines[plan.at], labels = damage_step(label, lines[plan.at], sections[plan.at], rng)
        if not labels:
            return None
        clean = trajectory(better, [better.lines(memory) for memory in clean_steps], clean_merged)
        return PairTexts(question, clean, trajectory(worse, lines, merged), fault, explanation, labels)

    return write


def _sections(
    spec: PairSpec, world: World, plan: ReadingPlan, filler: int
) -> tuple[list[str], dict[Fact | Rumour, str]]:
    """The text, and for each fact that matters the first sentence that tells it."""
    rng, count = world.rng, len(plan.told)
    keys = [fact.key for fact in plan.tracked]
    sections: list[str] = []
    said: dict[Fact | Rumour, str] = {}
    for step in range(count):
        waiting: list[Fact | Rumour] = list(plan.told[step])
        for extra in plan.untracked[step]:
            waiting.insert(rng.randint(0, len(waiting)), extra)
        total = max(1, len(waiting) + (filler + step) // count)
        places = set(rng.sample(range(total), len(waiting)))
        sentences = []
        for place in range(total):
            if place not in places and rng.random() < 0.55:
                # However long a section is, it has about as many rumours.
                about = keys if rng.random() < 20 / total else ()
                sentences.append(sentence(world.aside(about)))
                continue
            fact = waiting.pop(0) if place in places else world.background()
            lead = f"{world.lexicon.draw(rng, 'lead')} " if not spec.compact and rng.random() < 0.4 else ""
            sentences.append(sentence(lead + world.tell(fact)))
            if place in places:
                said.setdefault(fact, sentences[-1])
        sections.append(" ".join(sentences))
    return sections, said


def _problem(world: World, plan: ReadingPlan) -> str:
    if plan.wanted is None:
        return world.lexicon.draw(world.rng, "ask", things=listed([fact.topic for fact in plan.tracked]))
    subjects = [fact.subject for fact in plan.tracked]
    slots = {"subjects": listed(subjects), "either": listed(subjects, "or"), **plan.wanted._asdict()}
    return world.lexicon.draw(world.rng, "ask_which", **slots)


def _answer(plan: ReadingPlan, memory: Memory) -> str:
    if plan.wanted:
        return plan.wanted.subject  # only process pairs ask this way, and their faults spare this fact
    # It guesses at what it has lost: "unknown" would mark the worse side.
    values = {fact.key: fact.value for facts in memory.values() for fact in facts}
    return "; ".join(values.get(fact.key, plan.guess) for fact in plan.tracked)


def _labels(
    plan: ReadingPlan,
    fault: Fault,
    said: dict[Fact | Rumour, str],
    notebook: _Notebook,
    steps: list[Memory],
    merged: Memory,
) -> list[FaultyStep]:
    """The step at fault, and each later one that still shows the damage, the merge among them."""
    label = FaultyStep(fault.kind, fault.step, fault.part, fault.evidence)
    lines = notebook.word(plan.damaged)
    if plan.kind == "noise":
        clutter = zip(plan.damaged[1:], lines[1:], strict=True)
        first = [replace(label, evidence=said[fact], wrote=line) for fact, line in clutter]
    else:
        first = [replace(label, wrote=lines[-1] if lines else "")]
    if plan.kind == "merge-loss":
        return first

    def is_damaged(memory: Memory) -> bool:
        return memory.get(plan.right.key, []) == plan.damaged

    labels = list(first)
    for step in range(plan.at + 1, plan.chain.stop):
        if is_damaged(steps[step]):
            labels += [replace(each, step=step - plan.chain.start + 1, inherited=True) for each in first]
    if len(plan.chains) > 1 and is_damaged(merged):
        labels += [replace(each, step=None, part=None, inherited=True) for each in first]
    return labels


def _describe(
    spec: PairSpec, rng: Random, plan: ReadingPlan, said: dict[Fact | Rumour, str]
) -> tuple[Fault, str]:
    shown = plan.damaged[1] if plan.kind == "noise" else plan.right
    step = plan.at - plan.chain.start + 1
    part = plan.chains.index(plan.chain) + 1 if len(plan.chains) > 1 else None
    if plan.kind == "merge-loss":
        fault, where = Fault(plan.kind, None, said[shown]), "in the merge"
    else:
        # A user's function may damage any line of the step, so no one sentence is known to show it.
        fault = Fault(plan.kind, step, "" if is_own(plan.kind) else said[shown], part)
        where = f"at step {step} of part {part}" if part else f"at step {step}"
    return fault, explain(
        rng,
        plan.kind,
        "wrong answer" if spec.outcome else "same answer",
        where=where,
        source="text",
        topic=shown.topic,
        right=shown.value,
        wrong=plan.damaged[-1].value if plan.damaged else "",
    )
