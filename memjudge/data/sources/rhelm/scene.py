"""The context of one pair: a question's evidence among other passages of the same history."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from memjudge.data.sources.rhelm.cases import Case
from memjudge.data.sources.rhelm.notes import Excerpt, origin, quote
from memjudge.pairs import Fault

# Most of a history's text is the assistant's replies and attachments; most of its events are not.
_ODDS = {"user": 1.0, "email": 1.5, "section": 0.3, "assistant": 0.1}


@dataclass(frozen=True)
class Scene:
    """``shown[i]`` is what the context shows of a passage, and ``notes[i]`` the part worth keeping."""

    case: Case
    rival: Case | None  # in an outcome pair, the question that the worse agent confuses this one with
    shown: list[Excerpt]
    notes: list[Excerpt]
    unseen: list[Excerpt]  # from passages that the context does not show
    length: int
    compact: bool  # whether the trajectories leave out the blocks that only echo others

    def places(self, excerpts: Sequence[Excerpt]) -> list[int]:
        """Where these excerpts' passages stand, in the order given."""
        passages = [note.passage for note in self.notes]
        return [passages.index(excerpt.passage) for excerpt in excerpts]

    def others(self) -> list[int]:
        """The places that hold no evidence for the question."""
        evidence = self.places(self.case.evidence)
        return [place for place in range(len(self.notes)) if place not in evidence]

    def decoys(self, random: Random) -> list[int]:
        """The places of the rival's evidence, cut or made up to as many as those of the key evidence."""
        others = self.others()
        random.shuffle(others)
        rivals = self.places(self.rival.key) if self.rival else []
        return list(dict.fromkeys(rivals + others))[: len(self.case.key)]

    def loss_slots(self) -> dict[str, str]:
        """The words for an explanation of how the worse agent lost the key evidence."""
        note = self.notes[self.places(self.case.key)[0]]
        return {
            "better": "{better}",
            "worse": "{worse}",
            "origin": origin(note.passage),
            "quote": note.quoted,
            "more": " and the rest of the evidence" if len(self.case.key) > 1 else "",
            "right": quote(self.case.question.answer, 100),
        }


@dataclass(frozen=True)
class Draft:
    question: str
    better: str
    worse: str
    fault: Fault
    explanation: str


class Stage:
    """Scenes of every size for one case. A larger one holds the passages of a smaller."""

    def __init__(self, case: Case, rival: Case | None, length: int, compact: bool, random: Random) -> None:
        self._case, self._rival, self._length, self._compact = case, rival, length, compact
        self._characters = round(length * random.uniform(0.03, 0.3))  # the most that is shown of a passage
        self._fixed = [*case.evidence, *(rival.key if rival else ())]
        archive, taken = case.archive, {excerpt.passage for excerpt in self._fixed}
        # Several times as many as can fit, so that the odds still matter.
        some = random.sample(list(case.unrelated), min(len(case.unrelated), max(200, length // 20)))
        pool = [passage for passage in some if passage in archive.gists and passage not in taken]
        pool.sort(key=lambda passage: -(random.random() ** (1 / _ODDS[passage.kind])))
        unseen = list({passage.kind: passage for passage in pool}.values())
        self._unseen = [archive.gists[passage] for passage in unseen]
        pool = [passage for passage in reversed(pool) if passage not in unseen]
        # Drawing this share from before the evidence puts it at any depth, while the dates stay in order.
        depth, middle = random.random(), archive.position[case.key[0].passage]
        before = [passage for passage in pool if archive.position[passage] < middle]
        after = [passage for passage in pool if archive.position[passage] > middle]
        self._filler = []
        while before or after:
            side = before if before and (not after or random.random() < depth) else after
            self._filler.append(archive.gists[side.pop()])

    @property
    def sizes(self) -> range:
        """How many more passages a scene can have. It needs some that are not evidence, for the fault."""
        least = max(0, len(self._case.key) - len(self._rival.key)) if self._rival else 1
        return range(least, len(self._filler) + 1)

    def scene(self, size: int) -> Scene:
        position = self._case.archive.position
        notes = sorted([*self._fixed, *self._filler[:size]], key=lambda note: position[note.passage])
        shown = [note.widened(self._characters) for note in notes]
        return Scene(self._case, self._rival, shown, notes, self._unseen, self._length, self._compact)
