import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest
import yaml

from memjudge import JudgeDPOConfig, JudgeSFTConfig, MemjudgeError
from memjudge.training.options import parse_options
from memjudge.training.run.inputs import eval_data
from memjudge.training.run.resuming import resolved_options
from tests.conftest import ROOT

CASES = ROOT / "tests/cases"


def parse(*words):
    return parse_options(JudgeDPOConfig, list(map(str, words)))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_config_as_people_save_it_and_flags_over_it(tmp_path, encoding):
    text = (
        "train_data: mine.jsonl\nlearning_rate: 1e-4\nMax_Length: 8K\nlora-r: 4\nbeta: '0.2'\n"
        "save_strategy: no\n\n"
        "eval_data: none\ngradient_checkpointing: yes\nloss_type: [sigmoid]\nuse_peft: False\neval_limit:\n"
    )
    (tmp_path / "run.yaml").write_text(text, encoding=encoding, newline="\r\n")
    args = parse("--config", tmp_path / "run.yaml", "--beta", "0.5", "--gradient_checkpointing", "false")
    assert (args.learning_rate, args.max_length, args.lora_r, args.beta) == (1e-4, 8000, 4, 0.5)
    assert (args.save_strategy, args.eval_data, args.eval_limit) == ("no", "none", None)
    assert (args.activation_checkpointing, args.loss_type, args.use_peft) == (False, ["sigmoid"], False)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "beta: 0.1\nlerning_rate: 1\n",
            r"run.yaml:2: unknown option 'lerning_rate'; did you mean 'learning_rate'",
        ),
        ("\n\nmax_steps: many\n", r"run.yaml:3: .*max_steps.*'many'"),
        ("eval_data:\n", r"run.yaml:1: eval_data has no value"),
        ("order: both\n", r"run.yaml:1: .*invalid choice"),
        ("beta: 0.1\nbeta: 0.2\n", r"run.yaml:2: .*given twice"),
        ("beta: [0.1\n", r"run.yaml:2: not valid YAML"),
        ("base: run.yaml\n", r"run.yaml:1: .*is its own base"),
        ("beta: {a: 1}\n", r"run.yaml:1: "),
        pytest.param("#" * 2**20 + "\n", r"run.yaml: larger than the limit of 1 MiB", id="huge"),
    ],
)
def test_a_bad_config_names_its_line(tmp_path, text, message):
    (tmp_path / "run.yaml").write_text(text)
    with pytest.raises(MemjudgeError, match=message):
        parse("--config", tmp_path / "run.yaml")


def test_demo_options_apply_only_to_the_demo():
    demo, own = parse(), parse("--compact", "--train_data", "mine.jsonl")
    assert (demo.compact, own.compact) == (None, True)
    assert (demo.eval_data, demo.prompt, demo.order) == ("demo:test", "brief", "swap")
    assert (own.eval_data, own.prompt, own.lora_top_layers, own.max_steps) == (
        "memrewardbench",
        None,
        None,
        -1,
    )


@pytest.mark.parametrize(("fast", "dtype"), [(True, "bfloat16"), (False, "float32")])
def test_precision_follows_the_hardware(monkeypatch, fast, dtype):
    monkeypatch.setattr("memjudge.models.loading.has_fast_bf16", lambda _: fast)
    assert (parse().bf16, parse().dtype) == (fast, dtype)
    assert parse("--use_peft", "false").dtype == "float32"
    assert (parse("--bf16", "false").bf16, parse("--bf16", "false").dtype) == (False, "float32")


@pytest.mark.parametrize(
    ("overrides", "cause"),
    [
        ({"model_name_or_path": "no/such/model"}, "no such folder"),
        ({"max_length": 9000}, "--yarn_factor"),
        ({"hub_token": "hf_secret"}, "set HF_TOKEN"),
        ({"loss_type": "sigmod"}, "sigmod"),
        ({"lora_target_modules": "nothing"}, "nothing"),
        ({"lora_target_parameters": "experts.up"}, "no such weight"),
        ({"epochs": 3}, "unknown option '--epochs'"),
        ({"lora_r": 0}, "must be positive"),
        ({"per_device_train_batch_size": 1, "gradient_accumulation_steps": 1}, "must be even"),
        ({"resume_from_checkpoint": "true"}, "no whole checkpoint"),
    ],
    ids=str,
)
def test_a_mistake_is_one_line(train, overrides, cause):
    status, _, err = train("dpo", **overrides)
    assert status == 1 and cause in err.splitlines()[-1]
    assert "Traceback" not in err and "hf_secret" not in err


@pytest.mark.parametrize(
    ("variable", "cause"),
    [
        ("ACCELERATE_USE_FSDP", "needs GPUs"),
        ("ACCELERATE_USE_PARALLELISM_CONFIG", "parallelism are not supported"),
    ],
)
def test_an_engine_that_cannot_work_is_refused(train, monkeypatch, variable, cause):
    monkeypatch.setenv(variable, "true")
    status, _, err = train("dpo")
    assert status == 1 and cause in err


