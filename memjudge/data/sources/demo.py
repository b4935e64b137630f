"""Pairs of about a hundred tokens, small enough to train a 135M judge on a CPU in minutes.

They are miniatures of the ten settings, not a stand-in for the benchmark. In most, the worse side has the
same words as the better and gives two people each other's values, so counting words cannot tell them apart.
Train, dev and test share no name, value or sentence pattern.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle
from random import Random

from memjudge.errors import MemjudgeError
from memjudge.pairs import SETTINGS, Fault, FaultyStep, Pair, StepLabels
from memjudge.trajectory.layouts.plain import write_steps

SIZES = {"train": 1200, "dev": 60, "test": 120}
# A kind named twice is twice as likely. Word overlap finds the last two, so they are one pair in seven.
FAULTS = (*["exchanged"] * 12, "invented", "repetition")
# Never in the built-in splits, for tests of transfer: one value is replaced by another from the question.
HELD_OUT_FAULT = "corrupted"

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
# None has a trajectory's verb, or a run of words shared with the question would show who has what.
_WORDINGS = {
    "reasoning": (
        ("{name} took the {value}.", "What does {name} have?"),
        ("{name} picked up the {value}.", "What is {name} holding?"),
        ("{name} bought the {value}.", "Which item is with {name}?"),
        ("{name} found a {value}.", "What does {name} carry?"),
        ("{name} was handed a {value}.", "What did {name} get?"),
        ("Then {name} grabbed the {value}.", "What does {name} own?"),
    ),
    "dialogue": (
        ("{name}: I love {value}.", "What does {name} like?"),
        ("{name}: Give me {value}!", "What would {name} order?"),
        ("{name} says: I want {value}.", "What should {name} be served?"),
        ("{name}: My favourite is {value}.", "What does {name} prefer?"),
        ("{name}: Nothing beats {value}.", "What is {name} fond of?"),
        ("{name}: I really enjoy {value}.", "Which treat suits {name}?"),
    ),
    "generation": (
        ("{name} must teach {value}.", "What is the programme?"),
        ("Put {name} on {value}.", "What is the plan?"),
        ("{name} is to discuss {value}.", "What are the talks?"),
        ("Let {name} describe {value}.", "What is on the agenda?"),
        ("Have {name} explain {value}.", "How does the timetable go?"),
        ("{name} should present {value}.", "What does the schedule say?"),
    ),
}
_NOTES = {
    "reasoning": "{name} has the {value}",
    "dialogue": "{name} likes {value}",
    "generation": "{name} covers {value}",
}
# These name a value that is nobody's.
_UNCLAIMED = {
    "reasoning": "Nobody touched the {value}.",
    "dialogue": "Nobody wants {value}.",
    "generation": "Leave out {value}.",
}
# For a process pair in which no value is left right.
_ASK_FOR_A_NAME = "Who came first?"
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
    "exchanged": ("has {wrong_value} for {value} at step {step}",),
}


@dataclass(frozen=True)
class _Fact:
    name: str
    value: str

    def fill(self, pattern: str) -> str:
        return pattern.format(name=self.name, value=self.value)


def demo_pairs(
    split: str, pairs: int | None = None, *, facts: int = 2, faults: Sequence[str] = FAULTS, seed: int = 0
) -> list[Pair]:
    """The built-in pairs of a split, evenly over the settings. More ``facts`` make them longer."""
    if split not in SIZES:
        raise MemjudgeError(f"the demo data has no split {split!r}; it has {', '.join(SIZES)}")
    if unknown := [kind for kind in faults if kind not in _REASONS]:
        raise MemjudgeError(f"the demo data has no fault {unknown[0]!r}; it has {', '.join(_REASONS)}")
    rng = Random(f"{split} {seed}")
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


def _pair(rng: Random, split: str, setting: str, count: int, kind: str) -> Pair:
    family, criterion = SETTINGS[setting]
    names = rng.sample(_share(_NAMES, split), count + 1)
    values = rng.sample(_share(_VALUES[family], split), count + 1)
    *facts, spare = map(_Fact, names, values)
    wordings = _WORDINGS[family]
    statement, request = rng.choice(
        {"train": wordings[:-2], "dev": wordings[-2:-1], "test": wordings[-1:]}[split]
    )
    wrong = _wrong_facts(rng, kind, facts, spare)
    stored = [wrong.get(index, fact) for index, fact in enumerate(facts)]
    first = min(wrong)

    told = [fact.fill(statement) for fact in facts]
    lines = list(told)
    if kind == "corrupted":
        index = rng.randrange(count)
        lines[index] = " ".join(rng.sample([lines[index], spare.fill(_UNCLAIMED[family])], 2))

    unharmed = [index for index in range(count) if index not in wrong]
    if criterion == "process" and not unharmed:
        ask, answers = _ASK_FOR_A_NAME, (facts[0].name, stored[0].name)
    else:
        asked = rng.choice(unharmed) if criterion == "process" else first
        ask, answers = facts[asked].fill(request), (facts[asked].value, stored[asked].value)

    labels = [
        FaultyStep(kind, index + 1, evidence=told[index], wrote=_note(setting, fact))
        for index, fact in wrong.items()
    ]
    if kind in ("invented", "repetition"):  # the wrong line stands in place of the true one
        labels.append(FaultyStep("dropped", first + 1, evidence=told[first]))
    reason = rng.choice(_REASONS[kind]).format(
        step=first + 1,
        name=facts[first].name,
        value=facts[first].value,
        wrong_name=wrong[first].name,
        wrong_value=wrong[first].value,
    )
    return Pair(
        question="\n".join([*lines, ask]),
        better=_trajectory(setting, facts, answers[0]),
        worse=_trajectory(setting, stored, answers[1]),
        setting=setting,
        explanation=f"{{worse}} {reason}.",
        fault=Fault(kind, first + 1, told[first]),
        source="demo",
        step_labels=StepLabels(worse=tuple(labels)),
    )


def _wrong_facts(rng: Random, kind: str, facts: Sequence[_Fact], spare: _Fact) -> dict[int, _Fact]:
    """What the worse side stores in place of true facts, by their index."""
    if kind in ("exchanged", "repetition"):
        earlier, later = sorted(rng.sample(range(len(facts)), 2))
        if kind == "repetition":
            return {later: facts[earlier]}
        return {
            earlier: _Fact(facts[earlier].name, facts[later].value),
            later: _Fact(facts[later].name, facts[earlier].value),
        }
    index = rng.randrange(len(facts))
    return {index: spare if kind == "invented" else _Fact(facts[index].name, spare.value)}


def _note(setting: str, fact: _Fact) -> str:
    note = fact.fill(_NOTES[SETTINGS[setting][0]])
    return f"{note} #food" if setting.startswith("amem") else note


def _trajectory(setting: str, facts: Sequence[_Fact], answer: str) -> str:
    family = SETTINGS[setting][0]
    if "mixed" in setting or "parallel" in setting:
        word = "Part"
    else:
        word = "Note" if family == "dialogue" else "Step"
    notes = [_note(setting, fact) for fact in facts]
    return write_steps(word, notes, answer if family == "reasoning" else None)
