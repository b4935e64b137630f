"""The invented world's writing tasks: numbered entries under rules, an article from an outline, and a route.

They have no memory to simulate. Two writers each word the whole text, and one gets a piece of it wrong.
"""

import json
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from memjudge.data.sources.lexicon import Claim, Lexicon, sentence
from memjudge.data.sources.simulation.scheduling import Attempt, Plan
from memjudge.faults import explain
from memjudge.pairs import Fault, FaultyStep, Pair, StepLabels
from memjudge.trajectory.layouts.document import write_entry, write_route, write_section

_SHARES: dict[str, float] = {
    "broken-constraint": 2,
    "corrupted": 1,
    "dropped": 1,
    "invented": 1,
    "repetition": 1,
}
WRITING_KINDS = {"generation-sequential": _SHARES, "generation-parallel": _SHARES}

_NEED_A_RULE = ("broken-constraint", "dropped")
_NO_OTHERS = "Give no other entry a feature."
_FRESH = "Do not reuse text."
_RECALL = "Give each entry a colour, and recall that of the one before."
_EVERY_POINT = "State every point, and no other such detail."


def writing_pair(lexicon: Lexicon, plan: Plan) -> Attempt:
    """In any of the tasks that can have the plan's first kind of fault."""
    kind, sequential, rng = plan.kinds[0], plan.setting == "generation-sequential", Random(plan.seed)
    writers = []
    # Only a writer who sees the piece before can misremember it, or go on from it along a route.
    if kind != "corrupted" or sequential:
        writers.append(_entries)
    if kind in ("corrupted", "dropped", "invented"):
        writers.append(_article)
    if kind in ("corrupted", "broken-constraint") and sequential:
        writers.append(_route)
    return Attempt(rng.choice(writers)(lexicon, kind, plan.room, sequential, plan.form == "bare", rng))


def _pair(question: str, better: str, worse: str, labels: Sequence[FaultyStep], explanation: str) -> Pair:
    fault = Fault(labels[0].kind, labels[0].step, labels[0].evidence)
    labelled = StepLabels(worse=tuple(labels))
    return Pair(question, better, worse, explanation=explanation, fault=fault, step_labels=labelled)


