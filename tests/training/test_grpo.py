import copy
import json
import math
import os
import shutil
from dataclasses import replace
from functools import partial
from importlib.util import find_spec
from types import SimpleNamespace

import pytest
import torch
from datasets import Dataset
from peft import LoraConfig, get_peft_model
from safetensors.torch import load_file
from transformers import AutoModelForCausalLM
from trl import GRPOConfig, GRPOTrainer

from memjudge import JudgeGRPOConfig, JudgeGRPOTrainer, MemjudgeError, evaluate, load_pairs
from memjudge.data.pair_file import write_pairs
from memjudge.models.card import read_card
from memjudge.models.config import load_config
from memjudge.models.forward import enable_sharing
from memjudge.pairs import Fault, Pair
from memjudge.prompt.builtin import PROMPTS
from memjudge.training.options import parse_options
from memjudge.training.trainers import grpo
from memjudge.training.trainers.grpo import score_tokens
from tests.conftest import SMOL
from tests.training.results import logged, margins, scores

PAIR = Pair("Who has the key?", "Step 1: Ada", "Step 1: Ben", fault=Fault("corrupted", 2))
SMALL = {"num_generations": 4, "max_completion_length": 12, "per_device_train_batch_size": 4}


def trainer_for(options, pairs=(PAIR,), reward_funcs=(), **overrides):
    args = JudgeGRPOConfig(**options(**SMALL | overrides))
    return JudgeGRPOTrainer(args.model_name_or_path, args, list(pairs), reward_funcs=reward_funcs)


def advantages(trainer, when_a_is_better, when_b_is_better):
    """What trl makes of these judgments of one pair. One that ends in "..." was cut off."""
    encoder = trainer.plan.encoder
    written = [
        encoder.tokenizer.encode(text) + [encoder.end_of_turn] * (not text.endswith("..."))
        for text in [*when_a_is_better, *when_b_is_better]
    ]
    trainer._generate_single_turn = lambda *_: (written, None, None)
    trainer.model.train()
    trainer._prepare_inputs(next(iter(trainer.get_train_dataloader())))
    return [batch["advantages"].tolist() for batch in trainer._buffered_inputs]


A, B = "[[A]]", "[[B]]"


def test_agreement_pulls_a_judge_that_leans_to_a_towards_b(options):
    # Where A is better, 3 of 4 are right, and each earns 1 + 1/4. Where B is, the one earns 1 + 3/4.
    first, second = advantages(trainer_for(options), [A, A, A, B], [A, A, A, B])
    assert first == pytest.approx([1.25 / 4] * 3 + [-1.25 * 3 / 4])
    assert second == pytest.approx([-1.75 / 4] * 3 + [1.75 * 3 / 4])
    assert first[3] + second[3] == pytest.approx(0.375)  # the net push towards B


def test_scaling_each_group_would_divide_the_twins_factor_out(options):
    trainer = trainer_for(options)
    trainer.scale_rewards = "group"  # which the options refuse
    first, second = advantages(trainer, [A, A, A, B], [A, A, A, B])
    assert (first[3], second[3]) == pytest.approx((-1.5, 1.5), abs=1e-3)

    first, second = advantages(trainer_for(options, scale_rewards="batch"), [A, A, A, B], [A, A, A, B])
    assert second[3] / -first[3] == pytest.approx(1.75 / 1.25)


def test_only_a_right_verdict_earns_for_the_step_that_it_names_first(options):
    named = [f"{A} See step 2.", f"{A} See steps 1, 2 and 3.", f"{B} See step 2.", "See step 2."]
    trainer = trainer_for(options)
    first, second = advantages(trainer, named, [A] * 4)
    assert first == pytest.approx([reward - 2.5 / 4 for reward in (1.5, 1, 0, 0)])
    assert second == [0] * 4  # the two orders often agree on the worse side, which earns nothing
    assert trainer._metrics["train"]["no_verdict"] == [1 / 8]

    first, _ = advantages(trainer_for(options, [replace(PAIR, fault=None)]), named, [A] * 4)
    assert first == pytest.approx([0.5, 0.5, -0.5, -0.5])


def test_reasons_first_are_read_to_their_verdict(options):
    written = [
        f"Step 2 is lost.\n{A}",
        f"Agent B has the wrong key.\n{A}",
        f"If {A} then...",
        f"Step 2.\n{B}",
    ]
    first, _ = advantages(trainer_for(options, prompt="brief-reasons-first"), written, [B] * 4)
    assert first == pytest.approx([reward - 4.5 / 4 for reward in (2.5, 2, 0, 0)])


