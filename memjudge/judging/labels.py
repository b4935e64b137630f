"""The windows of a pair whose right answers are known, for training a step judge."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from random import Random

from memjudge.faults import FAULTS
from memjudge.judging.records import Record
from memjudge.logs.episode import Episode
from memjudge.pairs import FaultyStep, Pair, StepLabels, digest
from memjudge.text.words import overlap, terms
from memjudge.trajectory.steps import Task, Trajectory
from memjudge.trajectory.windows import Window
from memjudge.trajectory.windows.cutting import CutStep, cut_steps

#: Faulty windows from one pair, and from a pair whose faults have to be guessed.
_MOST_FAULTY, _MOST_GUESSED = 6, 2
#: Clean windows beside those that answer to a faulty one. Without them, a judge flags most clean steps.
_FURTHER_CLEAN = 2
#: Shares of a statement's words: that a guessed fault must lose, and that a search must have found.
_LEAST_LOSS = 0.15
_LEAST_FOUND = 0.35
#: The windows in which a fault of each aspect shows. An outdated value can be written anew, or left standing.
_SHOWN_IN = {"kept": ("kept", "preserved"), "preserved": ("preserved",), "concise": ("concise",)}
_SHOWN_IN_BY_KIND = {"skipped": ("kept", "current")}

#: A window, with the step that it is on.
Placed = tuple[CutStep, Window]


def episode_as_pair(episode: Episode) -> Pair:
    """Training takes pairs. A labelled episode is one with no better side, which holds the episode itself."""
    question, trajectory = Record("", episode).texts
    return Pair(
        question,
        "",
        trajectory,
        group=episode.group or digest(question),
        extras={"episode": episode, "restrictions": " ".join(episode.restrictions)},
        step_labels=StepLabels(worse=episode.step_labels or ()),
    )


def labelled_windows(
    pair: Pair, teaches: Callable[[Window, bool], bool]
) -> tuple[list[Window], list[Window], list[tuple[int, int]]]:
    """Clean windows, faulty ones, and which of each are about the same thing.

    ``teaches`` says whether a model would be asked about a window, given whether it is sound.
    """
    rng, labels = Random(pair.id), pair.step_labels or StepLabels()
    if episode := pair.extras.get("episode"):
        worse = _placed(*Record("", episode).parse())
        clean = _clean(worse, labels.worse)
    else:
        task, good = Record(pair.question, pair.better).parse()
        _, bad = Record(pair.question, pair.worse).parse()
        better, worse = _placed(task, good, rival=bad), _placed(task, bad, rival=good)
        shared = {window for _, window in better}
        clean, worse = _clean(better, labels.better), [placed for placed in worse if placed[1] not in shared]
    clean = [window for window in clean if teaches(window, True) and not _may_lack_evidence(window)]
    worse = [placed for placed in worse if teaches(placed[1], False)]

    if pair.step_labels:
        shown = (_showing(worse, fault) for fault in labels.worse if not fault.inherited)
        faulty = list(dict.fromkeys(window for own in shown for window in own))
        faulty = rng.sample(faulty, min(len(faulty), _MOST_FAULTY))
    else:
        faulty = _guessed(pair, worse, clean)

    counterparts = {index: found for index, w in enumerate(faulty) if (found := _counterpart(w, clean))}
    sound = list(dict.fromkeys(counterparts.values()))
    contrasts = [(sound.index(window), index) for index, window in counterparts.items()]
    return sound + _of_different_shapes([w for w in clean if w not in sound], rng), faulty, contrasts


def _placed(task: Task, trajectory: Trajectory, rival: Trajectory | None = None) -> list[Placed]:
    return [(cut, window) for cut in cut_steps(task, trajectory, rival) for window in cut.windows]


def _at_step(cut: CutStep, number: int | None, part: int | None) -> bool:
    return cut.step is not None and (cut.step.number, cut.step.part) == (number, part)


def _clean(windows: Iterable[Placed], faults: Sequence[FaultyStep]) -> list[Window]:
    """Those that no fault might touch."""

    def is_touched(cut: CutStep, window: Window, fault: FaultyStep) -> bool:
        quotes_it = any(_same(str(text), fault.evidence) for text in (window.subject, *window.read))
        holds_it = any(_same(text, fault.wrote) for text in (window.subject, *window.memory))
        return quotes_it or holds_it or _at_step(cut, fault.step, fault.part)

    # A memory may end without a passage for good reasons, so only what it has then is known to be right.
    known = ((cut, window) for cut, window in windows if cut.step or window.wrote)
    return list(dict.fromkeys(w for cut, w in known if not any(is_touched(cut, w, f) for f in faults)))


def _may_lack_evidence(window: Window) -> bool:
    """A true statement whose source the search missed would teach a model to believe anything."""
    return window.aspect == "faithful" and window.narrowed and _agreement(window) < _LEAST_FOUND


def _showing(windows: Iterable[Placed], fault: FaultyStep) -> list[Window]:
    """The windows that ask about a fault. A label that quotes nothing gets its step's most doubtful one."""
    aspect = FAULTS[fault.kind].aspect if fault.kind in FAULTS else "faithful"
    aspects = _SHOWN_IN_BY_KIND.get(fault.kind) or _SHOWN_IN.get(aspect, ("faithful", "current"))
    # An omission can belong to no step, as in a dump.
    found = [
        window
        for cut, window in windows
        if window.aspect in aspects and (_at_step(cut, fault.step, fault.part) or cut.step is None)
    ]

    def is_quoted(window: Window) -> bool:
        if window.aspect in ("kept", "preserved"):
            return _same(window.subject, fault.evidence) or overlap(fault.evidence, [window.subject]) >= 0.6
        # An outdated value was once true, so it looks right unless the window holds what replaced it.
        is_hidden = fault.kind == "stale" and window.aspect == "faithful" and not window.memory
        # A statement that the text does not support need not be one that it contradicts.
        is_beside_it = window.aspect == "current" and fault.kind == "invented"
        return _same(window.subject, fault.wrote) and not (is_hidden or is_beside_it)

    has_quotation = fault.wrote or (fault.evidence and aspect != "faithful")
    return list(filter(is_quoted, found)) if has_quotation else sorted(found, key=_agreement)[:1]


