"""Pairs from users' own episodes: right beside wrong rollouts, and clean ones beside damaged copies."""

import logging
from collections import Counter
from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from itertools import count, islice, zip_longest
from random import Random

from memjudge.data.labels import length_label, restricted
from memjudge.data.overlap import join_linked
from memjudge.data.sources import Request
from memjudge.data.sources.corpus import deal_out
from memjudge.data.sources.simulation.building import faulty_pair
from memjudge.data.sources.simulation.mistakes import custom_kinds, quote
from memjudge.data.sources.simulation.printing import Input, mem0_text
from memjudge.data.sources.simulation.replay import INSTRUCTION, NO_ANSWER, is_store, replay
from memjudge.data.sources.token_counts import TokenCounter
from memjudge.errors import MemjudgeError
from memjudge.logs.episode import Episode
from memjudge.logs.loading import read_episodes
from memjudge.pairs import Pair, digest
from memjudge.text.sentences import sentences
from memjudge.trajectory.layouts import chain

logger = logging.getLogger(__name__)

_IN_ANY_MEMORY = ("corrupted", "exchanged", "invented", "stale", "dropped", "skipped", "repetition")
_IDLE_LAPS = 5  # rounds of the episodes that give no new pair, before we stop trying


def build(request: Request) -> Iterator[Pair]:
    """With no number of pairs: the outcome pairs, and for each clean episode a pair of each kind of fault."""
    episodes = list(read_episodes(request.path, request.chat))
    own_groups = {episode.group for episode in episodes}
    groups = _groups(episodes)
    homes = deal_out(groups)
    episodes = [
        replace(episode, group=group)
        for episode, group in zip(episodes, groups, strict=True)
        if request.split in (None, homes[group])
    ]
    can_make = {
        "sequential-noise": [*_IN_ANY_MEMORY, "late", "noise", *custom_kinds()],
        "mem0-mem": [*_IN_ANY_MEMORY, *custom_kinds()],
        # What went wrong in a real rollout is not known, so no kind of fault selects these.
        "sequential-drop": ["unknown"],
        "mem0-out": ["unknown"],
    }
    wanted = request.kinds_by_setting("episodes", can_make)
    if blind := sum(not any(step.input for step in episode.steps) for episode in episodes):
        logger.warning("%d episodes hold no input, so their own memories stand in for what was read", blind)
    return _checked(_pairs(episodes, own_groups, wanted, request), request)


def _groups(episodes: Sequence[Episode]) -> list[str]:
    """Each episode's own group. Those without one are together if they share a question or what they read."""
    keys = []
    for episode in episodes:
        read = " ".join(" ".join(step.input for step in episode.steps).split())
        keys.append({digest(text) for text in (_asked(episode), read) if text} or {digest(episode.id)})
    ungrouped = [own for episode, own in zip(episodes, keys, strict=True) if not episode.group]
    first_of = join_linked(set().union(*ungrouped), ungrouped)
    return [
        episode.group or f"episodes:{first_of[min(own)]}" for episode, own in zip(episodes, keys, strict=True)
    ]


def _asked(episode: Episode) -> str:
    return " ".join(episode.question.casefold().split())


def _pairs(
    episodes: Sequence[Episode],
    own_groups: Container[str | None],
    wanted: dict[str, list[str]],
    request: Request,
) -> Iterator[Pair]:
    outcomes = (pair for pair in _outcome_pairs(episodes, own_groups) if pair.setting in wanted)
    clean = [episode for episode in episodes if episode.correct is not False]
    both = zip_longest(outcomes, _process_pairs(clean, wanted, request))
    return islice((pair for two in both for pair in two if pair), request.pairs)


def _checked(pairs: Iterator[Pair], request: Request) -> Iterator[Pair]:
    """The pairs with their lengths. It is an error if something that was asked for is not among them."""
    counter, made, found = TokenCounter(request.tokenizer), 0, set()
    for pair in pairs:
        made += 1
        found |= {pair.setting, pair.fault.kind if pair.fault else ""}
        yield replace(pair, length=length_label(counter.prompt_tokens(pair)))
    missing = [name for name in (*request.faults, *request.settings) if name not in found]
    if not made or (missing and made != request.pairs):
        raise MemjudgeError(
            f"{request.path}: these episodes give no {' or '.join(missing) + ' ' if missing else ''}pairs"
        )
    if request.pairs and made < request.pairs:
        raise MemjudgeError(
            f"{request.path}: these episodes give {made} pairs, and {request.pairs} are asked for"
        )


