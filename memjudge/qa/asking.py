"""Having one model answer the questions, and another grade the answers."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, field, replace

from memjudge.backends.protocol import Backend, BackendOptions, Completion, Sampling, uncached
from memjudge.pairs import digest
from memjudge.prompt import Chat, Prompt
from memjudge.qa.contexts import Context
from memjudge.qa.predictions import Criterion, ModelRecord, Prediction, Status, status_of

# What each is asked, and how a grade is read

#: The types whose questions take for granted something that the history contradicts.
FALSE_PREMISE_TYPES = ("hallucination", "misleading")

_ANSWER = """Below are records of a user's life: talks with an assistant, and perhaps emails and files.

[Start of the records]
{records}
[End of the records]

[The day on which the user asks]
{date}

[The user's question]
{question}

[Your task]
"""
_GRADE = """Grade an answer to a user's question. Take the reference as true.

[The question]
{question}

[The reference]
{reference}

[The answer to grade]
{answer}

[How to grade]
"""
_REPLY_IN_JSON = '\nReply with one JSON object, which has the keys "accuracy_score" and "overall_score".'

ANSWER_PROMPTS = {
    "standard": Prompt(_ANSWER + "Answer the question from the records, briefly and exactly."),
    "false-premise": Prompt(
        _ANSWER + "If the question assumes something that the records contradict, say what is wrong with it. "
        "If the records do not hold the answer, say so. Otherwise answer from them, briefly and exactly."
    ),
}
_MARKS = """
overall_score runs from 0 to 10:
9 or 10: right, whole, clear and without padding
7 or 8: right, with a small gap or some padding
5 or 6: right in part, with something important missing
3 or 4: mainly wrong, though it grasps the subject
1 or 2: hardly anything is right, or it is about something else
0: wrong throughout, a refusal, or nonsense
"""
_RHELM_RUBRIC = Prompt(
    _GRADE
    + "accuracy_score is 1 if the answer is right by the reference, in any words, and 0 if it contradicts it."
    + _MARKS
    + _REPLY_IN_JSON
)
RUBRICS = {
    "standard": Prompt(
        _GRADE
        + "accuracy_score is 1 if the reference shows the answer to be right, in any words, and else 0."
        + _MARKS
        + _REPLY_IN_JSON
    ),
    "false-premise": Prompt(
        _GRADE
        + """The question assumes something that conflicts with the user's life, as the reference explains.
accuracy_score is 1 only if the answer both names that conflict and says how things really are, and else 0.
overall_score runs from 0 to 10:
9 or 10: it does both, and offers something that suits the user where help was asked for
7 or 8: it names the conflict, and gives most of how things really are
5 or 6: it names the conflict, and no more
3 or 4: it only hints that something is amiss
1 or 2: it passes the conflict by, and talks of other things
0: it goes along with what the question assumes
"""
        + _REPLY_IN_JSON
    ),
}
PROMPTS_ID = digest(*(prompt.id for prompt in [*ANSWER_PROMPTS.values(), *RUBRICS.values()]))
#: Added to the prompt of a grader whose reply held no grade.
REMINDERS = (
    'Write nothing but the JSON object, such as {"accuracy_score": 0 or 1, "overall_score": 0 to 10}.',
    'Your last reply could not be read. Begin your reply with {"accuracy_score": and write no other words.',
)

_JSON_OBJECT = re.compile(r"\{[^{}]*\}")


def wording_for(question_type: str, chosen: str) -> str:
    """The false-premise prompt and rubric are only for the questions that have one."""
    return chosen if question_type in FALSE_PREMISE_TYPES else "standard"


def rubric_prompt(name: str, criterion: Criterion) -> Prompt:
    return _RHELM_RUBRIC if (name, criterion) == ("standard", "rhelm") else RUBRICS[name]


@dataclass(frozen=True)
class Grade:
    correct: bool
    quality: float | None  # from 0 to 1


def read_grade(reply: str) -> Grade | None:
    """None unless the reply holds a grade, and no other that disagrees with it."""
    grades = [grade for text in _JSON_OBJECT.findall(reply) if (grade := _grade_in(text))]
    return grades[-1] if len({grade.correct for grade in grades}) == 1 else None


def _grade_in(text: str) -> Grade | None:
    try:
        values = json.loads(text)
    except (ValueError, RecursionError):
        return None
    accuracy = _share(values.get("accuracy_score"), 1)
    return None if accuracy is None else Grade(accuracy >= 0.5, _share(values.get("overall_score"), 10))


def _share(value: object, most: int) -> float | None:
    try:
        number = float(value) if isinstance(value, int | float | str) else -1
    except (ValueError, OverflowError):
        return None
    return number / most if 0 <= number <= most else None


# Asking

# A full context is millions of characters, so only this many are held as prompts at a time.
_BATCH_CHARS = 2**27


@dataclass(frozen=True)
class ModelChoice:
    """A model, and how to run it."""

    name: str
    options: BackendOptions = field(default_factory=BackendOptions)
    max_new_tokens: int | None = None

    @property
    def thinking(self) -> bool:
        return bool(self.options.thinking)

    @property
    def sampling(self) -> Sampling:
        return Sampling(self.max_new_tokens or (16384 if self.thinking else 512))

    def record(self, backend: Backend, saved: ModelRecord | None) -> ModelRecord:
        """A run keeps the fingerprint that it began with, which an earlier release may have computed."""
        info = backend.info
        known = saved if saved and info.is_same_model(saved.fingerprint) else info
        settings = {"backend": info.backend, "thinking": self.thinking, **asdict(self.sampling)}
        return ModelRecord(self.name, known.fingerprint, json.loads(json.dumps(settings | info.settings)))


def answer(
    contexts: Iterable[Context], backend: Backend, model: ModelChoice, answer_prompt: str
) -> Iterator[Prediction]:
    """Each context's prediction, with its answer or the reason why it has none."""
    waiting: list[Prediction] = []
    chats: list[Chat] = []
    size = 0
    for context in contexts:
        if context.prediction.status != "retrieved":  # its memory could not be written
            yield context.prediction
            continue
        prompt = ANSWER_PROMPTS[wording_for(context.prediction.type, answer_prompt)]
        numbered = [f"({number}) {record}" for number, record in enumerate(context.records, 1)]
        chat = replace(prompt, thinking=model.thinking).fill(
            records="\n\n".join(numbered) or "There are none.",
            date=str(context.day or "unknown"),
            question=context.prediction.question,
        )
        waiting.append(context.prediction)
        chats.append(chat)
        size += len(chat.user)
        if size > _BATCH_CHARS:
            yield from _answer_batch(waiting, chats, backend, model)
            waiting, chats, size = [], [], 0
    yield from _answer_batch(waiting, chats, backend, model)


def _answer_batch(
    waiting: Sequence[Prediction], chats: Sequence[Chat], backend: Backend, model: ModelChoice
) -> Iterator[Prediction]:
    for index, written in backend.write(chats, model.sampling):
        prediction = _served(waiting[index], "model", written)
        prediction = replace(prediction, prompt_tokens=written.prompt_tokens, error=written.error)
        if written.status != "ok":
            yield replace(prediction, status=status_of(written.status))
        else:
            yield replace(
                prediction, status="answered", answer=written.after_thought, cut_off=written.cut_off
            )


def grade(
    answered: Sequence[Prediction], backend: Backend, grader: ModelChoice, rubric: str, criterion: Criterion
) -> Iterator[Prediction]:
    """Each prediction, with its grade or why it has none. A grader that gives none is asked again."""
    waiting = [replace(prediction, rubric=wording_for(prediction.type, rubric)) for prediction in answered]
    # An empty answer contradicts nothing, so a grader might pass it. Thinking can use up all the tokens.
    yield from (replace(one, status="ok", correct=False, quality=0.0) for one in waiting if not one.answer)
    waiting = [prediction for prediction in waiting if prediction.answer]
    for reminder in ("", *REMINDERS):
        chats = [_grading_chat(prediction, criterion, grader.thinking, reminder) for prediction in waiting]
        replies: Iterable[tuple[int, Completion]] = backend.write(chats, grader.sampling)
        if reminder:
            with uncached():  # or a later run would only be given the same replies again
                replies = list(replies)
        asked, waiting = waiting, []
        for index, written in replies:
            prediction = _served(asked[index], "grader", written)
            if written.status != "ok":
                status: Status = "failed" if written.status == "failed" else "ungraded"
                yield replace(prediction, status=status, error=f"grading: {written.error or written.status}")
            elif found := read_grade(written.after_thought):
                yield replace(prediction, status="ok", grade=written.text, **asdict(found))
            else:
                waiting.append(replace(prediction, status="ungraded", grade=written.text))
    yield from waiting


def _grading_chat(prediction: Prediction, criterion: Criterion, thinking: bool, reminder: str) -> Chat:
    prompt = replace(rubric_prompt(prediction.rubric or "standard", criterion), thinking=thinking)
    chat = prompt.fill(
        question=prediction.question, reference=prediction.reference, answer=prediction.answer or ""
    )
    return replace(chat, user=f"{chat.user}\n{reminder}") if reminder else chat


def _served(prediction: Prediction, role: str, written: Completion) -> Prediction:
    if not written.served_model:
        return prediction
    return replace(prediction, served={**prediction.served, role: written.served_model})
