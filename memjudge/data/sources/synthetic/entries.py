"""A document of numbered floors, weeks or days, written under one-off, range and periodic rules."""

from random import Random

from memjudge.data.sources.synthetic.lexicon import sentence
from memjudge.data.sources.synthetic.spec import PairSpec, PairTexts, Writer
from memjudge.data.sources.synthetic.world import Style, World
from memjudge.faults import explain
from memjudge.pairs import Fault, FaultyStep
from memjudge.trajectory.layouts.document import write_entry

_NEED_A_RULE = ("broken-constraint", "dropped")
_NO_OTHERS = "Give no other entry a feature."
_FRESH = "Do not reuse text."
_RECALL = "Give each entry a colour, and recall that of the one before."


def kinds(sequential: bool) -> tuple[str, ...]:
    """Only a writer who sees the entry before can misremember it."""
    return (*_NEED_A_RULE, "invented", "repetition", *(["corrupted"] if sequential else []))


def prepare(spec: PairSpec, rng: Random, size: float) -> Writer:
    """``size`` is the number of sentences of free prose on each side."""
    lexicon, world = spec.lexicon, World(rng, spec.lexicon)
    sequential = spec.setting == "generation-sequential"
    plan = lexicon.plans[spec.variant // 6 % len(lexicon.plans)]
    unit = plan["unit"]
    count = min(365, max(2, round(size / max(1.3, size**0.25))))

    def fits(kind: str, index: int) -> bool:
        needs_an_entry_before = kind in ("repetition", "corrupted")
        return kind in kinds(sequential) and (index > 0 or not needs_an_entry_before)

    placed = spec.place(count, fits)
    assert placed
    kind, at = placed[0], placed[1] + 1

    features = rng.sample(lexicon.lists[plan["feature"]], len(lexicon.lists[plan["feature"]]))
    stray = features.pop()
    rules, required = _rules(rng, unit, count, features, at, kind)
    rule, right = required.get(at, ("", ""))
    if others := [feature for _, feature in required.values() if feature != right]:
        stray = rng.choice(others)
    question = _question(plan["document"], unit, count, rules, sequential, spec.compact)
    prose = max(count, round(size))
    bank = [sentence(world.aside(prose=plan["prose"])) for _ in range(prose + max(count, prose // 2))]
    source = rng.randrange(1, at) if kind == "repetition" else 0
    colours = lexicon.lists["colour"]
    themes = {number: rng.choice(colours) for number in range(1, count + 1)}
    recalled = themes.get(at - 1, "")
    # The wrong colour is another entry's, unless all have the same.
    misremembered = rng.choice(
        [colour for colour in themes.values() if colour != recalled]
        or [colour for colour in colours if colour != recalled]
    )

    def document(style: Style, faulty: bool) -> tuple[str, list[str]]:
        """The text, and its sentences that are at fault."""
        # A wordy writer has a sentence more here and there.
        extra = [style.is_wordy() and style.rng.random() < 4 / count for _ in range(count)]
        filler = iter(style.rng.sample(bank, prose + sum(extra)))
        bodies = [[next(filler) for _ in range((prose + n) // count + extra[n])] for n in range(count)]
        parts, at_fault = [], []
        for n, body in enumerate(bodies, 1):
            damaged = kind if faulty and n == at else None
            feature = required[n][1] if n in required else None
            if damaged in ("broken-constraint", "invented", "dropped"):
                feature = None if damaged == "dropped" else stray
            featuring = [style.say("feature_sentence", feature=feature)] if feature else []
            recalling, naming = [], []
            if sequential and n > 1:
                colour = misremembered if damaged == "corrupted" else themes[n - 1]
                recalling = [style.say("recall_sentence", previous=f"{unit} {n - 1}", theme=colour)]
            if sequential:
                naming = [style.say("theme_sentence", theme=themes[n])]
            if damaged == "repetition":
                at_fault = style.rng.sample(bodies[source - 1], min(len(bodies[source - 1]), 2))
                body = at_fault + body[len(at_fault) :]
            elif damaged:
                at_fault = recalling if damaged == "corrupted" else featuring
            text = " ".join([*featuring, *recalling, *naming, *body])
            parts.append(write_entry(unit, n, text, None if spec.compact else feature))
        return "\n".join(parts), at_fault

    slots = {
        "source": "task",
        "topic": f"the feature of {unit} {at}",
        "right": f"the {right}",
        "wrong": f"the {stray}",
    }
    if kind == "repetition":
        slots["topic"] = f"text from {unit} {source}"
    elif kind == "corrupted":
        topic = f"the colour of {unit} {at - 1}"
        slots = {"source": "entry before", "topic": topic, "right": recalled, "wrong": misremembered}
    evidence = {"repetition": _FRESH, "corrupted": _RECALL, "invented": _NO_OTHERS}.get(kind, rule)
    explanation = explain(rng, kind, where=f"in entry {at}", **slots)

    def write(better: Style, worse: Style) -> PairTexts:
        text, at_fault = document(worse, True)
        labels = [FaultyStep(kind, at, evidence=evidence, wrote=line) for line in at_fault or [""]]
        return PairTexts(
            question, document(better, False)[0], text, Fault(kind, at, evidence), explanation, labels
        )

    return write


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


def _question(document: str, unit: str, count: int, rules: list[str], sequential: bool, compact: bool) -> str:
    rules = [*rules, f"{_NO_OTHERS} {_FRESH}", *([_RECALL] if sequential else [])]
    numbered = "\n".join(f"{n}) {rule}" for n, rule in enumerate(rules, 1))
    opening = "" if compact else f"\nOpen each entry with '#*#'. *** started ***\n#*# {unit} 1:"
    request = f"Write {document} in {count} entries, one per {unit.lower()}, with these features:"
    return f"{request}\n{numbered}{opening}"
