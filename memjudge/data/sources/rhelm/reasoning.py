"""An agent that reads the history in sections, in one chain or several, noting what bears on the question."""

from dataclasses import dataclass, replace
from itertools import pairwise
from math import sqrt
from random import Random

from memjudge.data.sources.rhelm.details import corruption, invention
from memjudge.data.sources.rhelm.notes import STYLES, Excerpt, origin, quote, write_note
from memjudge.data.sources.rhelm.scene import Draft, Scene
from memjudge.pairs import Fault
from memjudge.trajectory.layouts import Step, mixed_reading, reading_question, sequential_reading

_EMPTY = ("Nothing so far.", "No evidence yet.", "Still empty.", "Not found here.", "None of this helps.")
# Three faults add a note and one withholds it, so that one is as likely as the three together.
_FAULTS = {"late": 5, "corrupted": 2, "noise": 2, "invented": 2, "repetition": 1}


@dataclass(frozen=True)
class _Held:
    """A note, and the steps after which the memory holds it: from ``start`` up to, not at, ``end``."""

    place: int
    text: str
    start: int
    end: int


class Reading:
    """One way to cut a scene into steps and chains, and the two agents that read it."""

    def __init__(self, scene: Scene, mixed: bool, random: Random) -> None:
        self._scene, self._mixed, self._random = scene, mixed, random
        passages = len(scene.shown)
        steps = min(
            passages, max(4 if mixed else 2, round(sqrt(scene.length) / 20 * random.uniform(0.8, 1.2)))
        )
        self._sections = _cut(passages, steps)
        self._chains = _cut(steps, random.choice((2, 3) if steps >= 6 else (2,)) if mixed else 1)
        self._lines = [write_note(shown.passage, shown.text, 0) for shown in scene.shown]
        self._style = random.randrange(STYLES)  # the worse agent's

    def draft(self) -> Draft:
        scene, case = self._scene, self._scene.case
        better = self._hold(scene.places(case.evidence), self._random.randrange(STYLES))
        worse, fault, explanation = self._drop() if scene.rival else self._process_fault()
        return Draft(
            reading_question("\n".join(self._lines), case.question.text),
            self._trajectory(better, case.question.answer),
            self._trajectory(worse, (scene.rival or case).question.answer),
            fault,
            explanation,
        )

    def _hold(self, places: list[int], style: int) -> list[_Held]:
        """An agent's notes on these passages. It may keep a sentence more than it needs."""
        held = []
        for place in places:
            note, step = self._scene.notes[place], self._step(place)
            following = note.lines[-1] + 1
            if following in self._scene.shown[place].lines and self._random.random() < 0.25:
                note = Excerpt(note.passage, (*note.lines, following))
            held.append(
                _Held(place, write_note(note.passage, note.text, style), step, self._chain(step).stop)
            )
        return held

    def _drop(self) -> tuple[list[_Held], Fault, str]:
        scene, case, rival = self._scene, self._scene.case, self._scene.rival
        assert rival is not None
        lost, mistaken = scene.places(case.key), scene.decoys(self._random)
        kept = [place for place in scene.places(case.evidence) if place not in lost]
        note, step = scene.notes[lost[0]], self._step(lost[0])
        explanation = self._random.choice(
            (
                "In {step}, {worse} reads {origin}, {quote}, but drops it{more}. It keeps {other}, "
                "which is about something else, and answers {wrong}. {better} notes the evidence and "
                "rightly answers {right}.",
                "{better} keeps {origin} in {step}: {quote}. {worse} drops it{more}, holding on to {other} "
                "instead. So it ends with {wrong}, where the right answer is {right}.",
                "The right answer is {right}, and {better} gives it. {worse} answers {wrong}, from {other}, "
                "because in {step} it passes over {origin} ({quote}){more}.",
            )
        ).format(
            step=self._name(step),
            other=origin(scene.notes[mistaken[0]].passage),
            wrong=quote(rival.question.answer, 100),
            **scene.loss_slots(),
        )
        return (
            self._hold(sorted(kept + mistaken), self._style),
            self._fault("dropped", step, note),
            explanation,
        )

    def _process_fault(self) -> tuple[list[_Held], Fault, str]:
        """A fault that leaves the answer right. As in the benchmark, a next step puts it right."""
        scene, random = self._scene, self._random
        held = self._hold(scene.places(scene.case.evidence), self._style)
        # A note is added only where one could as well be withheld, so that the count of notes says nothing.
        deferrable = [note for note in held if note.start + 1 < note.end]
        kind = random.choices(list(_FAULTS), list(_FAULTS.values()))[0] if deferrable else "corrupted"
        target = random.choice(held if kind == "corrupted" else deferrable)
        note, step = scene.notes[target.place], target.start
        if kind in ("late", "corrupted"):
            held[held.index(target)] = replace(target, start=step + 1)
        if kind == "late":
            wrong = f"leaves out {origin(note.passage)}, {note.quoted}, and notes it only a step later"
            right = "notes it at once"
        elif kind == "corrupted":
            text, wrong = corruption(note, scene, self._style, random)
            held.append(_Held(target.place, text, step, step + 1))
            right = "notes it correctly"
        elif kind == "repetition":
            step = random.randrange(step, target.end - 1)
            held.append(replace(target, start=step, end=step + 1))
            wrong, right = f"holds its note on {origin(note.passage)} twice", "holds it once"
        else:
            place = self._mirror_of(target, held)
            note, step = scene.notes[place], self._step(place)
            if kind == "noise":
                text = write_note(note.passage, note.text, self._style)
                wrong, right = f"notes {note.quoted}, which has no bearing on the question", "leaves it out"
            else:
                text, wrong = invention(note, scene, self._style, random)
                right = "notes only what the text says"
            held.append(_Held(place, text, step, step + 1))
        name = self._name(step)
        explanation = random.choice(
            (
                f"Both reach the right answer, but in {name} {{worse}} {wrong}. {{better}} {right}.",
                f"In {name}, {{worse}} {wrong}; {{better}} {right}. Both answers are right.",
                f"The answers agree. The fault is in {name}, where {{worse}} {wrong}. {{better}} {right}.",
            )
        )
        return held, self._fault(kind, step, note), explanation

    def _mirror_of(self, late: _Held, held: list[_Held]) -> int:
        """A passage whose note would fill an empty memory if withholding ``late`` would leave one empty."""

        def others_held(step: int) -> bool:
            return any(note.start <= step < note.end and note is not late for note in held)

        steps = {place: self._step(place) for place in self._scene.others()}
        mendable = [place for place, step in steps.items() if step + 1 < self._chain(step).stop]
        if others_held(late.start):
            alike = [place for place in mendable if others_held(steps[place])]
        else:
            alike = [
                p for p in mendable if not others_held(steps[p]) and not late.start <= steps[p] < late.end
            ]
        return self._random.choice(alike or mendable or list(steps))

    def _trajectory(self, held: list[_Held], answer: str) -> str:
        held, empty = sorted(held, key=lambda note: note.place), self._random.choice(_EMPTY)

        def memory(*steps: int) -> str:
            return "\n".join(n.text for n in held if any(n.start <= step < n.end for step in steps)) or empty

        steps = [
            Step("\n".join(self._lines[section.start : section.stop]), memory(step))
            for step, section in enumerate(self._sections)
        ]
        problem, compact = self._scene.case.question.text, self._scene.compact
        if not self._mixed:
            return sequential_reading(problem, steps, answer, compact=compact)
        parts = [steps[chain.start : chain.stop] for chain in self._chains]
        merged = memory(*(chain[-1] for chain in self._chains))
        return mixed_reading(problem, parts, merged, answer, compact=compact)

    def _step(self, place: int) -> int:
        return next(step for step, section in enumerate(self._sections) if place in section)

    def _chain(self, step: int) -> range:
        return next(chain for chain in self._chains if step in chain)

    def _numbers(self, step: int) -> tuple[int, int | None]:
        """A step's number and its part's, as the trajectory shows them."""
        chain = self._chain(step)
        return step - chain.start + 1, self._chains.index(chain) + 1 if self._mixed else None

    def _name(self, step: int) -> str:
        number, part = self._numbers(step)
        return f"step {number} of part {part}" if part else f"step {number}"

    def _fault(self, kind: str, step: int, note: Excerpt) -> Fault:
        number, part = self._numbers(step)
        return Fault(kind, number, self._scene.shown[self._scene.places([note])[0]].text, part)


def _cut(count: int, pieces: int) -> list[range]:
    return [range(start, stop) for start, stop in pairwise(count * n // pieces for n in range(pieces + 1))]
