"""What an agent is given, and the record of what it did."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from memjudge.backends.protocol import Status


@dataclass(frozen=True)
class AgentTask:
    """A text to read, a chunk at a time. With no question, the agent keeps a general memory of it."""

    id: str
    question: str
    chunks: Sequence[str] = field(repr=False)
    #: The right answer, if it is known.
    expected: str | None = None
    #: The indexes of the chunks that the answer rests on, and all the chunks without those passages.
    evidence: Sequence[int] = ()
    without_evidence: Sequence[str] = field(default=(), repr=False)
    group: str = ""
    #: Names from `memjudge.data.provenance`.
    restrictions: Sequence[str] = ()


@dataclass(frozen=True)
class Failure:
    """Why a rollout stopped. Only the status "failed" can be mended by running it again."""

    status: Status
    error: str


@dataclass(frozen=True)
class JudgedDraft:
    """An update that a judge was shown."""

    text: str
    score: float
    kept: bool
    #: What the judge found wrong with it.
    fault: str | None = None


@dataclass(frozen=True)
class AgentStep:
    #: Empty for a merge.
    input: str
    #: The whole memory after the step: one text, one for each part begun so far, or Mem0's entries.
    memory: list[str]
    #: For the parallel agent, the part that read the input, from 1.
    part: int | None = None
    #: The reply ran out of tokens.
    cut_off: bool = False
    #: The reply was not the JSON that Mem0 asks for, so nothing was stored.
    unparsed: bool = False
    drafts: list[JudgedDraft] = field(default_factory=list)


@dataclass(eq=False)
class Rollout:
    """One run of an agent on a task. The agent fills in the steps, or the failure."""

    task: AgentTask
    #: Rollouts with different numbers sample differently.
    number: int = 1
    #: Whether the agent reads the text without its evidence.
    withheld: bool = False
    #: The step, from 1, that a weaker model writes.
    weak_step: int | None = None
    steps: list[AgentStep] = field(default_factory=list)
    answer: str | None = None
    #: None without an expected answer, and for an answer that may be right in other words.
    correct: bool | None = None
    failure: Failure | None = None

    @property
    def kind(self) -> str:
        return "withheld" if self.withheld else "weak" if self.weak_step else "plain"

    @property
    def id(self) -> str:
        return f"{self.task.id}-{self.number if self.kind == 'plain' else self.kind}"

    @property
    def chunks(self) -> Sequence[str]:
        return self.task.without_evidence if self.withheld else self.task.chunks

    @property
    def memory(self) -> list[str]:
        return self.steps[-1].memory if self.steps else []
