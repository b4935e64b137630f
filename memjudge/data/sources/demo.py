"""Pairs of about a hundred tokens, small enough to train a 135M judge on a CPU in minutes.

They are miniatures of the ten settings, not a stand-in for the benchmark. The two trajectories of a pair
have the same number of words, and train, dev and test share no name, value or sentence pattern.
"""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle

from memjudge.errors import MemjudgeError
from memjudge.pairs import SETTINGS, Fault, Pair

SIZES = {"train": 1200, "dev": 60, "test": 120}
FAULTS = ("invented", "repetition", "corrupted")
# Never in the built-in splits, for tests of transfer. Each trained fault brings a new word or a repeated one;
# this one has just the true words, with two people's values exchanged.
HELD_OUT_FAULT = "exchanged"

_NAMES = (
    "Ada Ben Carl Dan Eva Fred Grace Hugh Ian Jane Kate Leo Mary Ned Oliver Paul Ruth Sam Tom Victor Walter "
    "Alice Bob Clara David Emma Frank George Helen Isaac Jack Karl Laura Mark Nancy Oscar Peter Rachel Sarah "
    "Tim Anna Bruce Charles Diana Edward Gary Henry James Kevin Lucy Martin Neil Philip Robert Simon Susan "
    "Adam Brian Chris Daniel Emily Eric Harry Jacob Julia Linda Lisa Luke Maria Max Nick Ryan Steve Amy Alan "
    "Alex Andrew Arthur Betty Carol Ellen Greg Joan Joe"
)
_VALUES = {
    "reasoning": (
        "key map coin lamp rope book knife ring hat bag drum flag clock brush bell pen cup shoe ball box "
        "coat mirror hammer basket bottle camera ladder blanket candle ticket wallet helmet phone spoon "
        "needle chain whistle compass letter bucket glove belt"
    ),
    "dialogue": (
        "tea rice soup bread fish cheese beans corn honey milk pasta salad cake coffee apples pizza eggs "
        "nuts grapes juice chicken carrots berries butter garlic onions oranges bananas chocolate yogurt "
        "beef tomatoes potatoes cookies lemon spinach oats peas wine salmon pork mushrooms"
    ),
    "generation": (
        "rivers stars bees trains music storms bridges whales gardens castles money sleep birds ships "
        "deserts robots horses forests chess dance islands glass wolves planets caves spiders football "
        "painting volcanoes farming snow poetry lions clouds engines museums sharks mountains dreams "
        "fossils weaving magnets"
    ),
}
# A pattern for a fact in the source, and one for the request. The last two of each are dev's and test's.
_WORDINGS = {
    "reasoning": (
        ("{name} took the {value}.", "What does {name} have?"),
        ("{name} picked up a {value}.", "What is {name} holding?"),
        ("The {value} went to {name}.", "Which item is with {name}?"),
        ("{name} found a {value}.", "Name what {name} carries."),
        ("A {value} was handed to {name}.", "What has {name} got?"),
        ("Then {name} grabbed the {value}.", "Tell me what {name} owns."),
    ),
    "dialogue": (
        ("{name}: I love {value}.", "What does {name} like?"),
        ("{name}: Give me {value}!", "What would {name} order?"),
        ("{name} says: I want {value}.", "What should {name} be served?"),
        ("{name}: My favourite is {value}.", "Recall what {name} prefers."),
        ("{name}: Nothing beats {value}.", "What is {name} fond of?"),
        ("{name}: I really enjoy {value}.", "Which treat suits {name}?"),
    ),
    "generation": (
        ("{name} must cover {value}.", "Write the programme."),
        ("Put {name} on {value}.", "Draft the plan."),
        ("{name} is to discuss {value}.", "List the talks."),
        ("Assign {value} to {name}.", "Set out the agenda."),
        ("Have {name} explain {value}.", "Make the timetable."),
        ("{name} should present {value}.", "Produce the schedule."),
    ),
}
_VERBS = {"reasoning": "has", "dialogue": "likes", "generation": "on"}
_REASONS = {
    "invented": ("makes up {wrong_name} at step {step}", "adds {wrong_name}, from nowhere, at step {step}"),
    "repetition": (
        "repeats itself at step {step} and loses {name}",
        "drops {name} for a repeat at step {step}",
    ),
    "corrupted": (
        "changes {value} to {wrong_value} at step {step}",
        "has {wrong_value} for {value} at step {step}",
    ),
    "exchanged": ("gives {name} another's {wrong_value} at step {step}",),
}


