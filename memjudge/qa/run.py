"""Asking RHELM's questions: find each one's context, answer it, and grade the answer."""

import gc
import json
import logging
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import astuple, dataclass, field, replace
from pathlib import Path
from typing import Any

from tqdm import tqdm

from memjudge.agents.gates import DEFAULT_DRAFTS, BestOf
from memjudge.agents.mem0_agent import MAX_NEW_TOKENS, in_json_mode, mem0_versions
from memjudge.agents.writing import DEFAULT_SAMPLING, AgentModel, Gate, Writer, write_drafts
from memjudge.agents.writing import PROMPTS_ID as AGENT_PROMPTS_ID
from memjudge.backends.cache import with_old_replies
from memjudge.backends.opening import open_backend
from memjudge.backends.protocol import Backend
from memjudge.backends.same_model import model_id, pinned
from memjudge.files.run_store import RunStore, hold, versions
from memjudge.judging.driver import open_driver
from memjudge.pairs import digest
from memjudge.qa.asking import PROMPTS_ID, ModelChoice, answer, grade
from memjudge.qa.contexts import (
    MEMORIES,
    RETRIEVERS,
    WITH_VECTORS,
    Context,
    memory_contexts,
    retrieved_contexts,
    unranked_contexts,
)
from memjudge.qa.history import History, is_whole_benchmark, load_personas, sample
from memjudge.qa.predictions import QA_RUN, Key, ModelRecord, Prediction, Run, RunInfo
from memjudge.qa.retrievers import DEFAULT_EMBEDDER, Embedder
from memjudge.qa.scores import Scores, score_run

logger = logging.getLogger(__name__)

#: What RHELM's harness does unless it is told otherwise.
RHELM_DEFAULTS: dict[str, Any] = {"embedder": "BAAI/bge-large-en-v1.5", "k": 5, "external": False}
_GRADING = {"rubric", "criterion", "grader"}  # the fields of a run that --regrade may change
_REGRADE = "add --regrade to replace its grades"


@dataclass(frozen=True)
class MemoryOptions:
    agent: str = "sequential"  # or parallel, or mem0
    chunk_tokens: int = 2048
    memory_tokens: int | None = None  # of one update
    judge: ModelChoice | None = None
    drafts: int = DEFAULT_DRAFTS  # of each update, for the judge to choose from


@dataclass(frozen=True)
class QaOptions:
    """The flags of ``memjudge qa``. With no model, only recall is measured."""

    data: str
    context: str
    model: ModelChoice | None = None
    grader: ModelChoice | None = None  # by default the model, as in RHELM's harness
    personas: Sequence[str] = ()
    limit: int | None = None
    external: bool = True
    date_filter: bool = True
    k: int = 20
    embedder: str = DEFAULT_EMBEDDER
    cache: Path | None = None
    memory: MemoryOptions = field(default_factory=MemoryOptions)
    answer_prompt: str = "standard"
    rubric: str = "standard"
    regrade: bool = False