def _outcome_pairs(episodes: Sequence[Episode], own_groups: Container[str | None]) -> Iterator[Pair]:
    """Every rollout of a task that has both outcomes is in a pair, unless the two have the same memory."""
    made, paired = set(), set()
    for rollouts in _tasks(episodes, own_groups):
        right = [episode for episode in rollouts if episode.correct]
        wrong = [episode for episode in rollouts if not episode.correct]
        for number in range(max(len(right), len(wrong)) if right and wrong else 0):
            good, bad = right[number % len(right)], wrong[number % len(wrong)]
            if [step.memory for step in good.steps] == [step.memory for step in bad.steps]:
                continue
            pair = _outcome_pair(good, bad)
            if pair.better != pair.worse and pair.id not in made:
                made.add(pair.id)
                paired.add(id(bad))
                yield pair
    if unused := sum(episode.correct is False for episode in episodes) - len(paired):
        logger.warning(
            "%d wrong episodes give no pair: each needs a right one with another memory, the same question, "
            "and the same group or mostly the same inputs",
            unused,
        )


def _tasks(episodes: Sequence[Episode], own_groups: Container[str | None]) -> list[list[Episode]]:
    """The rollouts of each task. Many users ask "Where do I live?", so the question alone does not tell."""
    tasks: dict[tuple[str | None, str, bool], list[tuple[set[str], list[Episode]]]] = {}
    for episode in episodes:
        if not episode.question or episode.correct is None:
            continue
        read = {sentence for step in episode.steps for sentence in sentences(step.input)}
        alike = tasks.setdefault((episode.group, _asked(episode), is_store(episode)), [])
        for their_read, rollouts in alike:
            if episode.group in own_groups or 2 * len(read & their_read) > min(len(read), len(their_read)):
                rollouts.append(episode)
                break
        else:
            alike.append((read, [episode]))
    return [rollouts for alike in tasks.values() for _, rollouts in alike]


def _outcome_pair(right: Episode, wrong: Episode) -> Pair:
    if is_store(right):
        question = replay(right)[1].question(right.question)
        better, worse = (mem0_text(*replay(episode)) for episode in (right, wrong))
    else:
        # The context is what the right rollout read, and anything more that the wrong one did.
        read = [step.input for step in right.steps]
        if "".join(step.input for step in wrong.steps).split() != "".join(read).split():
            read += [step.input for step in wrong.steps if step.input not in "\n".join(read)]
        question = Input(read, instruction=INSTRUCTION).question(right.question)
        better, worse = (_as_chain(episode, right.question) for episode in (right, wrong))
    explanation = "{better} leads to the right answer, and {worse} to a wrong one."
    if right.answer and wrong.answer:
        explanation = (
            f"{{better}} rightly answers {quote(right.answer)}; {{worse}} answers {quote(wrong.answer)}."
        )
    pair = Pair(
        question,
        better,
        worse,
        setting="mem0-out" if is_store(right) else "sequential-drop",
        group=right.group or "",
        explanation=explanation,
    )
    return _made_from(pair, right, wrong)


def _made_from(pair: Pair, *episodes: Episode) -> Pair:
    """The pair names its episodes, and keeps the restrictions of the text that they read."""
    named = replace(pair, extras={"episodes": " ".join(episode.id for episode in episodes)})
    return restricted(named, [name for episode in episodes for name in episode.restrictions])


def _as_chain(episode: Episode, question: str) -> str:
    steps = [chain.Update(step.input, "\n".join(step.memory)) for step in episode.steps]
    return chain.sequential_reading(question, steps, episode.answer or NO_ANSWER)


def _process_pairs(
    episodes: Sequence[Episode], wanted: dict[str, list[str]], request: Request
) -> Iterator[Pair]:
    rng = Random(f"{request.seed} episodes")
    made: set[str] = set()
    no_place: Counter[str] = Counter()
    idle = 0
    for lap in range(1) if request.pairs is None else count():
        before = len(made)
        for episode in rng.sample(episodes, len(episodes)):
            setting = "mem0-mem" if is_store(episode) else "sequential-noise"
            if setting not in wanted:
                continue
            memory, read = replay(episode)
            for kind in wanted[setting]:
                pair = faulty_pair(memory, read, [kind], rng, changes_answer=False)
                if not pair:
                    no_place[kind] += 1
                elif pair.id not in made:
                    made.add(pair.id)
                    pair = replace(pair, setting=setting, group=episode.group or "")
                    yield _made_from(pair, episode)
        if lap == 0 and no_place:
            listed = ", ".join(f"{kind} ({number})" for kind, number in no_place.most_common())
            logger.warning("of %d clean episodes, some have no place for: %s", len(episodes), listed)
        idle = idle + 1 if len(made) == before else 0
        if idle == _IDLE_LAPS:
            return