def test_a_reward_of_ones_own_is_added(options):
    def says_b(rollouts, **_):
        return [float(rollout.reply.verdict == "B") for rollout in rollouts]

    trainer = trainer_for(options, reward_funcs=[says_b], reward_weights=[0, 0, 0, 2])
    assert advantages(trainer, [A, A, A, B], [B] * 4) == [[-0.5, -0.5, -0.5, 1.5], [0] * 4]


@pytest.mark.parametrize(
    "variant",
    [{}, {"temperature": 0.7, "loss_type": "grpo", "beta": 0.1, "entropy_coef": 0.1}],
    ids=["plain", "with-kl-and-entropy"],
)
def test_loss_and_gradients_equal_stock_trl(tiny_model, tokenizer, tmp_path, variant):
    base = AutoModelForCausalLM.from_pretrained(tiny_model)
    model = get_peft_model(base, LoraConfig(target_modules="all-linear", init_lora_weights=False))
    common = {"output_dir": str(tmp_path), "use_cpu": True, "bf16": False, **SMALL, **variant}
    common |= {"per_device_train_batch_size": 8, "gradient_accumulation_steps": 1}
    ours = JudgeGRPOTrainer(
        copy.deepcopy(model), JudgeGRPOConfig(**common, prompt="brief"), [PAIR], tokenizer
    )
    advantages(ours, [f"{A} See step 2.", A, A, f"{B} No..."], [A, B, f"{B} Step 2.", "Hm."])
    [batch] = ours._buffered_inputs
    if "beta" in variant:
        batch["ref_per_token_logps"] -= 0.3
    rows = Dataset.from_dict({"prompt": ["unused"]})
    stock = GRPOTrainer(model, lambda **_: [], GRPOConfig(**common), rows, processing_class=tokenizer)

    results = []
    for trainer in (ours, stock):
        trainer.current_gradient_accumulation_steps = 1
        loss = trainer.compute_loss(trainer.model.train(), batch)
        loss.backward()
        results.append((loss, {n: p.grad for n, p in trainer.model.named_parameters() if p.grad is not None}))
    torch.testing.assert_close(*results, rtol=1e-3, atol=1e-5)
    assert max(gradient.abs().max() for gradient in results[0][1].values()) > 1e-3
    assert ours._total_train_tokens < (batch["prompt_mask"].sum() + batch["completion_mask"].sum()) / 3


def test_a_token_is_scored_among_those_that_vllm_chose_from(tiny_model):
    model = AutoModelForCausalLM.from_pretrained(tiny_model)
    ids, mask = (
        torch.tensor([[0, 5, 6, 7, 8], [4, 5, 6, 9, 0]]),
        torch.tensor([[0, 1, 1, 1, 1], [1, 1, 1, 1, 0]]),
    )
    candidates = torch.tensor([[[7, 3], [8, -1]], [[9, -1], [-1, -1]]])
    found = score_tokens(model, ids, mask, 2, candidates, 0.5, trains_entropy=False).log_probs
    expected = (model(ids[:1, 1:3]).logits[0, -1, [7, 3]] / 0.5).log_softmax(0)[0].item()
    assert found.flatten().tolist() == pytest.approx([expected, 0, 0, 0], abs=1e-4)


@pytest.mark.parametrize("shape", [{}, {"architecture": "mistral", "sliding_window": 4}])
def test_judgments_that_share_a_cache_are_those_of_plain_generation(make_model, monkeypatch, shape):
    model = AutoModelForCausalLM.from_pretrained(make_model(**shape))
    prompts = [list(range(10, 20))] * 3 + [list(range(30, 37))] * 3
    options = {"max_new_tokens": 6, "do_sample": True, "eos_token_id": list(range(200)), "pad_token_id": 0}
    monkeypatch.setattr(grpo, "CACHE_TOKENS", 32)  # two at a time
    sample = partial(grpo.sample_judgments, model, prompts, options, in_step=False)
    plain = sample("one")
    enable_sharing(model.config)
    assert sample("one") == plain != sample("two")
    assert len({tuple(ids) for ids in plain}) == 6 and len({len(ids) for ids in plain}) > 1
    assert all(min(ids[:-1], default=200) >= 200 and (ids[-1] < 200 or len(ids) == 6) for ids in plain)