def _prose(bank: Sequence[str], pieces: int, rng: Random) -> list[list[str]]:
    """One writer's free sentences for each piece: about two thirds of the bank, and a few more or fewer."""
    count = min(len(bank), max(0, 2 * len(bank) // 3 + rng.randint(-2, 2)))
    chosen, first = rng.sample(bank, count), rng.randrange(pieces)
    return [chosen[(first + piece) % pieces :: pieces] for piece in range(pieces)]


# Numbered floors, weeks or days, under one-off, range and periodic rules


def _entries(lexicon: Lexicon, kind: str, room: float, sequential: bool, bare: bool, rng: Random) -> Pair:
    plan, size = rng.choice(lexicon.plans), max(2.0, room / 240)  # in free sentences on each side
    unit, count = plan["unit"], min(365, max(2, round(size / max(1.3, size**0.25))))
    at = rng.randint(2 if kind in ("repetition", "corrupted") else 1, count)  # those two need an entry before

    features = rng.sample(lexicon.lists[plan["feature"]], len(lexicon.lists[plan["feature"]]))
    unused = features.pop()
    rules, required = _rules(rng, unit, count, features, at, kind)
    rule, right = required.get(at, ("", ""))
    # What is put in wrongly is another entry's, if there is one, so that both sides have its words.
    stray = rng.choice([feature for _, feature in required.values() if feature != right] or [unused])
    themes = {number: lexicon.draw(rng, "colour") for number in range(1, count + 1)}
    recalled = themes.get(at - 1, "")
    other_colours = [colour for colour in lexicon.lists["colour"] if colour != recalled]
    misremembered = rng.choice([colour for colour in themes.values() if colour != recalled] or other_colours)
    copied = rng.randint(1, max(1, at - 1))
    bank = list(map(sentence, lexicon.distinct(rng, plan["prose"], round(1.5 * size) + count)))

    def document(fault: str | None) -> tuple[str, str]:
        """The text, and its sentence that is at fault."""
        # Each entry has a sentence of its own, so that there is one to repeat.
        own = rng.sample(bank, len(bank))
        bodies = [[own[n], *more] for n, more in enumerate(_prose(own[count:], count, rng))]
        entries, at_fault = [], ""
        for number, body in enumerate(bodies, 1):
            wrong = fault if number == at else None
            feature = required[number][1] if number in required else None
            if wrong in ("broken-constraint", "invented", "dropped"):
                feature = None if wrong == "dropped" else stray
            featuring = lexicon.say(rng, "feature_sentence", feature=feature) if feature else ""
            recalling = naming = ""
            if sequential and number > 1:
                colour = misremembered if wrong == "corrupted" else themes[number - 1]
                recalling = lexicon.say(rng, "recall_sentence", previous=f"{unit} {number - 1}", theme=colour)
            if sequential:
                naming = lexicon.say(rng, "theme_sentence", theme=themes[number])
            if wrong == "repetition":
                at_fault = body[0] = bodies[copied - 1][0]
            elif wrong:
                at_fault = recalling if wrong == "corrupted" else featuring
            text = " ".join(filter(None, [featuring, recalling, naming, *body]))
            entries.append(write_entry(unit, number, text, None if bare else feature))
        return "\n".join(entries), at_fault

    rules += [f"{_NO_OTHERS} {_FRESH}", *([_RECALL] if sequential else [])]
    lines = [f"Write {plan['document']} in {count} entries, one per {unit.lower()}, with these features:"]
    lines += [f"{number}) {text}" for number, text in enumerate(rules, 1)]
    if not bare:
        lines.append(f"Open each entry with '#*#'. *** started ***\n#*# {unit} 1:")

    topic = f"text from {unit} {copied}" if kind == "repetition" else f"the feature of {unit} {at}"
    slots = {"source": "task", "topic": topic, "right": f"the {right}", "wrong": f"the {stray}"}
    if kind == "corrupted":
        topic = f"the colour of {unit} {at - 1}"
        slots = {"source": "entry before", "topic": topic, "right": recalled, "wrong": misremembered}
    evidence = {"repetition": _FRESH, "corrupted": _RECALL, "invented": _NO_OTHERS}.get(kind, rule)
    (better, _), (worse, at_fault) = document(None), document(kind)
    label = FaultyStep(kind, at, evidence=evidence, wrote=at_fault)
    return _pair(
        "\n".join(lines), better, worse, [label], explain(rng, kind, where=f"in entry {at}", **slots)
    )


def _rules(
    rng: Random, unit: str, count: int, features: list[str], at: int, kind: str
) -> tuple[list[str], dict[int, tuple[str, str]]]:
    """Rules that never overlap, and for each entry that they govern, its rule and its feature."""
    rules: list[str] = []
    required: dict[int, tuple[str, str]] = {}

    def is_free(number: int) -> bool:
        return number not in required and not (kind == "invented" and number == at)

    def add(numbers: range, scope: str, feature: str = "") -> None:
        if (feature or features) and all(map(is_free, numbers)):
            feature = feature or features.pop()
            rules.append(f"{scope}: the {feature}.")
            required.update(dict.fromkeys(numbers, (rules[-1], feature)))

    def add_one(number: int, feature: str = "") -> None:
        add(range(number, number + 1), f"{unit} {number}", feature)

    def add_anywhere(feature: str = "") -> None:
        if free := [number for number in range(1, count + 1) if is_free(number)]:
            add_one(rng.choice(free), feature)

    # The entry at the fault is as likely to fall under one sort of rule as another.
    sort = rng.choice(["one", "range", "period"] if count >= 8 else ["one"]) if kind in _NEED_A_RULE else None
    if sort == "one":
        add_one(at)
    tries = 0 if count < 8 else 1 if count < 40 else 3
    for shape in ("range", "period") if sort != "period" else ("period", "range"):
        for attempt in range(tries):
            through = at if sort == shape and not attempt else rng.randint(1, count)
            if shape == "range":
                width = rng.randint(2, min(7, count // 3))
                first = max(1, min(through - rng.randrange(width), count - width + 1))
                add(range(first, first + width), f"{unit}s {first} to {first + width - 1}")
            else:
                period = rng.randint(3, min(20, count // 2))
                first = (through - 1) % period + 1
                add(range(first, count + 1, period), f"Every {period} {unit.lower()}s, from {unit} {first}")
    # Another entry has the feature that the worse side lacks, and another the one that it puts in its place.
    # Both sides then have the words of both.
    if sort == "one":
        add_anywhere(required[at][1])
    for _ in range(max(1, min(4, count // 5))):
        add_anywhere()
    return rng.sample(rules, len(rules)), required


# An article, written section by section from an outline


def _article(lexicon: Lexicon, kind: str, room: float, sequential: bool, bare: bool, rng: Random) -> Pair:
    size = max(2.0, room / 190)  # in sentences on each side
    count = max(2 if size < 7 else 3, round(size**0.5 / 1.6))
    at, attributes = rng.randrange(count), list(lexicon.attributes)
    points: list[list[Claim]] = []
    for section, subject in enumerate(lexicon.distinct(rng, "subject", count)):
        fewest = 2 if section == at and kind == "dropped" else 1  # the section must keep a point
        wanted = max(fewest, rng.randint(1, min(4, 1 + int(size / 8))))
        points.append(
            [lexicon.claim(rng, subject, attribute) for attribute in rng.sample(attributes, wanted)]
        )

    right = rng.choice(points[at])
    if kind == "invented":
        used = {point.attribute for point in points[at]}
        wrong = lexicon.claim(rng, right.subject, rng.choice([a for a in attributes if a not in used]))
        stated, look_alikes = [*points[at], wrong], [wrong]
    else:
        wrong = lexicon.claim(rng, right.subject, right.attribute, [right.value])
        stated = [point for point in points[at] if point != right] + ([wrong] if kind == "corrupted" else [])
        look_alikes = [wrong, right] if kind == "corrupted" else [right]
    _plant_look_alikes(rng, points, at, look_alikes)

    title = lexicon.draw(rng, "title")
    bullets = {point: lexicon.say(rng, "state", **point._asdict()) for section in points for point in section}
    bank = list(map(sentence, lexicon.distinct(rng, "scene", round(1.5 * max(0, size - len(bullets))))))

    def article(sections: list[list[Claim]]) -> tuple[str, dict[Claim, str]]:
        """The text, and the sentence in which it states each point."""
        written = {
            point: f"{lexicon.note(point, rng, ['state'])}." for section in sections for point in section
        }
        pieces = []
        for n, (section, prose) in enumerate(zip(sections, _prose(bank, count, rng), strict=True)):
            body = [written[point] for point in section] + prose
            rng.shuffle(body)
            if sequential and n:
                body.insert(
                    0,
                    lexicon.say(rng, "bridge", previous=points[n - 1][0].subject, subject=section[0].subject),
                )
            header = " ".join(f"{lexicon.note(point, rng)}." for point in rng.sample(section, len(section)))
            pieces.append(write_section(n + 1, " ".join(body), title, None if bare else header))
        return "\n\n".join(pieces), written

    listed = [[bullets[point] for point in section] for section in points]
    outline = [f"Section {n}: {' '.join(section)}" for n, section in enumerate(listed, 1)]
    if not bare:
        outline[0] = f"```json\n{json.dumps({'Section 1': listed[0]})}\n```"
    request = f"Write an article with the title: {title} and the following bullet points:"
    (better, _), (worse, written) = article(points), article([*points[:at], stated, *points[at + 1 :]])
    evidence = _EVERY_POINT if kind == "invented" else bullets[right]
    label = FaultyStep(kind, at + 1, evidence=evidence, wrote=written.get(wrong, ""))
    slots = {"source": "outline", "topic": wrong.topic, "right": right.value, "wrong": wrong.value}
    explanation = explain(rng, kind, where=f"in section {at + 1}", **slots)
    return _pair("\n".join([request, *outline, _EVERY_POINT]), better, worse, [label], explanation)


def _plant_look_alikes(rng: Random, points: list[list[Claim]], at: int, claims: list[Claim]) -> None:
    """Give each claim's value to another section's subject, so that both sides have its words."""
    others = [section for n, section in enumerate(points) if n != at]
    for section, claim in zip(rng.sample(others, len(others)), claims, strict=False):
        attributes = [point.attribute for point in section]
        index = (
            attributes.index(claim.attribute)
            if claim.attribute in attributes
            else rng.randrange(len(section))
        )
        section[index] = claim._replace(subject=section[index].subject)


# A route, written hop by hop from a shuffled list of one-way links


def _route(lexicon: Lexicon, kind: str, room: float, sequential: bool, bare: bool, rng: Random) -> Pair:
    towns = lexicon.distinct(rng, "town", max(5, round(room / 200)))
    hops = min(len(towns) - 3, round(0.75 * len(towns)))
    # One link leaves each town but the goal, so there is one route. The other links lead onto it.
    ends = [n + 1 if n < hops else rng.randint(0, hops) for n in range(len(towns))]
    ends[-1] = hops + 1  # the town of the wrong turn, which is then a destination in the question too
    links = [
        {"start": town, "transport": lexicon.draw(rng, "transport"), "end": towns[end]}
        for town, end in zip(towns, ends, strict=True)
    ]
    del links[hops]
    told = [lexicon.draw(rng, "connection", **link) for link in links]

    taken = [dict(link) for link in links[:hops]]
    if kind == "corrupted":
        at = rng.randrange(hops)
        right = taken[at]["transport"]
        taken[at]["transport"] = rng.choice([other for other in lexicon.lists["transport"] if other != right])
        slots = {
            "topic": f"the transport out of {towns[at]}",
            "right": f"a {right}",
            "wrong": f"a {taken[at]['transport']}",
        }
    else:
        at = rng.randrange(hops - 1)  # a wrong last hop would miss the goal, which shows without the links
        taken[at]["end"] = taken[at + 1]["start"] = towns[hops + 1]
        slots = {"topic": f"the stop after {towns[at]}", "right": towns[at + 1], "wrong": towns[hops + 1]}
    better, worse = ([lexicon.draw(rng, "hop", **link) for link in route] for route in (links[:hops], taken))
    labels = [FaultyStep(kind, at + 1, evidence=told[at], wrote=worse[at])]
    # The hop back onto the route is wrong too, unless there happens to be such a link.
    if kind == "broken-constraint" and taken[at + 1] not in links:
        labels.append(
            replace(labels[0], step=at + 2, evidence=told[at + 1], wrote=worse[at + 1], inherited=True)
        )

    blocks = [
        "[TASK]\nFind the route, using only these one-way links.",
        "[OUTPUT FORMAT]\nPut the route between <Route> and </Route>, one numbered step for each link.",
        "[EXAMPLE]\n<Route>\n## Step 1\nFrom Here, get a bus to There.\n</Route>",
        "\n".join(["[PROBLEM]", *rng.sample(told, len(told)), f"Go from {towns[0]} to {towns[hops]}."]),
    ]
    question = "\n\n".join([blocks[0], blocks[-1]] if bare else blocks)
    explanation = explain(rng, kind, where=f"at step {at + 1}", source="list of links", **slots)
    return _pair(question, write_route(better), write_route(worse), labels, explanation)