class Folder:
    """A run's predictions, as its store holds them. The store stays as it was until one is added."""

    def __init__(self, store: RunStore[Prediction, RunInfo], info: RunInfo, regrade: bool) -> None:
        self._store = store
        self._written_with: RunInfo | None = None
        self.info = info
        self.predictions: dict[Key, Prediction] = {}
        for prediction, _ in store.saved:
            if prediction.answer is not None and (regrade or prediction.status != "ok"):
                self.predictions[prediction.key] = _without_grade(prediction)
            elif prediction.status != "failed":
                self.predictions[prediction.key] = prediction
        self._has_grades = any(prediction.status == "ok" for prediction in self.predictions.values())
        # A run whose every request failed has nothing to protect, and often a setting to correct.
        self._saved = store.saved[-1][1] if self.predictions else None
        if saved := self._saved:
            # The models are known only once they are open, and `use` checks them then.
            self.info = replace(info, model=saved.model, grader=saved.grader, memory=saved.memory)
            if self._has_grades:
                self.info = replace(self.info, criterion=saved.criterion)
        self.use(**vars(self.info))

    def use(self, **fields: Any) -> None:
        """Record these fields of the `RunInfo`, unless the lines that are kept were made in another way."""
        if self._saved:
            self._store.require_same({name: fields[name] for name in fields.keys() - _GRADING})
        if self._has_grades:
            self._store.require_same(fields, _REGRADE)
        self.info = replace(self.info, **fields)

    def pin(self, role: str, backend: Backend) -> Backend:
        """The backend, once it is known to be the one that played this role in the lines that are kept."""
        path = self._store.path
        samples = self._store.hidden_file(f"{role}.json")
        if role == "grader":
            return pinned(backend, samples, path if self._has_grades else None, _REGRADE)
        backend = with_old_replies(backend, path / "replies.jsonl")
        return pinned(backend, samples, path if self._saved else None)

    def add(self, prediction: Prediction) -> None:
        if self._written_with != self.info:
            self._rewrite()
        self.predictions[prediction.key] = prediction
        self._store.append(prediction, self.info)

    def finish(self) -> Scores:
        scores = score_run(Run(self.info, self._rewrite()))
        self._store.finish(scores)
        return scores

    def _rewrite(self) -> list[Prediction]:
        """Leave one line for each question, in order."""
        in_order = [self.predictions[key] for key in sorted(self.predictions)]
        self._store.start((prediction, self.info) for prediction in in_order)
        self._written_with = self.info
        return in_order


def _without_grade(prediction: Prediction) -> Prediction:
    served = {role: name for role, name in prediction.served.items() if role != "grader"}
    cleared: dict[str, Any] = dict.fromkeys(["rubric", "correct", "quality", "grade", "error"])
    return replace(prediction, status="answered", served=served, **cleared)


def run_qa(options: QaOptions, out: Path) -> Scores:
    """Do whatever ``out`` lacks, and return what its ``scores.json`` then holds."""
    personas = load_personas(options.data, options.personas)
    if options.limit and options.limit < sum(len(persona.questions) for persona in personas):
        personas = sample(personas, options.limit)
    else:
        options = replace(options, limit=None)
    histories = [History.of(p, external=options.external, date_filter=options.date_filter) for p in personas]
    needs_embedder = options.context in (*WITH_VECTORS, "mem0")
    embedder = Embedder(options.embedder, options.cache) if needs_embedder else None

    with hold(out, QA_RUN) as store:
        folder = Folder(store, _describe(options, histories, embedder), options.regrade)
        if folder.predictions:
            logger.info("%s already holds %d of the questions", out, len(folder.predictions))
        left = _without(histories, folder)
        if options.model is None:
            contexts = _contexts(options, left, embedder, None)
            _keep((context.prediction for context in contexts), folder, "retrieving", _count(left))
        else:
            _answer_and_grade(options, options.model, left, embedder, folder)
        return folder.finish()


def _answer_and_grade(
    options: QaOptions, model: ModelChoice, left: Sequence[History], embedder: Embedder | None, folder: Folder
) -> None:
    grader = options.grader or model
    shares_backend = (grader.name, grader.options) == (model.name, model.options)
    with ExitStack() as stack:
        backend = stack.enter_context(closing(open_backend(model.name, model.options)))
        folder.use(model=model.record(backend, folder.info.model))
        # Grading anew asks nothing more of the model.
        answerer = folder.pin("model", backend) if left or not options.regrade else backend
        is_memory = options.context in MEMORIES
        writer = _open_writer(options.memory, model, answerer, folder, stack) if is_memory else None
        contexts = _contexts(options, left, embedder, writer)
        _keep(answer(contexts, answerer, model, options.answer_prompt), folder, "answering", _count(left))
        if shares_backend:
            _grade(backend, grader, options.rubric, folder)
    if not shares_backend:
        gc.collect()  # one GPU may have to hold both models, in turn
        with closing(open_backend(grader.name, grader.options)) as backend:
            _grade(backend, grader, options.rubric, folder)


