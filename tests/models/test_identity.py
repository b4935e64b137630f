"""A judge's identity covers all that decides its answers, and nothing else."""

import json
import shutil

import pytest

from memjudge.errors import MemjudgeError
from memjudge.models.config import load_config
from memjudge.models.identity import fingerprint
from tests.conftest import ROOT

SAVED = ROOT / "tests/released/saved"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Holds a judge, ``run``, and its ``base``."""
    for name in ("run", "base", "half"):
        shutil.copytree(SAVED / name, tmp_path / name)
    shutil.copy(SAVED / "test.jsonl", tmp_path)
    monkeypatch.chdir(tmp_path)
    return tmp_path


def set_base(folder, base):
    path = folder / "run/adapter_config.json"
    path.write_text(json.dumps({**json.loads(path.read_text()), "base_model_name_or_path": str(base)}))


@pytest.mark.parametrize(
    "name",
    [
        "run/adapter_model.safetensors",
        "base/model.safetensors",
        "base/chat_template.jinja",
        "base/tokenizer.json",
    ],
)
def test_one_byte_of_any_part_makes_another_judge(folder, name):
    before, content = fingerprint("run"), (folder / name).read_bytes()
    (folder / name).write_bytes(content[:-1] + bytes([content[-1] ^ 1]))
    assert fingerprint("run") != before


def test_large_weights_are_read_whole(tmp_path):
    prints = set()
    for byte in (b"a", b"b"):
        (model := tmp_path / byte.decode()).mkdir()
        with open(model / "model.safetensors", "wb") as file:
            file.seek(2**20)
            file.write(byte)
            file.truncate(2**26)
        prints.add(fingerprint(str(model)))
    assert len(prints) == 2


def test_a_moved_base_is_named_and_following_the_advice_gives_the_same_judge(folder):
    set_base(folder, folder / "base")
    before = fingerprint("run")
    (folder / "base").rename(folder / "moved")
    with pytest.raises(MemjudgeError, match=r"base, is not there; .* in run/adapter_config\.json"):
        load_config("run")
    set_base(folder, folder / "moved")
    assert load_config("run") and fingerprint("run") == before


def test_a_resumed_evaluation_refuses_a_changed_template(folder, cli):
    command = ["eval", "--model", "run", "--data", "test.jsonl", "--out", "half"]
    assert cli(*command)[0] == 0
    with open("base/chat_template.jinja", "a") as template:
        template.write("Be brief.")
    status, _, error = cli(*command)
    assert status == 1 and "another model" in error
