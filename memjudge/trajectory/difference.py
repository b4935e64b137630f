"""Where a pair's trajectories part, in time linear in their length."""

import re
from collections import Counter
from dataclasses import dataclass
from math import fsum

from memjudge.pairs import Fault, Pair
from memjudge.trajectory.markers import scrub_text
from memjudge.trajectory.steps import EVENTS_HEADER, MERGE, Step, split_lines, split_steps

EXCERPT_CHARS = 240

_STORED = re.compile(r"""['"]memory['"]: (?:'((?:[^'\\]|\\.)*+)'|"((?:[^"\\]|\\.)*+)")""")
_OUTLINE = re.compile(r"Based on the title.{0,5000}?I have composed the following section\.", re.S)
_BREAK = re.compile(
    r"</?(?:problem|memory|section|updated_memory|Route)>|\n|\\n|(?<=[.!?])\s+|#\*#|Updated memory:"
    r"|['\"\]]{0,2}[{,] ?'(?:chk|mem|pmem)': \[?['\"]?"
)
_HEADING = re.compile(r"[# ]*(?:Step|Part|Floor|Week|Day) ?\d+:?|\[conversation_\d+:\]|\d+\.|[\s{}\[\]']*")
_BOXED = re.compile(r"\\boxed\{(?:\\text\{)?([^{}\n]{1,80})\}")
_CONTENT_WORD = re.compile(r"\d+|\w{4,}")
_VALUE = re.compile(r"\d+|(?<= )[A-Z]\w+")
_LABEL = re.compile(r"^(?:[-*] |Context: |(?:Step|Part) ?\d+: )")
_WORD = re.compile(r"[^\W\d_]{5,}")


@dataclass(frozen=True)
class Difference:
    """A place, and what each side has there. A side that has nothing to set against the other is ""."""

    place: str
    better: str
    worse: str


def statements(text: str) -> list[str]:
    """What a step says, sentence by sentence, without its tags, headers, echoes and markers."""
    if stored := _STORED.findall(text):
        return [single or double for single, double in stored]
    if "<updated_memory>" in text:  # <memory> then only echoes the step before
        before, _, rest = text.partition("<memory>")
        _, closed, after = rest.partition("</memory>")
        text = f"{before}\n{after}" if closed else text
    body = _OUTLINE.sub("\n", EVENTS_HEADER.sub("\n", scrub_text(text)))
    pieces = (_LABEL.sub("", piece.strip()) for piece in _BREAK.split(body))
    return [piece for piece in pieces if not _HEADING.fullmatch(piece)]


def final_answers(pair: Pair) -> tuple[str, str] | None:
    """What each side boxes last, where both box something."""
    better, worse = ("".join(_BOXED.findall(text)[-1:]).strip() for text in (pair.better, pair.worse))
    return (better, worse) if better and worse else None


def differing_steps(pair: Pair) -> list[Difference]:
    """The whole text of every step whose statements differ, in order."""
    return [_side_by_side(*sides) for sides in _align(pair)]


def find_difference(pair: Pair) -> Difference:
    """Short excerpts from the step that tells most; all three fields are "" for identical trajectories."""
    step = telling_step(pair)
    return Difference(step.place, *excerpts(*contrast(pair, step), EXCERPT_CHARS))


def telling_step(pair: Pair) -> Difference:
    """The recorded fault's step, else the first to miss a rule or the answer, else the first to differ."""
    aligned = _align(pair)
    if not aligned:  # only order, layout or a marker differs
        line = pair.better.count("\n", 0, _parting(pair.better, pair.worse))
        better, worse = (text.split("\n", line)[-1] for text in (pair.better, pair.worse))
        return Difference(f"line {line + 1}", better, worse) if better != worse else Difference("", "", "")
    steps = [_side_by_side(*sides) for sides in aligned]
    if pair.fault and is_located(pair.fault):
        if entry := _faulty_entry(pair, pair.fault):
            return entry
        for step, sides in zip(steps, aligned, strict=True):
            if any(side and _holds(side, pair.fault) for side in sides):
                return step
    rules, answer = rules_by_place(pair.question), _lost_answer(pair)
    for step in steps:
        if missed_word(step, rules) or (answer and answer in step.better and answer not in step.worse):
            return step
    # "Sure!" against "Certainly!" says nothing.
    return next((step for step in steps[:3] if len(step.better) + len(step.worse) > 30), steps[0])


def is_located(fault: Fault) -> bool:
    """Whether a fault says where it is. The merge has no number."""
    return fault.step is not None or fault.kind == "merge-loss"


def _holds(step: Step, fault: Fault) -> bool:
    return step.place == MERGE if fault.step is None else (step.number, step.part) == (fault.step, fault.part)


def _faulty_entry(pair: Pair, fault: Fault) -> Difference | None:
    """A Mem0 entry beside the other side's on the same matter, if any. Their numbers need not agree."""
    place = f"entry {fault.step}"
    sides = [{step.place: step.text for step in split_steps(text)} for text in (pair.better, pair.worse)]
    if not any(place in side for side in sides):
        return None
    asked = _words(pair.question)
    words = [{at: _words(" ".join(statements(text))) & asked for at, text in side.items()} for side in sides]
    counts = Counter(word for side in words for found in side.values() for word in found)

    def likeness(a: set[str], b: set[str]) -> float:
        shared, either = (fsum(1 / (1 + counts[word]) for word in some) for some in (a & b, a | b))
        return shared and shared / either

    def likest(wanted: set[str], side: int, but: str = "") -> str:
        scores = {at: likeness(wanted, found) for at, found in words[side].items() if at != but}
        return max(scores, key=scores.__getitem__) if any(scores.values()) else ""

    # An entry that the worse side lacks has its number on the better side.
    evidence = _words(fault.evidence)
    better, worse = (likeness(evidence, side.get(place, set())) for side in words)
    own = 0 if place not in sides[1] or (fault.kind in ("dropped", "skipped") and better > worse) else 1
    # An entry with a wrong value has a counterpart, which holds the evidence's. Any other may have none.
    altered = own == 1 and fault.kind in ("corrupted", "skipped", "stale")
    match = likest(words[own][place] | (evidence if altered else set()), 1 - own)
    texts = [sides[own][place], sides[1 - own].get(match, "")]
    if fault.kind == "repetition":
        texts[0] = sides[own].get(likest(words[own][place], own, but=place), "") + texts[0]
    elif match and not altered and (fault.kind == "dropped" or likest(words[1 - own][match], own) != place):
        texts[1] = ""
    return Difference(place, texts[own], texts[1 - own])


