"""Windows: short texts, each of which lets one thing be asked about one step.

From a trajectory to a flagged step:

1. `source` splits the text into sentences, each with its speaker, and `importance` picks those that matter.
2. `memory` follows the memory from step to step. `scene` holds it beside the text.
3. `cutting` walks the steps. `written` makes the windows on what each wrote, with `evidence`, and `keeping`
   those on what it removed, left standing and left out. `english` has the cue words of all these.
4. A checker, in `memjudge.checkers`, says how sound each window is.
5. In `memjudge.judging`, `rates` makes the score of those answers, and `flagging` the faults.

| Aspect    | Its subject              | Is sound if                                              |
|-----------|--------------------------|----------------------------------------------------------|
| faithful  | a new statement          | `read` and `memory` support it                           |
| concise   | a new statement          | `memory` does not say it, and it is no remark or draft   |
| current   | a statement that is held | `read` does not contradict it                            |
| preserved | a removed statement      | `wrote` still says it, or `read` replaces it             |
| kept      | a passage that matters   | `wrote` or `memory` has it, or `later` replaces it       |
| answer    | the final answer         | it follows from `memory`                                 |
"""

from dataclasses import dataclass, field

from memjudge.faults import Aspect


@dataclass(frozen=True)
class Excerpt:
    """A piece of the text that an agent read. In a conversation it keeps who said it, to whom and when."""

    text: str
    speaker: str = ""
    listener: str = ""
    date: str = ""

    def __str__(self) -> str:
        date = f" ({self.date})" if self.date else ""
        return f"{self.speaker}{date}: {self.text}" if self.speaker else self.text


@dataclass(frozen=True)
class People:
    """Who is meant by "the user", and by a note with no subject, such as "Lives in Graz"."""

    owner: str = ""  # the speaker whose memory it is, where that is clear
    user_name: str = ""  # what the speaker "user" is called
    names: frozenset[str] = field(default=frozenset(), compare=False)  # the words that the text capitalises
    is_spoken: bool = False  # the text is a conversation
    mostly_about: str = field(default="", compare=False)  # the speaker whose facts it is meant to keep


@dataclass(frozen=True)
class Window:
    aspect: Aspect
    #: What is in question: a statement that was written, kept or removed, a passage, or the answer.
    subject: str
    question: str = ""
    #: The evidence from the text. For "kept": the passage, after any question that it answers.
    read: tuple[Excerpt, ...] = ()
    #: The statements on the same matter: those that were held already, and those that were written of it.
    memory: tuple[str, ...] = ()
    wrote: tuple[str, ...] = ()
    #: Later text that may have replaced a passage, which the memory is then right to lack.
    later: tuple[Excerpt, ...] = ()
    people: People = field(default_factory=People)
    #: How much a No matters, up to 1. A window that weighs under a half lowers the score, and flags nothing.
    weight: float = 1.0
    #: How sound it is, where that is plain without a model, as for a statement that is an exact repeat.
    known_soundness: float | None = None
    #: False where a log does not say what the step read, so that nothing could be told.
    has_evidence: bool = True
    #: For "faithful": the statement is worth having. A draft, or a fact of no use, can only lower the score.
    is_useful: bool = False
    #: For "faithful": how much more of the statement's words another speaker said than its evidence holds.
    hearsay: float = 0.0
    #: For "faithful": the step replaces the old statements in the evidence, on news that it read.
    is_update: bool = False
    #: Whether it is not known what the step read, so that all of the text was searched, as for a dump.
    searched: bool = False
    #: For "kept": the passage's number; how far its notes keep it, going by their words; and whether it is
    #: the condition in a sentence, such as "as long as it is cooked".
    passage: int | None = None
    covered: float = 0.0
    is_condition: bool = False
    #: How the whole text opens. A window alone can be too short to tell its language.
    opening: str = field(default="", compare=False, repr=False)
    #: There was more to read than the window holds, so it has the parts that retrieval chose.
    narrowed: bool = field(default=False, compare=False)

    @property
    def may_be_a_repeat(self) -> bool:
        """Whether it asks if an older statement says the same in other words."""
        return self.aspect == "concise" and bool(self.memory) and self.known_soundness is None
