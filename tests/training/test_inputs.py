"""What a run reads, what it keeps, and what it refuses before it loads any weights."""

import shutil
from dataclasses import replace

import pytest
import torch
from safetensors.torch import load_file

from memjudge import JudgeSFTConfig, JudgeSFTTrainer, MemjudgeError, Pair, load_pairs
from memjudge.data.labels import NON_COMMERCIAL, TEST_ONLY, restricted
from memjudge.data.pair_file import write_pairs
from memjudge.data.splits import assign_groups
from memjudge.models.tokens import ChatEncoder
from memjudge.training.planning.plan import make_plan
from memjudge.training.run.inputs import load_data
from memjudge.training.run.kept import kept_pairs
from memjudge.training.scoring.suites import load_suites
from tests.conftest import ROOT
from tests.training.conftest import flags

CASES = ROOT / "tests/cases"


@pytest.fixture
def plan(options):
    def make(**overrides):
        args = JudgeSFTConfig(**options(**overrides))
        return make_plan(JudgeSFTTrainer, args.model_name_or_path, args, load_data(args).train)

    return make


@pytest.fixture
def opened(options):
    return lambda **overrides: load_data(JudgeSFTConfig(**options(**overrides)))


@pytest.fixture
def mix(tmp_path, data):
    shutil.copy(data / "test.jsonl", tmp_path / "own.jsonl")
    sources = f"[{{data: synthetic, length: 2k, settings: mem0-mem}}, {{data: {tmp_path / 'own.jsonl'}}}]"
    (tmp_path / "mix.yaml").write_text(f"pairs: 4\ncurriculum: [1k, 2k]\nsources: {sources}\n")
    return str(tmp_path / "mix.yaml")


def test_a_mix_is_built_and_tokenised_once(plan, mix, monkeypatch):
    monkeypatch.setattr("memjudge.training.run.kept._LONG_TEXT", 100)
    first = plan(train_data=mix)
    assert set(first.schedule.stages) == {0, 1}

    real, tokenised = ChatEncoder._encode, []
    monkeypatch.setattr(ChatEncoder, "_encode", lambda self, text: tokenised.append(text) or real(self, text))
    monkeypatch.setattr("memjudge.data.loading.load_mix", None)
    second = plan(train_data=mix)
    assert (second.card, second.steps) == (first.card, first.steps)
    assert max(map(len, tokenised)) < 100
    assert plan(train_data=mix, prompt="default").card.stages != first.card.stages


def test_a_users_own_stage_column_is_no_curriculum(plan, data, tmp_path):
    pairs = [replace(pair, extras={"stage": n}) for n, pair in enumerate(load_pairs(data / "test.jsonl"))]
    write_pairs(tmp_path / "staged.jsonl", pairs)
    assert set(plan(train_data=str(tmp_path / "staged.jsonl")).schedule.stages) == {0}


def test_a_mix_is_built_again_for_other_files_and_with_the_trained_models_tokenizer(
    opened, mix, data, tokenizer, tmp_path
):
    before = opened(train_data=mix).train
    shutil.copy(data / "dev.jsonl", tmp_path / "own.jsonl")
    after = opened(train_data=mix).train
    assert before != after == load_pairs(mix, tokenizer=tokenizer.backend_tokenizer) != load_pairs(mix)


def test_kept_pairs_are_told_apart_by_every_file_and_the_split(tmp_path, monkeypatch):
    built = []
    monkeypatch.setattr(
        "memjudge.training.run.kept.stream_pairs",
        lambda data, **_: built.append(data) or [Pair(data, "a", "b")],
    )
    monkeypatch.chdir(tmp_path)

    def is_built_anew(data, file=None, text=""):
        if file:
            (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / file).write_text(text)
        before = len(built)
        kept_pairs(data, tmp_path / "one/run", False, None)
        return len(built) > before

    assert is_built_anew("babi:one", "one/en/qa1.txt", "first")
    assert not is_built_anew("babi:one")
    assert is_built_anew("babi:one:train")
    assert is_built_anew("babi:two", "two/en/qa1.txt", "second")
    assert is_built_anew("mix.yaml", "mix.yaml", "pairs: 2\nsources: [{data: 'babi:two', length: 1k}]")
    assert is_built_anew("mix.yaml", "two/en/qa1.txt", "edited")
    assert is_built_anew("locomo:locomo10.json", "locomo10.json", "[]")
    assert is_built_anew("locomo:locomo10.json", "errors.json", "[]")


def test_a_users_files_in_the_training_folder_are_kept(train, tmp_path):
    own = {"README.md": "My notes.\n", "options.yaml": "seed: 1\n"}
    (tmp_path / "run").mkdir()
    for name, text in own.items():
        (tmp_path / "run" / name).write_text(text)
    assert train("sft", max_steps=1)[0] == 0
    assert train("sft", max_steps=2, resume_from_checkpoint=True)[0] == 0
    kept = {path.name: path.read_text() for path in tmp_path.glob("run/*.old-*")}
    assert kept == {f"{name}.old-1": text for name, text in own.items()}


def test_a_dev_file_that_holds_the_benchmarks_test_pairs_is_refused():
    whole = [
        Pair(f"{setting} {number}?", "a", "b", setting, source="memrewardbench")
        for setting in ("mixed-drop", "amem-out", "generation-parallel")
        for number in range(800)
    ]

    def load_with_dev_split_of(seed):
        splits = assign_groups(whole, seed)
        data = {"memrewardbench": whole, "dev.jsonl": [pair for pair in whole if splits[pair.group] == "dev"]}
        named = {"bench": "memrewardbench"}
        return load_suites(named, "dev.jsonl", None, data.get, limit=None, scrub=False, slice_by=())

    assert load_with_dev_split_of(0).scored[1].chooses_best
    with pytest.raises(MemjudgeError, match="holds pairs of memrewardbench:test"):
        load_with_dev_split_of(1)