def _open_writer(
    options: MemoryOptions, model: ModelChoice, backend: Backend, folder: Folder, stack: ExitStack
) -> Writer:
    """What writes the memory. The folder records its settings, and ``stack`` closes its models."""
    tokens = DEFAULT_SAMPLING.max_new_tokens
    settings: dict[str, Any] = {"agent": options.agent, "chunk_tokens": options.chunk_tokens}
    if options.agent == "mem0":
        tokens = MAX_NEW_TOKENS
        settings |= mem0_versions()
        if (in_json := in_json_mode(model.options)) != model.options:
            backend = folder.pin("writer", stack.enter_context(closing(open_backend(model.name, in_json))))
    sampling = replace(DEFAULT_SAMPLING, max_new_tokens=options.memory_tokens or tokens)
    settings |= {"memory_tokens": sampling.max_new_tokens, "prompts_id": AGENT_PROMPTS_ID}

    gate: Gate = write_drafts
    if options.judge:
        judge = stack.enter_context(closing(open_driver(options.judge.name, options.judge.options)))
        judge.backend = folder.pin("judge", judge.backend)
        gate = BestOf(judge, options.drafts)
        judge_model = model_id(judge.backend.info, saved=folder.info.memory)
        judge_id = f"{judge_model} {judge.info.method} {judge.info.prompt.id}"
        settings |= {"judge": options.judge.name, "judge_id": judge_id, "drafts": options.drafts}
    folder.use(memory=settings)
    return Writer(AgentModel(backend, sampling, model.thinking), gate)


def _grade(backend: Backend, grader: ModelChoice, rubric: str, folder: Folder) -> None:
    folder.use(grader=grader.record(backend, folder.info.grader))
    backend = folder.pin("grader", backend)
    answered = [prediction for prediction in folder.predictions.values() if prediction.status == "answered"]
    _keep(grade(answered, backend, grader, rubric, folder.info.criterion), folder, "grading", len(answered))


def _contexts(
    options: QaOptions, histories: Sequence[History], embedder: Embedder | None, writer: Writer | None
) -> Iterator[Context]:
    if writer and histories:
        memory, embedder_name = options.memory, embedder.name if embedder else ""
        yield from memory_contexts(
            histories, writer, memory.agent, memory.chunk_tokens, embedder_name, options.k
        )
        return
    for history in histories:
        if options.context in RETRIEVERS:
            yield from retrieved_contexts(history, options.context, options.k, embedder)
        else:
            yield from unranked_contexts(history, only_cited=options.context == "oracle")


def _keep(predictions: Iterable[Prediction], folder: Folder, doing: str, total: int) -> None:
    for prediction in tqdm(predictions, doing, total, leave=False, unit="question", disable=None):
        folder.add(prediction)


def _without(histories: Sequence[History], folder: Folder) -> list[History]:
    """The histories, with only the questions that the folder does not hold."""
    narrowed = []
    for history in histories:
        left = [q for q in history.questions if (history.persona, q.id) not in folder.predictions]
        if left:
            narrowed.append(replace(history, questions=left))
    return narrowed


def _count(histories: Sequence[History]) -> int:
    return sum(len(history.questions) for history in histories)


def _describe(options: QaOptions, histories: Sequence[History], embedder: Embedder | None) -> RunInfo:
    contents = [[h.persona, *map(astuple, h.questions), *map(astuple, h.documents)] for h in histories]
    libraries = versions(options.model.options.backend if options.model else "bm25s")
    if embedder:
        libraries |= versions("sentence-transformers")
    info = RunInfo(
        data=options.data,
        questions=_count(histories),
        whole_benchmark=is_whole_benchmark(one.persona for one in histories for _ in one.questions),
        data_id=digest(*(json.dumps(content, default=str) for content in contents)),
        limit=options.limit,
        context=options.context,
        k=None if options.context in ("full", "agent") else options.k,
        external=options.external,
        date_filter=options.date_filter,
        recall_only=options.model is None,
        embedder=ModelRecord(embedder.name, embedder.fingerprint) if embedder else None,
        versions=libraries,
    )
    if options.model is None:
        return info
    return replace(
        info,
        answer_prompt=options.answer_prompt,
        rubric=options.rubric,
        criterion="rhelm",
        prompts_id=PROMPTS_ID,
    )
