"""An article written section by section from an outline of bullet points."""

import json
from random import Random

from memjudge.data.sources.synthetic.lexicon import sentence
from memjudge.data.sources.synthetic.spec import PairSpec, PairTexts, Writer
from memjudge.data.sources.synthetic.world import Fact, Style, World
from memjudge.faults import explain
from memjudge.pairs import Fault, FaultyStep
from memjudge.trajectory.layouts.document import write_section

KINDS = ("dropped", "corrupted", "invented")
_RULE = "State every point, and no other such detail."


def prepare(spec: PairSpec, rng: Random, size: float) -> Writer:
    """``size`` is the number of sentences on each side."""
    world = World(rng, spec.lexicon)
    sequential = spec.setting == "generation-sequential"
    count = max(2 if size < 7 else 3, round(size**0.5 / 1.6))
    placed = spec.place(count, lambda kind, _: kind in KINDS)
    assert placed
    kind, at = placed

    points: list[list[Fact]] = []
    for section in range(count):
        subject = world.reserve().subject
        wanted = rng.randint(1, min(4, 1 + int(size / 8)))
        if section == at and kind == "dropped":  # the section must keep a point
            wanted = max(wanted, 2)
        attributes = rng.sample(world.attributes, wanted)
        points.append([Fact(subject, attribute, world.value(attribute)) for attribute in attributes])
    right, wrong, damaged = _damage(world, kind, points[at])
    _plant_look_alikes(rng, points, at, {"dropped": [right], "invented": [wrong]}.get(kind, [wrong, right]))

    title = spec.lexicon.draw(rng, "title")
    bullets = {fact: sentence(world.tell(fact)) for section in points for fact in section}
    question = _question(title, [[bullets[fact] for fact in section] for section in points], spec.compact)
    prose = max(0, round(size) - len(bullets))
    bank = [sentence(world.aside()) for _ in range(prose * 3 // 2)]

    def article(style: Style, sections: list[list[Fact]]) -> tuple[str, dict[Fact, str]]:
        """The text, and the sentence in which it states each point."""
        filler = iter(style.rng.sample(bank, prose))
        stated: dict[Fact, str] = {}
        parts = []
        for n, facts in enumerate(sections):
            for fact in facts:
                stated[fact] = style.note(fact) if spec.compact else style.restate("state", fact)
            body = [stated[fact] for fact in facts] + [next(filler) for _ in range((prose + n) // count)]
            style.rng.shuffle(body)
            if sequential and n:
                previous = sections[n - 1][0].subject
                body.insert(0, style.say("bridge", previous=previous, subject=facts[0].subject))
            header = None if spec.compact else style.join([style.note(fact) for fact in facts])
            parts.append(write_section(n + 1, " ".join(body), title, header))
        return "\n\n".join(parts), stated

    fault = Fault(kind, at + 1, _RULE if kind == "invented" else bullets[right])
    slots = {"source": "outline", "topic": wrong.topic, "right": right.value, "wrong": wrong.value}
    explanation = explain(rng, kind, where=f"in section {at + 1}", **slots)

    def write(better: Style, worse: Style) -> PairTexts:
        text, stated = article(worse, [*points[:at], damaged, *points[at + 1 :]])
        label = FaultyStep(kind, at + 1, evidence=fault.evidence, wrote=stated.get(wrong, ""))
        return PairTexts(question, article(better, points)[0], text, fault, explanation, [label])

    return write


def _damage(world: World, kind: str, points: list[Fact]) -> tuple[Fact, Fact, list[Fact]]:
    """A point of the section, the wrong fact, and the points that the worse writer states."""
    right = world.rng.choice(points)
    if kind == "invented":
        used = {fact.attribute for fact in points}
        attribute = world.rng.choice([attribute for attribute in world.attributes if attribute not in used])
        wrong = Fact(right.subject, attribute, world.value(attribute))
        return right, wrong, [*points, wrong]
    wrong = right.having(world.value(right.attribute, right.value))
    if kind == "dropped":
        return right, wrong, [fact for fact in points if fact != right]
    return right, wrong, [wrong if fact == right else fact for fact in points]


def _plant_look_alikes(rng: Random, points: list[list[Fact]], at: int, facts: list[Fact]) -> None:
    """Give each fact's value to another section's subject, so that both sides have its words."""
    others = [section for n, section in enumerate(points) if n != at]
    for section, fact in zip(rng.sample(others, len(others)), facts, strict=False):
        attributes = [point.attribute for point in section]
        index = (
            attributes.index(fact.attribute) if fact.attribute in attributes else rng.randrange(len(section))
        )
        section[index] = fact._replace(subject=section[index].subject)


def _question(title: str, sections: list[list[str]], compact: bool) -> str:
    items = [f"Section {n}: {' '.join(bullets)}" for n, bullets in enumerate(sections, 1)]
    if not compact:
        items[0] = f"```json\n{json.dumps({'Section 1': sections[0]})}\n```"
    outline = "\n".join(items)
    return f"Write an article with the title: {title} and the following bullet points:\n{outline}\n{_RULE}"
