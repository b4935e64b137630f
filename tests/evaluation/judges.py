"""Pairs, and a judge that says what it is told to, so that every figure has a known right value."""

import json
import random
from dataclasses import replace
from functools import cache

from memjudge.backends.protocol import JudgeInfo, Reply
from memjudge.data.benchmark import LENGTHS, PUBLISHED_COUNTS, TASKS
from memjudge.evaluation.run import evaluate
from memjudge.models.card import JudgeCard
from memjudge.pairs import Pair, opposite
from memjudge.prompt import PROMPTS

INFO = JudgeInfo("scripted", "weights-1", "scripted", PROMPTS["default"], settings={"max_length": 8192})


class Scripted:
    def __init__(self, answer, **info):
        self.answer, self.info, self.asked, self.sampling = answer, replace(INFO, **info), [], None

    def score(self, presentations):
        for index, shown in reversed(list(enumerate(presentations))):
            self.asked.append(shown)
            yield index, self.answer(shown)

    def generate(self, presentations, sampling):
        self.sampling = sampling
        return self.score(presentations)


def right(shown):
    return Reply("ok", shown.answer)


def wrong(shown):
    return Reply("ok", opposite(shown.answer))


def leaning(shown, for_better):
    return Reply.from_margin(for_better if shown.answer == "A" else -for_better, 100)


def noisy(skill=0.8, bias=0.7):
    """Mostly right, fond of the first slot, and the same on every call."""

    def answer(shown):
        lead = random.Random(shown.pair.id).gauss(skill, 1.2) + random.Random(shown.a + shown.b).gauss(0, 0.4)
        return leaning(shown, lead + (bias if shown.answer == "A" else -bias))

    return answer


def card(groups, step=None):
    return JudgeCard(PROMPTS["default"], "base", step=step, groups=list(groups))


def number(shown):
    return int(shown.pair.question.split()[1])


def numbered_pairs(count, start=0, **fields):
    return [
        Pair(f"Question {n} ?", f"Step 1:\nAda has key {n}.", f"Step 1:\nBenjamin has key {n}.", **fields)
        for n in range(start, start + count)
    ]


@cache
def benchmark_shaped(source="memrewardbench"):
    """2,400 tiny pairs with the benchmark's counts by setting and length."""
    pairs = []
    for setting, counts in PUBLISHED_COUNTS.items():
        for length, count in zip(LENGTHS, counts, strict=True):
            labels = {"setting": setting, "length": length, "extras": {"task": TASKS[setting]}}
            pairs += numbered_pairs(count, len(pairs), source=source, **labels)
    return pairs


def lines_of(folder):
    return [json.loads(line) for line in (folder / "predictions.jsonl").read_text().splitlines()]


def write_rows(path, rows):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def training_folder(folder, pairs, right_by_step, **options):
    """Scored as training would. ``right_by_step`` gives how many of the first pairs each step gets right."""
    for step, bound in right_by_step.items():
        judge = Scripted(
            lambda shown, bound=bound: leaning(shown, 2 if number(shown) < bound else -1),
            model=str(folder / f"checkpoint-{step}"),
            card=card([], step),
        )
        for suite, own in pairs.items():
            evaluate(judge, own, folder / suite / f"step-{step}", data_name=f"{suite}.jsonl")
    state = {"global_step": step, "num_input_tokens_seen": 1000 * step + options["seed"]}
    (folder / "trainer_state.json").write_text(json.dumps(state))
    (folder / "options.yaml").write_text(json.dumps({"output_dir": str(folder), **options}))
    return folder