@dataclass(frozen=True)
class _Fact:
    name: str
    value: str


def demo_pairs(
    split: str, pairs: int | None = None, *, facts: int = 2, faults: Sequence[str] = FAULTS, seed: int = 0
) -> list[Pair]:
    """The built-in pairs of a split, evenly over the settings. More ``facts`` make them longer."""
    if split not in SIZES:
        raise MemjudgeError(f"the demo data has no split {split!r}; it has {', '.join(SIZES)}")
    rng = random.Random(f"{split} {seed}")
    made: dict[str, Pair] = {}
    settings = cycle(SETTINGS)
    while len(made) < (pairs or SIZES[split]):
        setting = next(settings)
        while (pair := _pair(rng, split, setting, facts, rng.choice(faults))).group in made:
            pass
        made[pair.group] = pair
    return list(made.values())


def _share(words: str, split: str) -> list[str]:
    """Test has a third of a word list, dev a sixth, and train the rest."""
    places = {"train": (0, 2, 4), "dev": (1,), "test": (3, 5)}[split]
    return [word for i, word in enumerate(words.split()) if i % 6 in places]


def _pair(rng: random.Random, split: str, setting: str, count: int, kind: str) -> Pair:
    family, criterion = SETTINGS[setting]
    *names, new_name = rng.sample(_share(_NAMES, split), count + 1)
    *values, new_value = rng.sample(_share(_VALUES[family], split), count + 1)
    facts = [_Fact(name, value) for name, value in zip(names, values, strict=True)]
    wordings = _WORDINGS[family]
    statement, request = rng.choice(
        {"train": wordings[:-2], "dev": wordings[-2:-1], "test": wordings[-1:]}[split]
    )

    # Only what has been read can be repeated, and an exchange is with a later fact.
    spoilt = rng.randrange(kind == "repetition", count - (kind == "exchanged"))
    true = facts[spoilt]
    others = facts[:spoilt] + facts[spoilt + 1 :]
    repeated = facts[rng.randrange(spoilt or 1)]
    partner = rng.choice(others[spoilt:] if kind == "exchanged" else others)
    wrong = {
        "invented": _Fact(new_name, new_value),
        "repetition": repeated,
        "corrupted": _Fact(true.name, new_value),
        "exchanged": _Fact(true.name, partner.value),
    }[kind]
    asked = rng.choice(others) if criterion == "process" else true
    stored = [wrong if fact is true else fact for fact in facts]
    if kind == "exchanged":
        stored[facts.index(partner)] = _Fact(partner.name, true.value)

    sentences = [statement.format(name=fact.name, value=fact.value) for fact in facts]
    reason = rng.choice(_REASONS[kind]).format(
        step=spoilt + 1, name=true.name, value=true.value, wrong_name=wrong.name, wrong_value=wrong.value
    )
    return Pair(
        question=" ".join([*sentences, request.format(name=asked.name)]),
        better=_trajectory(setting, facts, asked.value),
        worse=_trajectory(setting, stored, wrong.value if asked is true else asked.value),
        setting=setting,
        explanation=f"{{worse}} {reason}.",
        fault=Fault(kind, spoilt + 1, sentences[spoilt]),
        source="demo",
    )


def _trajectory(setting: str, facts: Sequence[_Fact], answer: str) -> str:
    family = SETTINGS[setting][0]
    label = (
        "Part" if "mixed" in setting or "parallel" in setting else "Note" if family == "dialogue" else "Step"
    )
    lines = [
        f"{label} {step}: {fact.name} {_VERBS[family]} {fact.value}" + f" #{fact.name}" * ("amem" in setting)
        for step, fact in enumerate(facts, 1)
    ]
    return "\n".join(lines + [f"Answer: {answer}"] * (family == "reasoning"))
