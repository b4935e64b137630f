"""A document of numbered floors, weeks or days, written under one-off, range and periodic rules."""

from random import Random

from memjudge.data.sources.synthetic.lexicon import sentence
from memjudge.data.sources.synthetic.spec import PairSpec, PairTexts, Writer
from memjudge.data.sources.synthetic.world import Style, World
from memjudge.faults import explain
from memjudge.pairs import Fault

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
    placed = spec.place(
        count, lambda kind, at: kind in kinds(sequential) and (at > 0 or kind in (*_NEED_A_RULE, "invented"))
    )
    assert placed
    kind, at = placed[0], placed[1] + 1

    features = rng.sample(lexicon.lists[plan["feature"]], len(lexicon.lists[plan["feature"]]))
    stray = features.pop()
    rules, required = _rules(rng, unit, count, features, at, kind)
    if others := [feature for _, feature in required.values() if feature != required.get(at, ("", ""))[1]]:
        stray = rng.choice(others)
    question = _question(plan["document"], unit, count, rules, sequential, spec.compact)
    prose = max(count, round(size))
    bank = [sentence(world.aside(prose=plan["prose"])) for _ in range(prose + max(count, prose // 2))]
    source = rng.randrange(1, at) if kind == "repetition" else 0
    themes = [rng.choice(lexicon.lists["colour"]) for _ in range(count + 1)]
    misremembered = rng.choice([colour for colour in lexicon.lists["colour"] if colour != themes[at - 1]])

    def document(style: Style, faulty: bool) -> str:
        # A wordy writer has a sentence more here and there.
        extra = [style.is_wordy() and style.rng.random() < 4 / count for _ in range(count)]
        sentences = iter(style.rng.sample(bank, prose + sum(extra)))
        bodies = [[next(sentences) for _ in range((prose + n) // count + extra[n])] for n in range(count)]
        parts = []
        for n in range(1, count + 1):
            damaged = kind if faulty and n == at else None
            feature = required[n][1] if n in required else None
            if damaged in ("broken-constraint", "invented", "dropped"):
                feature = None if damaged == "dropped" else stray
            lines = [style.say("feature_sentence", feature=feature)] if feature else []
            if sequential and n > 1:
                recalled = misremembered if damaged == "corrupted" else themes[n - 1]
                lines.append(style.say("recall_sentence", previous=f"{unit} {n - 1}", theme=recalled))
            if sequential:
                lines.append(style.say("theme_sentence", theme=themes[n]))
            lines += bodies[(source if damaged == "repetition" else n) - 1]
            header = f"Based on the events:\n{feature}, \n, write this entry.\n"
            parts.append(f"{header if feature and not spec.compact else ''}#*# {unit} {n}\n{' '.join(lines)}")
        return "\n".join(parts)

    evidence, right = required.get(at, ("", ""))
    slots = {
        "source": "task",
        "topic": f"the feature of {unit} {at}",
        "right": f"the {right}",
        "wrong": f"the {stray}",
    }
    if kind == "repetition":
        evidence, slots["topic"] = _FRESH, f"the text of {unit} {source}"
    elif kind == "corrupted":
        evidence = _RECALL
        slots = {
            "source": "entry before",
            "topic": f"the colour of {unit} {at - 1}",
            "right": themes[at - 1],
            "wrong": misremembered,
        }
    elif kind == "invented":
        evidence = _NO_OTHERS
    explanation = explain(rng, kind, where=f"in entry {at}", **slots)
    return lambda better, worse: PairTexts(
        question, document(better, False), document(worse, True), Fault(kind, at, evidence), explanation
    )


def _rules(
    rng: Random, unit: str, count: int, features: list[str], at: int, kind: str
) -> tuple[list[str], dict[int, tuple[str, str]]]:
    """Rules that never overlap, and for each entry that they govern, its rule and its feature."""
    rules: list[str] = []
    required: dict[int, tuple[str, str]] = {}

    def add(numbers: range, scope: str) -> None:
        if features and required.keys().isdisjoint(numbers) and not (kind == "invented" and at in numbers):
            feature = features.pop()
            rules.append(f"{scope}: the {feature}.")
            required.update(dict.fromkeys(numbers, (rules[-1], feature)))

    def add_one(number: int) -> None:
        add(range(number, number + 1), f"{unit} {number}")

    # The entry at the fault is as likely to fall under one sort of rule as another.
    sort = rng.choice(["one", "range", "period"] if count >= 8 else ["one"]) if kind in _NEED_A_RULE else None
    if sort == "one":
        add_one(at)
    for shape in ("range", "period") if sort != "period" else ("period", "range"):
        for attempt in range(0 if count < 8 else 1 if count < 40 else 3):
            through = at if sort == shape and not attempt else rng.randint(1, count)
            if shape == "range":
                width = rng.randint(2, min(7, count // 3))
                first = max(1, min(through - rng.randrange(width), count - width + 1))
                add(range(first, first + width), f"{unit}s {first} to {first + width - 1}")
            else:
                period = rng.randint(3, min(20, count // 2))
                first = (through - 1) % period + 1
                add(range(first, count + 1, period), f"Every {period} {unit.lower()}s, from {unit} {first}")
    for _ in range(min(6, count // 3)):
        add_one(rng.randint(1, count))
    while not rules:
        add_one(rng.randint(1, count))
    return rng.sample(rules, len(rules)), required


def _question(document: str, unit: str, count: int, rules: list[str], sequential: bool, compact: bool) -> str:
    rules = [*rules, f"{_NO_OTHERS} {_FRESH}", *([_RECALL] if sequential else [])]
    numbered = "\n".join(f"{n}) {rule}" for n, rule in enumerate(rules, 1))
    opening = "" if compact else f"\nOpen each entry with '#*#'. *** started ***\n#*# {unit} 1:"
    request = f"Write {document} in {count} entries, one per {unit.lower()}, with these features:"
    return f"{request}\n{numbered}{opening}"