def contrast(pair: Pair, step: Difference) -> tuple[str, str]:
    """A statement that only one side makes at this step, and the most like it that only the other makes.

    Agents reword what they keep, so the statement is one with news: a name or a number, or else words of
    the question, that the other side's own statements lack.
    """
    said = Counter(statements(step.better)), Counter(statements(step.worse))
    better, worse = own = list(said[0] - said[1]), list(said[1] - said[0])
    if not (better or worse):
        return step.better, step.worse
    answer, asked = _lost_answer(pair), _words(pair.question)
    known = [_words(" ".join(other)) for other in (worse, better)]

    def weight(side: int, statement: str) -> tuple[object, ...]:
        fresh = statement not in said[1 - side]
        gives_answer = bool(answer) and side == 0 and answer in statement
        new_value = bool(_words(" ".join(_VALUE.findall(statement))) - known[side])
        news = min(len((_words(statement) & asked) - known[side]), 2)
        return fresh, gives_answer, new_value, news, len(statement) >= 16

    side, lead = max(((side, s) for side in (0, 1) for s in own[side]), key=lambda found: weight(*found))
    words = _words(lead)
    reply = max(own[1 - side], key=lambda other: len(words & _words(other)), default="")
    return (reply, lead) if side else (lead, reply)


def excerpts(better: str, worse: str, size: int) -> tuple[str, str]:
    """At most ``size`` characters of each, in whole words, from a little before where they part."""
    parting = _parting(better, worse)
    start = 0
    if parting > size // 2 and max(len(better), len(worse)) > size:
        start = better.find(" ", parting - size // 3, parting) + 1 or parting - size // 3
    return clip(better, start, size), clip(worse, start, size)


def clip(text: str, start: int, size: int) -> str:
    end = start + size
    if end < len(text) and (space := text.rfind(" ", start + size * 3 // 4, end + 1)) > 0:
        end = space
    return text[start:end].strip()


def rules_by_place(question: str) -> dict[str, str]:
    """The short lines of a writing task that name an entry, such as "Floor 35", by that entry."""
    rules: dict[str, str] = {}
    for line in question.split("\n"):
        if len(line) < 300:
            for place in re.findall(r"\b(?:Floor|Week|Day|Block|Section|Chapter) \d+", line):
                rules.setdefault(place, line)
    return rules


def missed_word(step: Difference, rules: dict[str, str]) -> str | None:
    """A word of the task's rule for this place that the better side dwells on and the worse never uses."""
    if step.place not in rules or not step.worse:
        return None
    better, worse = (" ".join(statements(text)).lower() for text in (step.better, step.worse))
    wanted = _WORD.findall(rules[step.place].lower())
    missed = [word for word in wanted if better.count(word) > 1 and word[:6] not in worse]
    return max(missed, key=better.count, default=None)


def _words(text: str) -> set[str]:
    return set(_CONTENT_WORD.findall(text.lower()))


def _parting(a: str, b: str) -> int:
    return next((i for i, (x, y) in enumerate(zip(a, b, strict=False)) if x != y), min(len(a), len(b)))


def _lost_answer(pair: Pair) -> str:
    better, worse = final_answers(pair) or ("", "")
    return better if len(better) > 2 and better.casefold() != worse.casefold() else ""


def _side_by_side(better: Step | None, worse: Step | None) -> Difference:
    place = next(step.place for step in (worse, better) if step)
    return Difference(place, better.text if better else "", worse.text if worse else "")


def _align(pair: Pair) -> list[tuple[Step | None, Step | None]]:
    """The differing steps, side by side: by their own numbers, or else by the equal step before them."""
    sides = split_steps(pair.better), split_steps(pair.worse)
    if any(steps and steps[0].place.startswith("line") for steps in sides):
        sides = split_lines(pair.better), split_lines(pair.worse)
    said = [[tuple(statements(step.text)) for step in steps] for steps in sides]
    numbered = all(step.numbered for steps in sides for step in steps)
    keyed: list[dict[object, tuple[int, Step]]] = [{}, {}]
    for side, steps in enumerate(sides):
        unmatched, seen = Counter(said[1 - side]), Counter[object]()
        anchor: object = None
        for index, step in enumerate(steps):
            if numbered:
                anchor = step.place
            elif unmatched[said[side][index]] > 0:
                unmatched[said[side][index]] -= 1
                anchor = hash(said[side][index])
                continue
            seen[anchor] += 1
            keyed[side][anchor, seen[anchor]] = index, step
    rows = []
    for key in keyed[0] | keyed[1]:
        (i, better), (j, worse) = (steps.get(key, (-1, None)) for steps in keyed)
        if (said[0][i] if better else ()) != (said[1][j] if worse else ()):
            rows.append((max(i, j), better, worse))
    return [(better, worse) for _, better, worse in sorted(rows, key=lambda row: row[0])]
