"""Cutting a trajectory into windows, a step at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from memjudge.text.words import terms
from memjudge.trajectory.steps import Step, Task, Trajectory
from memjudge.trajectory.windows import Window, english, keeping, written
from memjudge.trajectory.windows.memory import Update
from memjudge.trajectory.windows.scene import Scene
from memjudge.trajectory.windows.source import pieces


@dataclass(frozen=True)
class CutStep:
    """A step with its windows. The last of a trajectory has no step: it is on the memory as it ended."""

    step: Step | None
    windows: list[Window]
    #: The number that the trajectory shows. Where numbers repeat or are missing, steps count from 1.
    number: int = 0
    added: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()
    #: Whether the step is known to have read something. An entry of a dump is not.
    is_a_reading: bool = False
    #: The store's id for each statement that the step's windows are about, where a log has one.
    ids: dict[str, str] = field(default_factory=dict)
    #: At the end: the share of the text that the agent copied out.
    copied: float = 0.0
    #: At the end: something was asked, and no answer was given.
    is_unanswered: bool = False


def cut_steps(task: Task, trajectory: Trajectory, rival: Trajectory | None = None) -> Iterator[CutStep]:
    """Every statement that an agent writes is the subject of a window, but for a document's free prose.

    Where a ``rival`` has a statement in other words, the evidence is chosen for both, and so is the same.
    """
    scene, steps = Scene(task, trajectory, rival), trajectory.steps
    # Where all the text comes from the steps, one without an input has read something unknown.
    needs_input = any(scene.readings) and not task.passages
    ids: dict[str, str] = {}
    asked: dict[int | None, Window] = {}  # the "kept" window of each passage that a step has read
    for step, number, reads, update in zip(
        steps, _numbers(steps), scene.readings, scene.memory.updates, strict=True
    ):
        windows = _on_step(scene, step, reads, update)
        asked |= {window.passage: window for window in windows if window.aspect == "kept"}
        if needs_input and not step.input and step.number is not None:
            windows = [replace(window, has_evidence=window.aspect == "concise") for window in windows]
        if step is steps[-1]:
            windows += written.on_answer(scene, trajectory)
        for change in step.changes or ():
            ids |= {text: change.id for text in pieces([change.new or change.old or ""]) if change.id}
        own_ids = {window.subject: ids[window.subject] for window in windows if window.subject in ids}
        yield CutStep(step, windows, number, update.added, update.removed, bool(reads), own_ids)
    yield _ending(scene, asked, trajectory.answer or "")


def _on_step(scene: Scene, step: Step, reads: Sequence[int], update: Update) -> list[Window]:
    """Takes the memory through the step."""
    memory = scene.memory
    now = scene.moment(reads, memory.begin(update))
    windows = []
    for statement in update.added:
        windows += written.on_statement(scene, statement, now)
        memory.add(statement)
    windows += written.outside_the_memory(scene, [*step.drafts, *step.remarks], now)
    windows += written.on_tags(scene, step.tags)
    for statement in dict.fromkeys(update.removed):
        if statement not in memory.remarks and not memory.holds(statement):
            windows.append(keeping.on_removed(scene, statement, update.added, now))
    windows += keeping.on_staying(scene, update.added, now)
    for passage in dict.fromkeys(n for place in reads for n in scene.passages_at.get(place, ())):
        windows.append(keeping.on_passage(scene, passage, now.end, update))
    return windows


def _ending(scene: Scene, asked: dict[int | None, Window], answer: str) -> CutStep:
    """What the last memory keeps of each passage, unless that is as the passage's own step left it."""

    def is_unchanged(number: int) -> bool:
        if number not in asked:
            return False
        has_the_same_notes = keeping.notes_on(scene, scene.passages[number]) == asked[number].wrote
        return scene.is_document or (
            has_the_same_notes and all(map(scene.memory.holds, asked[number].memory))
        )

    due = [number for number in range(len(scene.passages)) if not is_unchanged(number)]
    windows = [keeping.on_passage(scene, number, len(scene.text.excerpts)) for number in due]
    if scene.is_document:  # its rules are there to be followed, and it has no answer
        return CutStep(None, windows)
    copied = scene.text.share_copied(scene.memory.statements)
    is_unanswered = bool(english.asked_terms(scene.ask)) and not terms(answer)
    return CutStep(None, windows, copied=copied, is_unanswered=is_unanswered)


def _numbers(steps: Sequence[Step]) -> list[int]:
    shown = [step.number for step in steps]
    if shown[0] is None and len(shown) > 1:  # text before the first heading
        shown[0] = 0
    distinct = dict.fromkeys(number for number in shown if number is not None)
    return list(distinct) if len(distinct) == len(shown) else list(range(1, len(shown) + 1))
