"""An article written section by section from an outline of bullet points."""

import json
from random import Random

from memjudge.data.sources.synthetic.lexicon import sentence
from memjudge.data.sources.synthetic.spec import PairSpec, PairTexts, Writer
from memjudge.data.sources.synthetic.world import Fact, Style, World
from memjudge.faults import explain
from memjudge.pairs import Fault

KINDS = ("dropped", "corrupted", "invented")
_RULE = "Write an article that states every point and no other such detail."


def prepare(spec: PairSpec, rng: Random, size: float) -> Writer:
    """``size`` is the number of sentences on each side."""
    world = World(rng, spec.lexicon)
    sequential = spec.setting == "generation-sequential"
    count = max(2, round(size**0.5 / 1.6))
    placed = spec.place(count, lambda kind, _: kind in KINDS)
    assert placed
    kind, at = placed

    points: list[list[Fact]] = []
    for section in range(count):
        subject = world.reserve().subject
        wanted = max(rng.randint(1, min(4, 1 + int(size / 8))), 2 * (section == at and kind == "dropped"))
        attributes = rng.sample(world.attributes, wanted)
        points.append([Fact(subject, attribute, world.value(attribute)) for attribute in attributes])
    right = rng.choice(points[at])
    wrong = right.having(world.value(right.attribute, right.value))
    damaged = [wrong if fact == right else fact for fact in points[at]]
    if kind == "dropped":
        damaged.remove(wrong)
    elif kind == "invented":
        attribute = rng.choice([a for a in world.attributes if all(a != f.attribute for f in points[at])])
        wrong = Fact(right.subject, attribute, world.value(attribute))
        damaged = [*points[at], wrong]

    title = spec.lexicon.draw(rng, "title")
    bullets = {fact: sentence(world.tell(fact)) for section in points for fact in section}
    question = _question(title, [[bullets[fact] for fact in section] for section in points], spec.compact)
    prose = max(0, round(size) - len(bullets))
    bank = [sentence(world.aside()) for _ in range(prose * 3 // 2)]

    def article(style: Style, plan: list[list[Fact]]) -> str:
        sentences = iter(style.rng.sample(bank, prose))
        parts = []
        for n, facts in enumerate(plan):
            if spec.compact:
                header, body = f"Section {n + 1}\n", [style.note(fact) for fact in facts]
            else:
                kept = style.join([style.note(fact) for fact in facts])
                header = (
                    f"Based on the title: {title} and the bullet points:\n{kept}\nwrite section {n + 1}.\n"
                )
                body = [style.say("state", **fact._asdict()) for fact in facts]
            body += [next(sentences) for _ in range((prose + n) // count)]
            style.rng.shuffle(body)
            if sequential and n:
                body.insert(0, style.say("bridge", previous=plan[n - 1][0].subject, subject=facts[0].subject))
            parts.append(header + " ".join(body))
        return "\n\n".join(parts)

    fault = Fault(kind, at + 1, _RULE if kind == "invented" else bullets[right])
    slots = {"source": "outline", "topic": wrong.topic, "right": right.value, "wrong": wrong.value}
    explanation = explain(rng, kind, where=f"in section {at + 1}", **slots)
    tampered = [*points[:at], damaged, *points[at + 1 :]]
    return lambda better, worse: PairTexts(
        question, article(better, points), article(worse, tampered), fault, explanation
    )


def _question(title: str, sections: list[list[str]], compact: bool) -> str:
    items = [f"Section {n}: {' '.join(bullets)}" for n, bullets in enumerate(sections, 1)]
    if not compact:
        items[0] = f"```json\n{json.dumps({'Section 1': sections[0]})}\n```"
    outline = "\n".join(items)
    return f"{_RULE} Use the title: {title} and the following bullet points:\n{outline}"
