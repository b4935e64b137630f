"""Judges that give their reasons before their verdict, and what the hook has any judge write."""

import json
from dataclasses import replace

import pytest
import torch
from transformers import EarlyStoppingCallback

from memjudge import (
    BenchmarkCallback,
    Judge,
    JudgeDPOConfig,
    JudgeDPOTrainer,
    JudgeSFTConfig,
    JudgeSFTTrainer,
    MemjudgeError,
    evaluate,
    load_pairs,
)
from memjudge.backends.protocol import Odds
from memjudge.backends.transformers_backend import TransformersBackend
from memjudge.data.pair_file import write_pairs
from memjudge.models.card import read_card
from memjudge.pairs import Pair
from memjudge.prompt.builtin import PROMPTS
from memjudge.training.scoring.history import DevRule
from tests.training.results import logged, outputs, scores

PROMPT = "brief-reasons-first"
PAIR = Pair("Who has the key?", "Ada", "Ben", explanation="At step 1, {worse} drops it")


def test_dpo_contrasts_judgments_that_end_in_their_verdict(options):
    args = JudgeDPOConfig(**options(prompt=PROMPT))
    pairs = [PAIR, replace(PAIR, question="Who?", wrong_explanation="{worse} is shorter.")]
    plan = JudgeDPOTrainer(args.model_name_or_path, args, pairs).plan
    assert [list(map(plan.encoder.decode, example.judgments)) for example in plan.examples[:3]] == [
        ["At step 1, Agent B drops it.\n[[A]]", "At step 1, Agent A drops it.\n[[B]]"],
        ["At step 1, Agent A drops it.\n[[B]]", "At step 1, Agent B drops it.\n[[A]]"],
        ["At step 1, Agent B drops it.\n[[A]]", "Agent B is shorter.\n[[B]]"],
    ]


def test_the_verdicts_weight_falls_on_the_first_side_named_and_on_the_verdict(options, tokenizer):
    args = JudgeSFTConfig(**options(prompt=PROMPT))
    trainer = JudgeSFTTrainer(args.model_name_or_path, args, [PAIR])
    example = trainer.plan.examples[0]
    [judgment] = example.judgments
    row = torch.tensor([example.prompt.tolist() + judgment])
    log_probs = trainer.model(row).logits[0, len(example.prompt) - 1 : -1].log_softmax(-1)
    own = log_probs[range(len(judgment)), judgment]
    tokens = tokenizer.convert_ids_to_tokens(judgment)
    name, verdict = tokens.index("\u0120B"), tokens.index("[[") + 1

    loss = trainer.compute_loss(trainer.model, {"index": torch.tensor([0])})
    assert loss.item() == pytest.approx((-own.mean() - 10 * (own[name] + own[verdict])).item(), rel=1e-4)
    found = trainer.judgment_scores(trainer.judgment_logits(trainer.model, [example]), [example])
    margin = own[verdict] - log_probs[verdict, tokenizer.convert_tokens_to_ids("B")]
    assert found.margin.item() == pytest.approx(margin.item(), abs=1e-4)


def test_a_judge_learns_the_form_and_the_hook_scores_what_it_writes(train, cli, tmp_path):
    pair, run = tmp_path / "pair.jsonl", tmp_path / "run"
    write_pairs(pair, [PAIR])
    common = {"train_data": pair, "eval_data": pair, "eval_max_new_tokens": 30, "use_peft": False}
    status, out, err = train(
        "sft", **common, prompt=PROMPT, max_steps=60, gradient_accumulation_steps=1, verdict_weight=1
    )
    assert status == 0, err
    assert (scores(run / "eval/step-0")["unparsed"], logged(run, "eval_accuracy")) == (2, [0, 1])
    assert scores(run / "eval/step-60")["run"]["mode"] == "generate"
    assert "where B is better: At step 1, Agent A drops it. [[B]]" in out

    assert cli("eval", "--model", run, "--data", pair, "--out", tmp_path / "again")[0] == 0
    assert outputs(tmp_path / "again") == outputs(run / "eval/step-60")
    judge = Judge.from_pretrained(run)
    result = judge.compare(PAIR.question, PAIR.worse, PAIR.better)
    assert (result.winner, result.consistent) == ("B", True)
    assert result.explanation == "At step 1, Agent A drops it."
    assert judge.rank(PAIR.question, [PAIR.worse, PAIR.better]).order == [1, 0]
    with pytest.raises(MemjudgeError, match="reasons before its verdict"):
        evaluate(run, pair, mode="logits")

    status, _, err = train("dpo", **common, model_name_or_path=run, prompt=None, output_dir=tmp_path / "dpo")
    assert status == 0, err
    assert not read_card(str(tmp_path / "dpo")).prompt.verdict_first


def test_each_checkpoint_explains_the_same_few_pairs(train, data, tmp_path):
    assert train("sft", eval_data=data / "test.jsonl", eval_max_new_tokens=6, save_steps=1)[0] == 0
    run = tmp_path / "run"
    assert scores(run / "eval/step-2")["run"]["mode"] == "logits"
    assert not list(run.glob("dev/*/explanations.jsonl"))
    first, last = (outputs(run / f"eval/step-{step}", "explanations.jsonl") for step in (0, 2))
    assert len(first) == 4 and first.keys() == last.keys() and first != last
    evaluate(run, data / "test.jsonl", tmp_path / "again", max_new_tokens=6)
    assert last.items() <= outputs(tmp_path / "again").items()


def test_sft_refuses_a_judge_that_thinks(train, tmp_path):
    (tmp_path / "thinks.json").write_text(json.dumps(replace(PROMPTS["brief"], thinking=True).as_dict()))
    status, _, err = train("sft", prompt=tmp_path / "thinks.json")
    assert status == 1 and "train it with the grpo recipe" in err.splitlines()[-1]


@pytest.mark.parametrize(
    ("curve", "threshold", "stops"),
    [
        ([0.5, 0.6, 0.6], 0, False),
        ([0.5, 0.6, 0.6, 0.55], 0, True),
        ([0.6, 0.5, 0.5, 0.7], 0, False),  # a run that was stopped, extended, and then got better
        ([0.5, 0.51, 0.52], 0, False),
        ([0.5, 0.51, 0.52], 0.05, True),
    ],
)
def test_when_early_stopping_is_due(curve, threshold, stops):
    assert (DevRule(threshold=threshold).waited(curve) >= 2) is stops
    falling = [1 - value for value in curve]
    assert (DevRule("brier", greater_is_better=False, threshold=threshold).waited(falling) >= 2) is stops


@pytest.mark.parametrize("added_first", [True, False])
def test_transformers_own_callback_stops_on_the_dev_score(options, data, monkeypatch, added_first):
    monkeypatch.setattr(TransformersBackend, "choose_batch", lambda _, asked: [Odds.of(1, 1)] * len(asked))
    args = JudgeSFTConfig(**options(max_steps=6, save_steps=1, eval_explanations=0))
    stopping = EarlyStoppingCallback(2)
    pairs = load_pairs(args.train_data)
    trainer = JudgeSFTTrainer(args.model_name_or_path, args, pairs, callbacks=[stopping] * added_first)
    trainer.add_callback(BenchmarkCallback(trainer, None, dev_data=data / "dev.jsonl"))
    if not added_first:
        trainer.add_callback(stopping)
    assert trainer.train().global_step == 3
