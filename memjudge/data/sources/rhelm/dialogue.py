"""An agent that stores the history turn by turn, as Mem0 or A-Mem does."""

from datetime import timedelta
from random import Random

from memjudge.data.sources.rhelm.details import corruption, invention
from memjudge.data.sources.rhelm.notes import STYLES, origin, write_note
from memjudge.data.sources.rhelm.scene import Draft, Scene
from memjudge.pairs import Fault
from memjudge.trajectory.layouts import Entry, Note, Turn, amem_dump, dialogue_question, mem0_dump

_TAGS = {"user": "personal update", "assistant": "advice", "email": "email", "section": "document"}

# For each passage of the scene, what is stored for it: usually one text, none if it was skipped.
_Store = list[list[str]]


class Storing:
    """Two agents' stores of one scene."""

    def __init__(self, scene: Scene, amem: bool, random: Random) -> None:
        self._scene, self._amem, self._random = scene, amem, random
        self._style = random.randrange(STYLES)

    def draft(self) -> Draft:
        scene = self._scene
        better, worse = self._store(), self._store()
        fault, explanation = (
            self._skip_evidence(better, worse) if scene.rival else self._damage(better, worse)
        )
        turns = [Turn(shown.passage.time, shown.passage.speaker, shown.text) for shown in scene.shown]
        question = dialogue_question(turns, scene.case.question.text)
        return Draft(question, self._dump(better), self._dump(worse), fault, explanation)

    def _store(self) -> _Store:
        """Every passage's note. Now and then one is worded another way, or keeps a sentence more."""
        store, random = [], self._random
        for note, shown in zip(self._scene.notes, self._scene.shown, strict=True):
            style = random.randrange(STYLES) if random.random() < 0.3 else self._style
            following = note.lines[-1] + 1
            more = following in shown.lines and random.random() < 0.15
            text = f"{note.text} {note.passage.lines[following]}" if more else note.text
            store.append([write_note(note.passage, text, style)])
        return store

    def _skip_evidence(self, better: _Store, worse: _Store) -> tuple[Fault, str]:
        """Both miss equally many turns, so that only the query tells whose loss matters."""
        scene, case = self._scene, self._scene.case
        lost, harmless = scene.places(case.key), scene.decoys(self._random)
        for missed, spared in zip(lost, harmless, strict=True):
            worse[missed], better[spared] = [], []
        number = self._number(better, lost[0])
        explanation = self._random.choice(
            (
                "{better} keeps {origin} in {step}: {quote}. {worse} has lost it{more}, so its "
                "memory cannot support the answer, {right}. What {better} misses does not bear on the query.",
                "The query needs {origin}, {quote}. It is in {step} of {better}, but {worse} has lost "
                "it{more}. Each has gaps, and only those of {worse} cost the answer, {right}.",
                "The answer, {right}, rests on {origin}: {quote}. {worse} lost that{more}, while {better} "
                "holds it in {step} and misses only what the query does not ask about.",
            )
        ).format(step=self._name(number), **scene.loss_slots())
        return Fault("skipped", number, scene.shown[lost[0]].text), explanation

    def _damage(self, better: _Store, worse: _Store) -> tuple[Fault, str]:
        """A fault away from the evidence. A-Mem has one note for each turn, so it can gain or lose none."""
        scene, random = self._scene, self._random
        place = random.choice(scene.others())
        kinds = ["corrupted", "invented"]
        if not self._amem:
            kinds += ["skipped", "repetition"]
        elif place > 0:
            kinds.append("stale")
        kind, note = random.choice(kinds), scene.notes[place]
        source = origin(note.passage)
        if kind == "corrupted":
            worse[place][0], wrong = corruption(note, scene, self._style, random)
            right = "stores it correctly"
        elif kind == "invented":
            worse[place][0], wrong = invention(note, scene, self._style, random)
            right = f"stores what it does say, {note.quoted}"
        elif kind == "stale":
            worse[place] = worse[place - 1]
            wrong, right = f"repeats the note before it, and so loses {source}", f"stores {note.quoted}"
        elif kind == "skipped":
            worse[place] = []
            wrong, right = f"has skipped {source}, {note.quoted}", "stores it there"
        else:
            worse[place] *= 2
            wrong, right = f"stores {source} for a second time", "stores it once"
        number = self._number(better, place) + (kind == "repetition")
        name = self._name(number)
        explanation = random.choice(
            (
                f"Both keep what the query needs, but at {name} {{worse}} {wrong}. {{better}} {right}.",
                f"At {name}, {{worse}} {wrong}; {{better}} {right}. The query's evidence is in both.",
                f"Either memory has the evidence. The fault is at {name}, where {{worse}} {wrong}. "
                f"{{better}} {right}.",
            )
        )
        return Fault(kind, number, scene.shown[place].text), explanation

    def _number(self, store: _Store, place: int) -> int:
        return place if self._amem else 1 + sum(map(len, store[:place]))

    def _name(self, number: int) -> str:
        return f"note {number}" if self._amem else f"entry {number}"

    def _dump(self, store: _Store) -> str:
        scene, passages = self._scene, [note.passage for note in self._scene.notes]
        if self._amem:
            kinds = {texts[0]: p.kind for p, texts in zip(passages[::-1], store[::-1], strict=True) if texts}
            return amem_dump([self._note(texts[0], kinds[texts[0]]) if texts else Note() for texts in store])
        # Mem0's times are those of storing, not of the turns.
        stored = enumerate(text for texts in store for text in texts)
        entries = [Entry(text, passages[-1].time + timedelta(seconds=7 * n)) for n, text in stored]
        return mem0_dump(entries, scene.case.question.text, compact=scene.compact)

    def _note(self, text: str, kind: str) -> Note:
        keywords = self._scene.case.archive.lexicon.keywords(text.partition(": ")[2], 4)
        return Note(text, keywords, [_TAGS[kind]])
