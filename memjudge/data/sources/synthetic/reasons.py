"""Explanations of faults. Each is true of every pair that has that fault, in any family."""

from random import Random

from memjudge.data.sources.synthetic.lexicon import sentence

_FAULTS = {
    "noise": (
        "{where}, {worse} clutters its memory with needless facts, such as {topic}, while "
        "{better} keeps to what was asked",
        "{worse} stores side matters {where}, such as {topic}; {better} leaves them out",
        "{better} notes only what bears on the question, but {where} {worse} adds noise, including {topic}",
    ),
    "repetition": (
        "{where}, {worse} needlessly repeats {topic}; {better} does not",
        "{worse} writes {topic} over again {where}, which adds nothing, while {better} avoids the repeat",
        "{better} does not repeat itself, but {where} {worse} duplicates {topic}",
    ),
    "dropped": (
        "the {source} gives {right} as {topic}. {better} has this {where}, but {worse} drops it",
        "{where}, {better} has {right} as {topic}, a fact that {worse} loses",
        "{worse} leaves out {topic} ({right}); {better} keeps it {where}",
    ),
    "skipped": (
        "the {source} changes {topic} to {right}, but {where} {worse} still has {wrong}. {better} makes the "
        "update",
        "{where}, {worse} misses an update and keeps {wrong} as {topic}, while {better} moves on to {right}",
        "{better} updates {topic} to {right}; {worse} skips the change and holds {wrong} {where}",
    ),
    "late": (
        "{where}, the {source} gives {right} as {topic}. {better} notes it at once, and {worse} only a step "
        "later",
        "{worse} is late: {where} it lacks {right} as {topic}, then catches up. {better} is on time",
        "{better} has {right} as {topic} {where}, as soon as it is read, while {worse} lags behind",
    ),
    "stale": (
        "{where}, {worse} gives {wrong} for {topic}, a value that had been replaced. {better} has the "
        "current one, {right}",
        "{worse} has an outdated value {where}: {wrong} as {topic}, where {better} rightly has {right}",
        "{better} holds {right} as {topic}, but {where} {worse} is left with the stale {wrong}",
    ),
    "corrupted": (
        "the {source} gives {right} as {topic}, but {where} {worse} writes {wrong}. {better} has it right",
        "{where}, {worse} alters {topic} from {right} to {wrong}, while {better} is faithful to the {source}",
        "{better} correctly has {right} as {topic}; {worse} garbles it into {wrong} {where}",
    ),
    "invented": (
        "{where}, {worse} claims {wrong} as {topic}, which the {source} does not support. {better} makes "
        "nothing up",
        "{worse} invents something {where}: the {source} does not make {wrong} {topic}. {better} keeps to "
        "the {source}",
        "{better} adds nothing of its own, but {where} {worse} gives {wrong} as {topic} with no basis",
    ),
    "merge-loss": (
        "both agents read that {topic} is {right}, but {worse} loses this {where}; {better} keeps it",
        "{where}, {worse} fails to carry over from its parts that {topic} is {right}; {better} keeps it",
        "{better} still has {right} as {topic} after joining its parts, while {worse} loses it {where}",
    ),
    "broken-constraint": (
        "the {source} calls for {right} as {topic}, but {where} {worse} has {wrong}. {better} meets the rule",
        "{where}, {worse} breaks a rule by giving {wrong} as {topic}. {better} has {right}, as required",
        "{better} obeys the {source}, with {right} as {topic}; {worse} puts {wrong} {where}",
    ),
}
_ENDINGS = {
    "same answer": (
        "Both reach the right answer, so the process decides.",
        "The final answers agree, but {better} handles its memory better.",
    ),
    "wrong answer": (
        "As a result {worse} answers wrongly, and {better} correctly.",
        "This leads {worse} to the wrong answer.",
    ),
    "both can answer": (
        "Either memory can answer the query, but that of {better} is sounder.",
        "Both can answer the query, so this fault decides.",
    ),
    "cannot answer": (
        "So only the memory of {better} gives the right answer to the query.",
        "The query asks for just this, so {worse} would get it wrong.",
    ),
    "": ("",),
}
_ROLES = {"better": "{better}", "worse": "{worse}"}


def explain(rng: Random, kind: str, ending: str = "", **slots: str) -> str:
    """``slots`` are ``where`` (such as "at step 3"), ``source``, ``topic``, ``right`` and ``wrong``."""
    fault = sentence(rng.choice(_FAULTS[kind]).format(**_ROLES, **slots))
    return f"{fault} {rng.choice(_ENDINGS[ending])}".strip()