def test_each_device_gets_whole_pairs_and_each_step_its_own(options, data):
    trainer = trainer_for(options, load_pairs(data / "train.jsonl"), pairs_per_step=2)
    batches = [[row["index"] for row in batch] for batch in trainer.get_train_dataloader()]
    steps = [[index for index in step for _ in range(4)] for step in trainer.plan.schedule.epoch(0)]
    assert batches == [rows for rows in steps for _ in range(4)] and len(steps) == 6


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--scale_rewards group", "divide it out again"),
        ("--multi_objective_aggregation normalize_then_sum", "divide it out again"),
        ("--gradient_accumulation_steps 3", "must be a multiple of 16"),
        ("--pairs_per_step 3 --dry_run --plan_devices 2", "whole pairs"),
        ("--reward_weights 1 1", "takes three numbers"),
        ("--num_iterations 2", "not supported"),
        ("--num_generations 1", "2 or more"),
        ("--beta 0.1 --use_peft false", "needs --use_peft"),
        ("--order random", "unknown option"),
    ],
)
def test_options_that_would_part_twins_or_undo_a_reward_are_refused(flags, message):
    with pytest.raises(MemjudgeError, match=message):
        parse_options(JudgeGRPOConfig, ["--train_data", "mine.jsonl", *flags.split()])


def test_a_pair_needs_room_for_its_judgment(options):
    length = trainer_for(options).plan.examples[0].length
    with pytest.raises(MemjudgeError, match=f"the shortest needs {length + 1}"):
        trainer_for(options, max_length=length, max_completion_length=13)


def test_a_dry_run_counts_a_prompt_once_for_its_judgments(train, options, tmp_path):
    write_pairs(tmp_path / "pair.jsonl", [PAIR])
    status, out, err = train("grpo", **SMALL, train_data=tmp_path / "pair.jsonl", dry_run=True, max_steps=1)
    assert status == 0, err
    assert "Steps: 1, of 1 pairs each, as 1 devices x 2 passes x 4 judgments" in out
    tokens = sum(len(example.prompt) + 4 * 11 for example in trainer_for(options).plan.examples)
    assert out.split("\ntraining")[1].split()[0] == str(tokens)


def test_a_model_that_gives_no_verdict_is_told_so_and_may_think(train, data, tmp_path):
    (tmp_path / "thinks.json").write_text(json.dumps(replace(PROMPTS["brief"], thinking=True).as_dict()))
    scored = {"eval_data": data / "test.jsonl", "eval_limit": 1, "log_completions": True}
    status, _, err = train("grpo", **SMALL, **scored, prompt=tmp_path / "thinks.json", max_steps=1)
    assert status == 0 and "there is nothing to learn from" in err, err
    assert scores(tmp_path / "run/eval/step-1")["run"]["mode"] == "generate"
    again = evaluate(tmp_path / "run", [PAIR], max_new_tokens=4)
    assert (again["run"]["thinking"], again["unparsed"]) == (True, 2)


def test_a_judge_learns_from_its_rewards(train, guessing_judge, tmp_path):
    # The sides differ in every word, so that two tiny layers can tell them apart in a few steps.
    write_pairs(tmp_path / "pair.jsonl", [Pair("Who has the key?", "Ada has the key. " * 6, "Yes No " * 12)])
    common = {"model_name_or_path": guessing_judge, "train_data": tmp_path / "pair.jsonl", "use_peft": False}
    common |= {"num_generations": 16, "per_device_train_batch_size": 32, "gradient_accumulation_steps": 1}
    common |= {"max_completion_length": 3, "activation_checkpointing": False, "learning_rate": 0.003}
    status, _, err = train("grpo", **common, max_steps=25)
    assert status == 0, err
    agreement = logged(tmp_path / "run", "rewards/agreement/mean")
    assert sum(agreement[:4]) / 4 < 0.5 and sum(agreement[-5:]) / 5 > 0.8


def test_a_run_is_scored_resumed_and_exported(train, cli, guessing_judge, data, tmp_path):
    run, adapter = tmp_path / "run", tmp_path / "sft"
    assert train("sft", model_name_or_path=guessing_judge, output_dir=adapter, learning_rate=0.001)[0] == 0
    # Three steps make an epoch, so the resumed run crosses into a new shuffle.
    common = {**SMALL, "model_name_or_path": adapter, "pairs_per_step": 4, "max_steps": 4, "save_steps": 2}
    common |= {"eval_data": data / "test.jsonl", "dev_data": "none", "beta": 0.1, "learning_rate": 0.001}
    status, _, err = train("grpo", **common)
    assert status == 0, err
    divergence = logged(run, "kl")
    assert divergence[0] == pytest.approx(0, abs=1e-7) and divergence[-1] > 1e-5
    assert [stage["recipe"] for stage in read_card(str(run)).stages[-2:]] == ["sft", "grpo"]
    assert not list(run.rglob("ref"))

    unbroken = {name: tensor.clone() for name, tensor in load_file(run / "adapter_model.safetensors").items()}
    tokens = logged(run, "num_tokens")
    shutil.rmtree(run / "checkpoint-4")
    for name in ("memjudge.json", "adapter_model.safetensors"):
        (run / name).unlink()
    status, _, err = train("grpo", **common)
    assert status == 0 and "checkpoint-2." in err, err
    torch.testing.assert_close(load_file(run / "adapter_model.safetensors"), unbroken, rtol=0, atol=0)
    assert (logged(run, "num_tokens"), logged(run, "kl")) == (tokens, divergence)

    assert cli("export", run, "--out", tmp_path / "exported")[0] == 0
    evaluate(tmp_path / "exported", data / "test.jsonl", tmp_path / "again")
    assert margins(tmp_path / "again") == pytest.approx(margins(run / "eval/step-4"), abs=1e-3)
    assert parse_options(JudgeGRPOConfig, ["--config", str(run / "options.yaml")]).step_size == 8