def _guessed(pair: Pair, windows: list[Placed], clean: Sequence[Window]) -> list[Window]:
    """With no step labels: where the worse side agrees less with the text than the better does."""
    if pair.fault and pair.fault.step is not None:
        windows = [
            placed for placed in windows if _at_step(placed[0], pair.fault.step, pair.fault.part)
        ] or windows

    def loss(window: Window) -> float:
        other = _counterpart(window, clean)
        if other and _taken_from_the_text(other) <= _taken_from_the_text(replace(window, read=other.read)):
            return 0  # a rewording
        return (_agreement(other) if other else 0.5) - _agreement(window)

    # A passage that later text replaced says nothing against the memory that lacks it.
    asked = (w for _, w in windows if w.aspect in ("faithful", "kept", "preserved") and not w.later)
    telling = [window for window in asked if loss(window) >= _LEAST_LOSS]
    return sorted(telling, key=loss, reverse=True)[:_MOST_GUESSED]


def _taken_from_the_text(window: Window) -> set[str]:
    written = window.wrote if window.aspect in ("kept", "preserved") else [window.subject]
    return _terms(written) & _terms(map(str, window.read))


def _of_different_shapes(windows: Sequence[Window], rng: Random) -> list[Window]:
    """Most clean windows are alike and easy. False alarms come from rare ones, so each shape gets a turn."""
    by_shape: dict[tuple[object, ...], Window] = {}
    for window in rng.sample(windows, len(windows)):
        by_shape.setdefault((window.aspect, bool(window.memory), round(2 * _agreement(window))), window)
    return rng.sample(list(by_shape.values()), min(_FURTHER_CLEAN, len(by_shape)))


def _counterpart(window: Window, candidates: Iterable[Window]) -> Window | None:
    """The window that asks the same thing about the most similar text."""

    def likeness(other: Window) -> float:
        own, others = (_terms([w.subject, *map(str, w.read), *w.memory, *w.wrote]) for w in (window, other))
        return len(own & others) / max(len(own | others), 1)

    return max((other for other in candidates if other.aspect == window.aspect), key=likeness, default=None)


def _agreement(window: Window) -> float:
    """How sound a window looks by its words alone."""
    if window.aspect in ("kept", "preserved"):
        return overlap(window.subject, window.wrote + window.memory)
    held = overlap(window.subject, [*map(str, window.read), *window.memory])
    return 1 - held if window.aspect in ("concise", "current") else held


def _same(text: str, quotation: str) -> bool:
    """A window can hold a part of what a label quotes, or more than it."""
    return bool(quotation) and (quotation in text or (text in quotation and len(terms(text)) > 2))


def _terms(texts: Iterable[str]) -> set[str]:
    return {term for text in texts for term in terms(text)}
