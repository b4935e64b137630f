"""From a corpus to pairs, and from one question to a pair's two sides."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from random import Random

from memjudge.data.sources import Request
from memjudge.data.sources.corpus import CorpusSplit, Document, Question
from memjudge.data.sources.simulation.agents import read_in_sections, store_turns
from memjudge.data.sources.simulation.context import ContextMaker, Size
from memjudge.data.sources.simulation.memory import Memory
from memjudge.data.sources.simulation.mistakes import NEED_AN_UPDATE, find_mistake
from memjudge.data.sources.simulation.printing import Input, write_pair
from memjudge.data.sources.simulation.scheduling import Attempt, Failure, Plan, Task, generate
from memjudge.data.sources.simulation.untruths import Situation
from memjudge.errors import MemjudgeError
from memjudge.pairs import SETTINGS, Pair

# Each kind of fault's share of a setting. Those that only rearrange the context's own words come most, since
# counting words cannot find them, and those that add text are about as common as those that remove it.
# A kind with a share of 0 is made only when it is asked for.
_UPDATES = {"skipped": 1.5, "stale": 1.0}
_NOISE = {"corrupted": 5, "exchanged": 0.5, "invented": 2, "noise": 1.5, "repetition": 1, "late": 0}
_DROP = {"corrupted": 3, "dropped": 3, "invented": 1}
_MEM = {"corrupted": 5, "exchanged": 1.5, "invented": 1.5, "dropped": 2.5, "repetition": 1}
_OUT = {"corrupted": 4, "exchanged": 1, "dropped": 2, "invented": 1.5}
KINDS: dict[str, dict[str, float]] = {
    "sequential-noise": _NOISE | _UPDATES,
    "sequential-drop": _DROP | _UPDATES,
    "mixed-noise": _NOISE | _UPDATES,
    "mixed-drop": _DROP | _UPDATES | {"dropped": 2.5, "merge-loss": 1},
    "mem0-out": _OUT | _UPDATES,
    "mem0-mem": _MEM | _UPDATES,
    "amem-out": _OUT | _UPDATES,
    "amem-mem": _MEM | _UPDATES,
}
REASONING = tuple(setting for setting in KINDS if SETTINGS[setting][0] == "reasoning")
DIALOGUE = tuple(setting for setting in KINDS if SETTINGS[setting][0] == "dialogue")


def corpus_pairs(
    name: str,
    documents: Sequence[Document],
    request: Request,
    *,
    usual: Sequence[str] = tuple(KINDS),
    settings: Sequence[str] = tuple(KINDS),
) -> Iterator[Pair]:
    """Pairs over a corpus, in the ``usual`` settings unless the request names others of its ``settings``.

    With no number of pairs, each question gives one in each setting. More than that use the questions again,
    with other contexts and faults. What cannot be used is counted in the log.
    """
    corpus = CorpusSplit(documents, request.split)
    questions = [
        partial(memory_pair, corpus, document, question, f"{name}:{document.name}")
        for document in corpus.documents
        for question in document.questions
    ]
    if not questions:
        where = f"its {request.split} split" if request.split else "it"
        raise MemjudgeError(f"{request.path}: {where} has no question that can be used")

    def tasks(setting: str, rng: Random) -> Iterator[Task]:
        for _ in range(1) if request.pairs is None else count():
            yield from rng.sample(questions, len(questions))

    impossible = () if corpus.updates else NEED_AN_UPDATE
    kinds = {
        setting: {kind: share for kind, share in KINDS[setting].items() if kind not in impossible}
        for setting in settings
    }
    return generate(name, request, kinds, tasks, usual=usual, questions=len(questions))


def memory_pair(
    corpus: CorpusSplit, document: Document, question: Question, group: str, plan: Plan
) -> Attempt:
    """Two simulated agents keep a memory for this question, and one of them makes a mistake."""
    # Each step has its own source of chance, so that more room changes little but the amount of text.
    rng = Random(plan.seed)
    choosing, noting, erring = (Random(rng.random()) for _ in range(3))

    is_dialogue = plan.setting in DIALOGUE
    maker = ContextMaker(corpus, document, question, stores_all=is_dialogue)
    context = maker.make(_size(plan, rng), choosing)

    agent = store_turns if is_dialogue else read_in_sections
    faultless = agent(context, corpus.rarity, plan, noting)
    if faultless is None:
        return Attempt(Failure.NO_FIT, context.is_full)

    memory, read = faultless
    is_outcome = SETTINGS[plan.setting][1] == "outcome"
    pair = faulty_pair(memory, read, plan.kinds, erring, changes_answer=is_outcome)
    if pair is None:
        return Attempt(Failure.NO_PLACE, context.is_full)
    return Attempt(replace(pair, group=group, extras=dict(question.extras)), context.is_full)


def faulty_pair(
    memory: Memory, read: Input, kinds: Sequence[str], rng: Random, *, changes_answer: bool
) -> Pair | None:
    """A faultless memory beside one with a fault: the first of these kinds that it has a place for."""
    second_agent = memory.reworded(rng)
    # That an agent passed over a section shows only where the layout prints the sections.
    may_skip_reading = changes_answer and memory.is_chain and read.form != "bare"
    for kind in kinds:
        situation = Situation(second_agent, rng, changes_answer, may_skip_reading)
        if mistake := find_mistake(kind, situation):
            return write_pair(memory, read, mistake, situation)
    return None


def _size(plan: Plan, rng: Random) -> Size:
    """Each layout wraps a passage and a fact in about so many characters."""
    longest_excerpt = round(plan.length * rng.uniform(0.04, 0.2))
    if plan.setting.startswith("mem0"):
        return Size(plan.room, longest_excerpt, per_passage=50, per_fact=560 if plan.form == "full" else 50)
    if plan.setting.startswith("amem"):
        return Size(plan.room, longest_excerpt, per_passage=260, per_fact=20)
    copies = 1 if plan.form == "bare" else 3  # in the question, and in the sections of both sides
    return Size(plan.room / copies, longest_excerpt, per_passage=10, per_fact=0)