def test_a_released_run_whose_pairs_cannot_be_rebuilt_says_what_to_do(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(ROOT / "tests/released/saved", tmp_path / "saved"))
    monkeypatch.setattr("memjudge.data.loading.load_mix", lambda *_: load_pairs("train.jsonl"))
    words = ["train", "sft", "--config", "run-on-mix/options.yaml"]
    status, _, err = cli(*words)
    advice = "--model_name_or_path run-on-mix/checkpoint-2"
    assert status == 1 and "an earlier memjudge built them differently" in err and advice in err
    assert cli(*words, *advice.split(), "--output_dir", "further", "--max_steps", 1)[0] == 0


@pytest.mark.parametrize("option", ["eval_data", "dev_data", "train_data", "watch_data"])
def test_a_mistyped_name_is_found_before_any_weights(train, option, monkeypatch):
    monkeypatch.setattr("memjudge.training.trainers.model.load_weights", None)
    watch = {"watch_devices": "cpu"} if option == "watch_data" else {}
    status, _, err = train("sft", **{option: "./mistyped.jsonl"}, **watch)
    assert status == 1 and "mistyped.jsonl" in err


def test_a_folders_held_out_file_is_not_trained_on(opened, data):
    loaded = opened(train_data=str(CASES / "training_validation"), eval_data=str(data / "test.jsonl"))
    assert (len(loaded.train), len(loaded.suites.scored[1].pairs)) == (6, 2)


def test_columns_apply_to_training_and_scoring(opened, tmp_path):
    (tmp_path / "own.csv").write_text("query,good,bad,steps\nWho?,Ada,Ben,3\n")
    own = str(tmp_path / "own.csv")
    loaded = opened(train_data=own, eval_data=own, columns="question=query,chosen=good,rejected=bad")
    assert [pair.better for pair in loaded.train + loaded.suites.scored[0].pairs] == ["Ada", "Ada"]


def test_restrictions_are_refused_or_recorded(plan, data, tmp_path):
    def file_of(restriction):
        pairs = [restricted(pair, [restriction]) for pair in load_pairs(data / "dev.jsonl")]
        write_pairs(tmp_path / f"{restriction}.jsonl", pairs)
        return str(tmp_path / f"{restriction}.jsonl")

    [stage] = plan(train_data=file_of(NON_COMMERCIAL)).card.stages
    assert stage["restricted_sources"] == {NON_COMMERCIAL: ["demo"]}
    for option in ("train_data", "dev_data"):
        with pytest.raises(MemjudgeError, match="for testing only"):
            plan(**{option: file_of(TEST_ONLY)})


def test_test_pairs_never_choose_a_checkpoint_under_any_name(opened, data, tmp_path):
    test = load_pairs(data / "test.jsonl")
    disguised = [replace(pair, question=f"{pair.question}\n", group="mine") for pair in test[:1]]
    write_pairs(tmp_path / "dev.jsonl", disguised + load_pairs(data / "dev.jsonl"))
    write_pairs(tmp_path / "mine.jsonl", test)
    write_pairs(tmp_path / "release.jsonl", [replace(pair, source="memrewardbench") for pair in test])
    for eval_data, dev_data in (
        ("none", data / "test.jsonl"),
        ("none", tmp_path / "release.jsonl"),
        (data / "test.jsonl", tmp_path / "dev.jsonl"),
        (tmp_path / "mine.jsonl", tmp_path / "mine.jsonl"),
    ):
        with pytest.raises(MemjudgeError, match="never chosen on test pairs"):
            opened(eval_data=str(eval_data), dev_data=str(dev_data))


@pytest.mark.parametrize("dry_run", [False, True])
def test_a_test_split_is_never_trained_on(opened, tmp_path, dry_run):
    (tmp_path / "mix.yaml").write_text("pairs: 2\nsources: [{data: 'demo:test'}]")
    for data in ("memrewardbench:test", ["demo:dev", "demo:test"], str(tmp_path / "mix.yaml")):
        with pytest.raises(MemjudgeError, match=":test: a test split is never trained on"):
            opened(train_data=data, dry_run=dry_run)


def test_several_files_train_together_and_the_first_brings_its_dev_pairs(cli, options, data, tmp_path):
    write_pairs(tmp_path / "mined.jsonl", load_pairs(data / "train.jsonl")[:2])
    words = flags(options(eval_data=data / "test.jsonl", dry_run=True))
    status, out, _ = cli("train", "sft", *words, "--train_data", tmp_path / "mined.jsonl")
    assert status == 0 and "14 of 14" in out and "dev.jsonl: 3" in out


def test_a_mix_that_the_last_release_kept_is_found_on_resuming(train, mix, tmp_path, monkeypatch):
    common = {"train_data": mix, "save_steps": 1, "gradient_accumulation_steps": 1}
    train("sft", **common)
    [kept] = tmp_path.glob("run/pairs/mix-*.jsonl")
    kept.rename(kept.with_name("pairs-0123456789abcdef.jsonl"))
    weights = tmp_path / "run/adapter_model.safetensors"
    unbroken = {name: tensor.clone() for name, tensor in load_file(weights).items()}
    (tmp_path / "run/memjudge.json").unlink()
    shutil.rmtree(tmp_path / "run/checkpoint-2")
    monkeypatch.setattr("memjudge.data.loading.load_mix", lambda *_: load_pairs("demo:dev"))
    assert "checkpoint-1." in train("sft", **common)[2]
    torch.testing.assert_close(load_file(weights), unbroken)
