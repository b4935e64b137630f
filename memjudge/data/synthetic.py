"""An invented world, as a corpus with no end: subjects whose attributes change, among rumours and scenes.

Every pair has a new document, whose facts are known exactly. Splits share no name, value or sentence frame.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import product
from random import Random

from tokenizers import Tokenizer

from memjudge.data.sources import DEFAULT_SYNTHETIC_PAIRS, Request
from memjudge.data.sources.corpus import CorpusSplit, Document, Evidence, Fact, Passage, Question
from memjudge.data.sources.lexicon import SPLITS, Claim, Lexicon, lexicons, sentence
from memjudge.data.sources.simulation.building import DIALOGUE, KINDS, memory_pair
from memjudge.data.sources.simulation.scheduling import Task, generate
from memjudge.data.sources.writing_tasks import WRITING_KINDS, writing_pair
from memjudge.data.splits import Split
from memjudge.errors import MemjudgeError
from memjudge.pairs import Pair

FAULT_KINDS = sorted({kind for kinds in (KINDS | WRITING_KINDS).values() for kind in kinds})
# No draft can show these, so a Noise pair has one only if both its setting and the fault are asked for.
_WITH_OMISSIONS = {
    "sequential-noise": KINDS["sequential-noise"] | {"dropped": 0},
    "mixed-noise": KINDS["mixed-noise"] | {"dropped": 0, "merge-loss": 0},
}


def build_pairs(
    *,
    pairs: int,
    length: int,
    settings: Sequence[str] | None = None,
    seed: int = 0,
    split: Split = "train",
    tokenizer: str | Tokenizer | None = None,
    faults: Sequence[str] | None = None,
) -> Iterator[Pair]:
    """Make ``pairs`` pairs, one at a time, going round the settings. A bad request fails at the call.

    Each prompt fills 85-100% of ``length`` tokens. ``faults`` limits the kinds of fault, and without
    ``settings`` it also picks the settings that have one of them.
    """
    if split not in SPLITS:
        raise MemjudgeError(f"unknown split {split!r}; choose from {', '.join(SPLITS)}")
    request = Request(pairs=pairs, length=length, split=split, seed=seed, tokenizer=tokenizer)
    return build(replace(request, settings=settings or (), faults=faults or ()))


def build(request: Request) -> Iterator[Pair]:
    pairs = DEFAULT_SYNTHETIC_PAIRS if request.pairs is None else request.pairs
    split = request.split or "train"

    def tasks(setting: str, rng: Random) -> Iterator[Task]:
        while True:
            lexicon = rng.choice(lexicons(split))
            if setting in WRITING_KINDS:
                yield partial(writing_pair, lexicon)
                continue
            document = _World(lexicon, rng, setting).document(request.length)
            corpus = CorpusSplit([document], None)
            own = corpus.documents[0]
            yield partial(memory_pair, corpus, own, own.questions[0], f"synthetic:{own.name}")

    kinds = KINDS | WRITING_KINDS | (_WITH_OMISSIONS if request.settings else {})
    return generate("synthetic", replace(request, pairs=pairs, split=split), kinds, tasks)


class _World:
    """Tells claims as the sentences of a text or, in a dialogue setting, as the turns of two speakers."""

    def __init__(self, lexicon: Lexicon, rng: Random, setting: str) -> None:
        self._lexicon, self._rng = lexicon, rng
        self._speakers = lexicon.distinct(rng, "first", 2) if setting in DIALOGUE else []
        # Only where the answer stays right, since the generator makes a wrong one by changing a value.
        self._may_ask_which = setting.endswith("-noise")

    def document(self, length: int) -> Document:
        """More than enough for a pair of this length. Its first question is the one to ask."""
        lexicon, rng = self._lexicon, self._rng
        claims = 12 + length // (80 if self._speakers else 120)
        asked = rng.randint(1, min(3, 1 + length // 1500))
        subjects = lexicon.distinct(rng, "subject", 3 * asked + claims // 4 + 1)
        question = self._question([subjects[3 * n : 3 * n + 3] for n in range(asked)])

        passages, updates = [], []
        topics = list(product(subjects[3 * asked :], lexicon.attributes))
        for subject, attribute in rng.sample(topics, min(claims, len(topics))):
            claim = lexicon.claim(rng, subject, attribute)
            told = self._told(claim, "state")
            passages.append(told.passage)
            other, roll = lexicon.claim(rng, subject, attribute, [claim.value]), rng.random()
            if roll < 0.4:  # a corpus knows of an update through a question on it
                updates.append(Question(claim.topic, other.value, [self._told(other, "change", told)]))
            elif roll < 0.5:
                passages.append(self._told(other, "rumour").passage)
        if self._speakers:
            passages += [self._small_talk() for _ in range(claims // 4)]
        else:
            scenes = lexicon.distinct(rng, "scene", 2 * claims)
            passages += [Passage((sentence(scene),), facts={}) for scene in scenes]
        return Document(f"{rng.getrandbits(64):016x}", passages, [question, *updates])

    def _question(self, trios: Sequence[Sequence[str]]) -> Question:
        """Asks for an attribute of each subject, or which subject has a value.

        The subjects are the first of each three. The other two are its look-alikes.
        """
        lexicon, rng = self._lexicon, self._rng
        asks_which = self._may_ask_which and len(trios) > 1 and rng.random() < 0.5
        evidence, look_alikes, claims = [], [], list[Claim]()
        for subject, rival, twin in trios:
            # The same attribute of two subjects is easily mixed up.
            if not claims or (not asks_which and rng.random() < 0.5):
                attribute, other_attribute = rng.sample(list(lexicon.attributes), 2)
            taken = [claim.value for claim in claims]
            true = lexicon.claim(rng, subject, attribute, taken)
            earlier = lexicon.claim(rng, subject, attribute, [*taken, true.value])
            wrong = lexicon.claim(rng, subject, attribute, [*taken, true.value, earlier.value])
            claims.append(true)
            if rng.random() < 0.5:
                evidence.append(self._told(true, "change", self._told(earlier, "state")))
            else:
                evidence.append(self._told(true, "state"))
            look_alikes += [
                self._told(wrong._replace(subject=rival), "state"),
                self._told(rng.choice((true, true, earlier))._replace(subject=twin), "state"),
                self._told(lexicon.claim(rng, subject, other_attribute), "state"),
                self._told(wrong, "rumour"),
            ]
        if asks_which:
            subjects, wanted = [claim.subject for claim in claims], rng.choice(claims)
            listed = {"subjects": " and ".join(subjects), "either": " or ".join(subjects)}
            text, answer = lexicon.draw(rng, "ask_which", **listed, **wanted._asdict()), wanted.subject
        else:
            text = lexicon.draw(rng, "ask", things=" and ".join(claim.topic for claim in claims))
            answer = "; ".join(claim.value for claim in claims)
        # One of each sort for every claim comes first, since a short context has room for only a few.
        shown = [item.passage for sort in range(4) for item in look_alikes[sort::4]]
        return Question(text, answer, evidence, look_alikes=shown)

    def _told(self, claim: Claim, frame: str, replaces: Evidence | None = None) -> Evidence:
        lexicon, rng = self._lexicon, self._rng
        clause = lexicon.draw(rng, frame, **claim._asdict())
        if frame != "rumour" and rng.random() < 0.3:
            clause = f"{lexicon.draw(rng, 'opener' if self._speakers else 'lead')} {clause}"
        said, kind = sentence(clause), lexicon.attributes[claim.attribute]
        others = [lexicon.draw(rng, kind) for _ in range(3)]
        fact = Fact(partial(lexicon.note, claim), claim.value, kind, others, denied=frame == "rumour")
        speaker = rng.choice(self._speakers or [""])
        return Evidence(Passage((said,), speaker, facts={said: fact}), said, replaces)

    def _small_talk(self) -> Passage:
        said, speaker = self._lexicon.draw(self._rng, "closer"), self._rng.choice(self._speakers)
        fact = Fact(lambda rng: self._lexicon.say(rng, "small_talk", speaker=speaker).removesuffix("."))
        return Passage((said,), speaker, facts={said: fact})
