"""A pair cut down, for a teacher that cannot read it whole, to the steps that differ and their evidence."""

import re
from collections import Counter
from dataclasses import replace

from memjudge.pairs import Pair
from memjudge.prompt import NO_STEP, OMITTED
from memjudge.trajectory.difference import Difference, differing_steps, is_located, statements, telling_step

_SENTENCE = re.compile(r"(?<=[.!?])\s+|\s*\n\s*")
_WORD = re.compile(r"\w{3,}")
_ANSWER = "\\boxed"
_MOST_CLAIMS = 12  # that evidence is sought for


def excerpt(pair: Pair, characters: int) -> Pair:
    """The pair in about this many characters, a third for each text. Both sides are cut by the same rule."""
    room = characters // 3
    steps = differing_steps(pair)
    decisive = telling_step(pair)
    if decisive not in steps:
        steps.insert(0, decisive)
    answering = [len(steps) - 1] if _ANSWER in steps[-1].better + steps[-1].worse else []
    # Beside a recorded fault, other differences are harmless, and out of their context they would mislead.
    located = pair.fault is not None and is_located(pair.fault)
    wanted = dict.fromkeys([steps.index(decisive), *answering, *(() if located else range(len(steps)))])
    shown: dict[int, tuple[str, str]] = {}
    left = room
    for index in wanted:
        sides = _sides(steps[index], left if shown or len(wanted) == 1 else left * 3 // 4)
        shown[index] = sides
        left -= max(map(len, sides))
        if left < room // 8:
            break
    better, worse = (f"\n{OMITTED}\n".join(shown[index][side] for index in sorted(shown)) for side in (0, 1))
    claims = [claim for index in shown for own in _claims(steps[index]) for claim in own[:2]]
    return replace(pair, question=_question(pair, claims[:_MOST_CLAIMS], room), better=better, worse=worse)


def _claims(step: Difference) -> tuple[list[str], list[str]]:
    """What each side says in a step that the other does not."""
    better, worse = Counter(statements(step.better)), Counter(statements(step.worse))
    return list(better - worse), list(worse - better)


def _sides(step: Difference, room: int) -> tuple[str, str]:
    """A step whole, or failing that its differing statements, under the name of its place."""
    texts = [text.strip() or NO_STEP for text in (step.better, step.worse)]
    if max(map(len, texts)) > room:
        texts = [
            _within(_left_of(text, claims), room) for text, claims in zip(texts, _claims(step), strict=True)
        ]
    return f"[{step.place}]\n{texts[0]}", f"[{step.place}]\n{texts[1]}"


def _left_of(text: str, claims: list[str]) -> str:
    """A statement is shown as often as it is made, since making it again may be the fault."""
    if text == NO_STEP:
        return text
    claims = sorted(claims, key=lambda claim: _ANSWER not in claim)
    written = statements(text.rpartition("</section>")[2])
    return "\n".join(
        [OMITTED, *(line for claim in claims for line in [claim] * max(1, written.count(claim)))]
    )


def _within(text: str, room: int) -> str:
    return text if len(text) <= room else f"{text[:room]} {OMITTED}"


def _question(pair: Pair, claims: list[str], room: int) -> str:
    """The task's opening and close, the recorded evidence, and the sentence likest each claim, in order."""
    if len(pair.question) <= room:
        return pair.question
    sentences = [sentence for sentence in _SENTENCE.split(pair.question) if sentence]
    words = [set(_WORD.findall(sentence.lower())) for sentence in sentences]
    counts = Counter(word for found in words for word in found)

    def likest(text: str) -> int:
        wanted = sorted(set(_WORD.findall(text.lower())))
        return max(range(len(words)), key=lambda i: sum(1 / counts[w] for w in wanted if w in words[i]))

    evidence = [part for part in _SENTENCE.split(pair.fault.evidence if pair.fault else "") if part]
    closing = len(_SENTENCE.split(pair.question.rstrip().rpartition("\n")[2]))
    order = [*range(len(sentences) - 1, -1, -1)][: min(closing, 3)]
    order += [*map(likest, evidence[:3]), 0, *map(likest, claims + evidence[3:_MOST_CLAIMS])]
    kept: dict[int, str] = {}
    for index in order:
        if index not in kept and room > 40:
            kept[index] = _within(sentences[index], room)
            room -= len(kept[index])
    gaps = {index: f"{OMITTED}\n" if index and index - 1 not in kept else "" for index in kept}
    return "\n".join(f"{gaps[index]}{kept[index]}" for index in sorted(kept))