def test_sampling_leaves_the_frozen_layers_out_of_the_backward_pass(options):
    trainer = trainer_for(options, lora_top_layers=1, max_steps=1, activation_offloading=True)
    needs_gradient = []
    first_layer = trainer.model.get_decoder().layers[0]
    first_layer.register_forward_hook(lambda _, __, output: needs_gradient.append(output[0].requires_grad))
    trainer.train()
    assert trainer.model.is_activation_checkpointing and needs_gradient and not any(needs_gradient)


class Engine:
    """vLLM's engine cannot run without a GPU. This takes its arguments and weights, on transformers."""

    def __init__(self, model, hf_overrides, max_model_len, **_):
        config = load_config(model)[1]
        config.update(hf_overrides)
        self.weights = AutoModelForCausalLM.from_pretrained(model, config=config)
        self.max_model_len = max_model_len
        self.llm_engine = self.model_executor = self.driver_worker = self.model_runner = self.model = self

    def load_weights(self, weights):
        for name, tensor in weights:
            self.weights.get_parameter(name).data.copy_(tensor)

    def reset_prefix_cache(self):
        pass

    def generate(self, prompts, sampling_params, **_):
        return [self._complete(prompt["prompt_token_ids"], sampling_params) for prompt in prompts]

    def _complete(self, prompt, params):
        assert len(prompt) + params.max_tokens <= self.max_model_len
        ids, log_probs = [], []
        while len(ids) < params.max_tokens and set(ids).isdisjoint(params.stop_token_ids):
            odds = self.weights(torch.tensor([prompt + ids])).logits[0, -1].log_softmax(0)
            ids.append(odds.exp().multinomial(1).item())
            log_probs.append({ids[-1]: SimpleNamespace(logprob=odds[ids[-1]].item(), rank=1)})
        output = SimpleNamespace(token_ids=ids, logprobs=log_probs)
        return SimpleNamespace(prompt_token_ids=prompt, outputs=[output])


def test_vllm_is_given_the_judges_rope_prompts_and_newest_weights(
    options, guessing_judge, monkeypatch, tmp_path
):
    for name, value in {"LLM": Engine, "SamplingParams": SimpleNamespace}.items():
        monkeypatch.setattr(f"trl.generation.vllm_generation.{name}", value, raising=False)
    monkeypatch.setattr("trl.generation.vllm_generation.is_vllm_available", lambda **_: True)
    monkeypatch.setattr("memjudge.training.run.launch.require_extra", lambda *_: None)
    monkeypatch.setattr("os.environ", dict(os.environ))  # trl sets RANK and the like
    # Without its card it is a plain model, whose window may still be stretched.
    model = shutil.copytree(
        guessing_judge, tmp_path / "model", ignore=shutil.ignore_patterns("memjudge.json")
    )
    common = {"model_name_or_path": str(model), "use_vllm": True, "yarn_factor": 4}
    trainer = trainer_for(options, **common, max_steps=3, max_completion_length=4)
    trainer.train()
    steps = trainer.state.log_history[:3]
    assert max(step["grad_norm"] for step in steps[:2]) > 0
    assert max(step["sampling/sampling_logp_difference/max"] for step in steps) < 1e-3
    with pytest.raises(MemjudgeError, match="would cut judgments short"):
        trainer_for(options, **common, vllm_max_model_length=20)


@pytest.mark.slow
@pytest.mark.skipif(not (torch.cuda.is_available() and find_spec("vllm")), reason="needs vLLM and a GPU")
def test_the_real_engine_samples_from_the_judge_in_training(options):
    on_gpu = {"model_name_or_path": SMOL, "use_cpu": None, "dtype": None, "learning_rate": 1e-4}
    trainer = trainer_for(options, **on_gpu, yarn_factor=4)
    trainer.train()
    differences = [step["sampling/sampling_logp_difference/mean"] for step in trainer.state.log_history[:2]]
    assert trainer.use_vllm and max(differences) < math.log(1.1)
