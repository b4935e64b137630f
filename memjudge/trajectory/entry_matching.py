"""Finding the counterpart of a faulty Mem0 entry. The two sides' entries need not have the same numbers."""

import re
from collections import Counter
from math import fsum

from memjudge.pairs import Fault, Pair
from memjudge.trajectory.layouts import mem0
from memjudge.trajectory.steps import prose

_CONTENT_WORD = re.compile(r"\d+|\w{4,}")
_BETTER, _WORSE = 0, 1


def content_words(text: str) -> set[str]:
    # A long text repeats its words, so it pays to drop the repeats before the slower search.
    return set(_CONTENT_WORD.findall(" ".join(set(text.split())).lower()))


def faulty_entry(pair: Pair, fault: Fault) -> tuple[str, str, str] | None:
    """The entry's place, and each side's text on its matter. None if the fault is not in a Mem0 entry."""
    place = f"entry {fault.step}"
    entries = [
        {step.place: text[slice(*step.span)] for step in mem0.find_steps(text)}
        for text in (pair.better, pair.worse)
    ]
    if not any(place in side for side in entries):
        return None
    asked = content_words(pair.question)
    words = [{at: content_words(prose(text)) & asked for at, text in side.items()} for side in entries]
    counts = Counter(word for side in words for found in side.values() for word in found)

    def similarity(a: set[str], b: set[str]) -> float:
        """The share of their words that both have, where a rare word counts for more."""
        shared = fsum(1 / (1 + counts[word]) for word in a & b)
        return shared / fsum(1 / (1 + counts[word]) for word in a | b) if shared else 0.0

    def closest(wanted: set[str], side: int, but: str = "") -> str:
        scores = {at: similarity(wanted, found) for at, found in words[side].items() if at != but}
        return max(scores, key=scores.__getitem__) if any(scores.values()) else ""

    # An entry that the worse side lacks has its number on the better side.
    evidence = content_words(fault.evidence)
    in_better, in_worse = (similarity(evidence, side.get(place, set())) for side in words)
    is_missing = fault.kind in ("dropped", "skipped") and in_better > in_worse
    own, other = (_BETTER, _WORSE) if is_missing or place not in entries[_WORSE] else (_WORSE, _BETTER)
    entry, entry_words = entries[own][place], words[own][place]

    if own == _WORSE and fault.kind in ("corrupted", "exchanged", "skipped", "stale"):
        # An entry with a wrong value has a counterpart, which holds the evidence's.
        counterpart = entries[other].get(closest(entry_words | evidence, other), "")
    elif fault.kind == "repetition":
        counterpart = entries[other].get(closest(entry_words, other), "")
        entry = entries[own].get(closest(entry_words, own, but=place), "") + entry
    else:
        # Any other may have none. It counts only if each of the two is the other's closest.
        match = closest(entry_words, other)
        mutual = match and fault.kind != "dropped" and closest(words[other][match], own) == place
        counterpart = entries[other][match] if mutual else ""
    return (place, entry, counterpart) if own == _BETTER else (place, counterpart, entry)