@pytest.mark.parametrize(
    ("module", "option", "extra"),
    [
        ("tensorboard", {"report_to": "tensorboard"}, "tensorboard"),
        ("bitsandbytes", {"load_in_4bit": True}, "qlora"),
    ],
)
def test_a_missing_extra_gives_its_install_command(train, monkeypatch, module, option, extra):
    monkeypatch.setattr("memjudge.errors.find_spec", lambda name: None if name == module else find_spec(name))
    status, _, err = train("dpo", **option)
    assert status == 1 and f"pip install -e '.[{extra}]'" in err.splitlines()[-1]


def test_several_trackers_and_suites_are_all_kept(tmp_path):
    assert parse("--config", CASES / "two_trackers.yaml").report_to == ["tensorboard", "wandb"]
    args = parse("--eval_data", "a/test.jsonl", "--beta", 1, "--eval-data", "mine=b.jsonl", "demo:test")
    assert eval_data(args) == {"test": "a/test.jsonl", "mine": "b.jsonl", "demo-test": "demo:test"}
    (tmp_path / "run.yaml").write_text("eval_data: {first: a.jsonl, second: b.jsonl}\n")
    assert eval_data(parse("--config", tmp_path / "run.yaml")) == {"first": "a.jsonl", "second": "b.jsonl"}
    with pytest.raises(MemjudgeError, match="two suites are called 'test'"):
        eval_data(parse("--eval_data", "a/test.jsonl", "b/test.jsonl"))


def test_other_scripts_names_are_all_answered_at_once():
    with pytest.raises(MemjudgeError) as refusal:
        parse("--config", CASES / "older_names.yaml")
    message = str(refusal.value)
    assert message.count("unknown option") == 7 and "did you mean" not in message
    assert (
        "'torch_dtype' (use dtype)" in message
        and "line 5: unknown option 'warmup_ratio' (use warmup_steps" in message
    )


@pytest.mark.parametrize(
    "flag",
    [
        "--completion_only_loss false",
        "--truncation_mode keep_end",
        "--shuffle_dataset",
        "--pad_to_multiple_of 8",
    ],
)
def test_an_option_that_would_be_ignored_is_refused(flag):
    with pytest.raises(MemjudgeError, match=f"{flag.split()[0]} is not supported"):
        parse_options(JudgeSFTConfig, flag.split())


def test_a_preset_keeps_its_own_options_on_the_demos_pairs(tmp_path):
    args = parse("--config", "qwen3-4b/dpo_32k", "--train_data", "demo:train")
    (tmp_path / "again.yaml").write_text(yaml.safe_dump(resolved_options(args)))
    for own in (args, parse("--config", tmp_path / "again.yaml")):
        assert (own.prompt, own.lora_top_layers, own.max_steps, own.learning_rate) == (None, None, -1, 5e-5)


def test_a_flag_for_the_accumulation_overrides_a_presets_step():
    assert parse("--config", "qwen3-4b/dpo_32k").gradient_accumulation_steps == 16
    assert (
        parse("--config", "qwen3-4b/dpo_32k", "--gradient_accumulation_steps", 4).gradient_accumulation_steps
        == 4
    )


@pytest.mark.parametrize("name", ["qwen3-8b/dpo_128k", "recipes/configs/qwen3-8b/dpo_128k.yaml"])
def test_a_preset_and_its_mix_are_found_from_any_folder(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert Path(parse("--config", name).train_data).samefile(ROOT / "data/no_benchmark.yaml")
    with pytest.raises(MemjudgeError, match=r"no such file or preset; the presets are .*qwen3-4b/stepwise"):
        parse("--config", "qwen3-8b/dpo")


def test_help_lists_our_options_without_torch_and_the_rest_on_request(cli):
    program = "import sys; sys.modules['torch'] = None; from memjudge.cli.main import main; main()"
    words = [sys.executable, "-c", program, "train", "dpo", "--help"]
    short = subprocess.run(words, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    assert "--verdict_weight" in short and "--adam_beta1" not in short and len(short.splitlines()) < 90
    status, whole, _ = cli("train", "dpo", "--help-all")
    assert status == 0 and "--verdict_weight" in whole and "--adam_beta1" in whole


def test_a_file_builds_on_a_preset_and_none_undoes_its_limit(tmp_path):
    (tmp_path / "quick.yaml").write_text("base: qwen3-4b/dpo_32k\neval_limit: 40\nbeta: 0.2\n")
    (tmp_path / "run.yaml").write_text("beta: 0.3\nbase: quick.yaml\n")
    args = parse("--config", tmp_path / "run.yaml")
    assert (args.lora_r, args.eval_limit, args.beta) == (32, 40, 0.3)
    assert parse("--config", tmp_path / "run.yaml", "--eval_limit", "none").eval_limit is None
