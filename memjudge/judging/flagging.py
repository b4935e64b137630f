"""Saying what a step judge found. Every sentence is put together from a window; no model writes it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from memjudge.backends.protocol import Odds
from memjudge.judging.rates import Judged, Rates, score_of
from memjudge.judging.results import Check, Finding, StepCheck, first_unanswered, why_unanswered
from memjudge.trajectory.windows import Window
from memjudge.trajectory.windows.cutting import CutStep

OTHER_LANGUAGE = "it is not in English, the only language that this judge reads"
_NO_INPUT = "the log does not say what a step read"
_REASONS = {
    "faithful": "What it read does not support this.",
    "kept": "This matters, and the memory does not keep it.",
    "preserved": "This was removed, although nothing that it read replaces it.",
    "current": "This is still in the memory, although what it read outdates it.",
    "concise": "This says again what the memory already holds.",
    "answer": "The answer does not follow from the memory.",
}


@dataclass
class Report:
    """One trajectory's check, as its steps come in."""

    threshold: float
    rates: Rates = field(default_factory=Rates)
    steps: list[StepCheck] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)
    asked_passages: set[int | None] = field(default_factory=set)
    worst: tuple[float, str | None] = (1.0, None)  # the lowest score of a fault, and its description
    not_checked: str | None = None
    failed: Odds | None = None

    def step(self, cut: CutStep, judged: list[Judged], odds: Sequence[Odds]) -> StepCheck:
        assert cut.step
        scored, not_checked = self._add(cut, judged, odds)
        self.asked_passages.update(window.passage for window in cut.windows)
        faults = self._faults(cut, scored)
        worst, score = scored[0] if scored else (None, None)
        found = StepCheck(
            cut.number,
            cut.step.place,
            score,
            faulty=bool(faults),
            faults=faults,
            not_checked=not_checked,
            read=cut.step.input,
            added=cut.added,
            removed=cut.removed,
            aspect=worst.aspect if worst else None,
            evidence=f"It {describe(worst)}" if worst and faults else None,
        )
        self.steps.append(found)
        return found

    def whole(self, ending: CutStep, judged: list[Judged], odds: Sequence[Odds]) -> Check:
        scored, _ = self._add(ending, judged, odds)
        # What a step read, and failed to keep, is already that step's fault.
        missing = self._faults(
            ending, [entry for entry in scored if entry[0].passage not in self.asked_passages]
        )
        rates = self.rates.rates(ending) if self.rates.is_readable and not self.failed else {}
        return Check(
            score_of(rates) if rates else None,
            faulty=self.worst[1] is not None,
            first_fault=next((step.number for step in self.steps if step.faulty), None),
            steps=self.steps,
            missing=missing,
            threshold=self.threshold,
            rates=rates,
            windows=dict(self.counts),
            not_checked=self.not_checked,
            status=self.failed.status if self.failed else "ok",
            error=why_unanswered(self.failed) if self.failed else None,
            reason=self.worst[1],
        )

    def _add(
        self, cut: CutStep, judged: list[Judged], odds: Sequence[Odds]
    ) -> tuple[list[tuple[Window, float]], str | None]:
        """The windows that have a score, the worst first; and why any other has none."""
        failed, not_checked = first_unanswered(odds), None
        if unread := [window for window, soundness in judged if soundness is None]:
            not_checked = OTHER_LANGUAGE if unread[0].has_evidence else _NO_INPUT
            not_checked = why_unanswered(failed) if failed else not_checked
        self.failed, self.not_checked = self.failed or failed, self.not_checked or not_checked
        self.counts.update(count_windows(judged), unanswered=sum(answer.status != "ok" for answer in odds))
        scored = ((w, score) for w, score in self.rates.add(judged, cut.is_a_reading) if score is not None)
        return sorted(scored, key=lambda entry: entry[1]), not_checked

    def _faults(self, cut: CutStep, scored: list[tuple[Window, float]]) -> list[Finding]:
        faults = []
        for window, score in scored:
            if score < self.threshold:
                evidence = tuple(map(str, window.read or window.memory))
                entry = cut.ids.get(window.subject)
                faults.append(
                    Finding(window.aspect, window.subject, evidence, _REASONS[window.aspect], score, entry)
                )
                if score < self.worst[0]:
                    self.worst = score, f"It {describe(window)}"
        return faults


def describe(window: Window) -> str:
    """The rest of a sentence that begins with the agent. It quotes the evidence."""
    subject, read, memory, wrote = map(_quoted, ([window.subject], window.read, window.memory, window.wrote))
    if window.aspect == "faithful":
        sources = [f"the text has {read}" if read else "", f"the memory had {memory}" if memory else ""]
        against = " and ".join(filter(None, sources)) or "nothing in the text speaks of it"
        return f"wrote {subject}, but {against}."
    if window.aspect == "concise":
        return f"wrote {subject}, which {f'repeats {memory}' if memory else 'is of no use to the task'}."
    if window.aspect == "current":
        return f"holds {subject}, although the text has {read}."
    if window.aspect == "answer":
        return f"answered {subject}, but its memory has {memory or 'nothing on it'}."
    nearest = f"the nearest that it has is {wrote or memory}" if wrote or memory else "it has nothing of that"
    if window.aspect == "kept":
        return f"did not keep {read}: {nearest}."
    return f"removed {subject}, which nothing that it read replaces: {nearest}."


def _quoted(texts: Iterable[object]) -> str:
    return " and ".join(f'"{text}"' for text in texts)


def count_windows(judged: list[Judged]) -> Counter[str]:
    return Counter(
        asked=len(judged),
        narrowed=sum(window.narrowed for window, _ in judged),
        not_checked=sum(soundness is None for _, soundness in judged),
    )
