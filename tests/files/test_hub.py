import json
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import huggingface_hub
import pytest

from memjudge.data.benchmark import HUB_NAME
from memjudge.data.loading import fetch_inputs, load_pairs, missing_inputs
from memjudge.data.sources import SOURCES
from memjudge.errors import MemjudgeError
from memjudge.models.card import read_card
from tests.conftest import ROOT
from tests.data.sources.corpora import files
from tests.hub import GENERAL, stand_in_hub

MUSIQUE, LETTA = SOURCES["musique"].download, SOURCES["letta"].download
SHIPPED = ROOT / "data/with_benchmark.yaml"


@pytest.fixture
def hub(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with stand_in_hub(tmp_path / "hub") as hub:
        hub.use_here(monkeypatch)
        yield hub


@pytest.fixture
def small_mix(tmp_path):
    """The shipped mix, with few pairs and short ones."""
    text = re.sub(r"length: \[.*\]", "length: 1k", SHIPPED.read_text())
    (tmp_path / "mix.yaml").write_text(text.replace("pairs: 7500", "pairs: 25"))
    return tmp_path / "mix.yaml"


def run(hub, *words):
    command = [sys.executable, "-m", "memjudge", *map(str, words)]
    return subprocess.run(command, env=hub.env, capture_output=True, text=True, timeout=240)


def test_a_shipped_mix_downloads_itself_and_then_builds_offline(hub, small_mix):
    assert missing_inputs(small_mix, f"{small_mix}:dev") == []
    assert not hub.sent(MUSIQUE.file)
    pairs = load_pairs(small_mix)
    counts = Counter(pair.source for pair in pairs)
    assert counts.pop("memrewardbench") >= 3
    assert counts == {"musique": 5, "longmemeval": 4, "letta": 2, "synthetic": 5, None: 4}
    assert all(pair.question.startswith("train") for pair in pairs if pair.source is None)

    fetched = fetch_inputs(small_mix)
    revisions = {record["repo"]: record["revision"] for record in fetched}
    assert len(revisions) == 5 and revisions[MUSIQUE.repo] == MUSIQUE.revision
    assert revisions[GENERAL] == revisions[HUB_NAME] == hub.COMMIT
    assert all(len(record["sha256"]) == 64 for record in fetched)
    assert hub.sent(MUSIQUE.file) == 1

    hub.stop()
    assert missing_inputs(small_mix) == []
    assert load_pairs(small_mix) == pairs and fetch_inputs(small_mix) == fetched


def test_all_that_is_missing_is_listed_at_once_and_a_local_copy_serves(hub, tmp_path):
    hub.gated.add(HUB_NAME)
    del hub.repos[MUSIQUE.repo]
    musique, gated, mistyped = missing_inputs(SHIPPED, f"{SHIPPED}:dev", "memrewardbench", "./mine.jsonl")
    assert "corpora/musique_ans_v1.0_train.jsonl" in musique
    assert "gated" in gated and "hf auth login" in gated
    assert "mine.jsonl: no such file" in mistyped

    files.source("musique", tmp_path / "corpora")
    assert missing_inputs(SHIPPED) == [gated]
    hub.stop()
    assert sum("cannot fetch" in line for line in missing_inputs(ROOT / "data/no_benchmark.yaml")) >= 2


def test_a_broken_transfer_leaves_nothing_in_the_cache(hub, monkeypatch):
    monkeypatch.setattr("huggingface_hub.file_download.time.sleep", lambda seconds: None)
    hub.cut_short.add(MUSIQUE.file)
    with pytest.raises(MemjudgeError, match="cannot fetch it from the Hub"):
        fetch_inputs("musique")
    hub.cut_short.clear()
    fetch_inputs("musique")
    assert MUSIQUE.fetch().read_bytes() == hub.repos[MUSIQUE.repo][MUSIQUE.file]


def test_a_revision_that_the_hub_lacks_gives_way_to_the_latest_which_is_recorded(hub, caplog):
    hub.lost_revisions.add(MUSIQUE.revision)
    assert missing_inputs("musique") == []
    [fetched] = fetch_inputs("musique")
    assert fetched["revision"] == hub.COMMIT and "its latest is used" in caplog.text
    hub.stop()
    assert fetch_inputs("musique") == [fetched]


def test_a_file_from_github_must_arrive_whole_and_with_its_hash(hub):
    path = LETTA.fetch()
    path.unlink()
    hub.cut_short.add(LETTA.file)
    with pytest.raises(MemjudgeError, match=r"cannot fetch .*letta:FILE"):
        fetch_inputs("letta")
    hub.cut_short.clear()
    hub.repos[LETTA.repo][LETTA.file] += b"\n"
    with pytest.raises(MemjudgeError, match="arrived damaged"):
        fetch_inputs("letta")
    assert not list(path.parent.iterdir())


def test_a_mistyped_data_set_is_one_line(hub, cli):
    status, out, error = cli("data", "stats", "memrewardbench", "--json")
    assert (status, json.loads(out)["pairs"]) == (0, 7) and "Fetching" not in error
    status, _, error = cli("data", "stats", "LCM-Lab/MemoryRewardBnch")
    assert status == 1 and "check the name" in error and error.count("\n") == 1


@pytest.mark.parametrize(
    "command", [("eval", "--data", "demo:test", "--model"), ("data", "build", "--tokenizer")]
)
def test_a_model_that_the_hub_does_not_give_is_one_line(hub, cli, command):
    for name in ("owner/mistyped", "owner/unreachable"):
        status, _, error = cli(*command, name, "--out", "out.jsonl")
        assert status == 1 and error.count("\n") == 1
        assert error.startswith(f"error: {name}: ") and "folder" in error
        hub.stop()


def test_a_downloaded_model_trains_without_waiting_for_the_hub(hub, tiny_model):
    def train(out):
        words = ("train", "sft", "--model_name_or_path", "owner/model", "--max_steps", 1, "--eval_limit", 2)
        return run(hub, *words, "--lora_top_layers", 1, "--output_dir", out)

    hub.add("owner/model", Path(tiny_model))
    online = train("online")
    assert online.returncode == 0, online.stderr
    hub.stop()
    offline = train("offline")
    assert offline.returncode == 0 and "out of reach" in offline.stderr
    assert "Retrying" not in offline.stderr, offline.stderr


def test_a_judge_whose_card_does_not_arrive_is_not_scored_with_another_prompt(hub, cli, tiny_model):
    hub.add("owner/judge", Path(tiny_model))
    hub.failing.add("memjudge.json")
    status, _, error = cli("eval", "--model", "owner/judge", "--data", "demo:test", "--out", "out")
    assert status == 1 and "the Hub failed when asked for memjudge.json" in error


def test_offline_a_judge_without_its_card_does_not_pass_for_untrained(hub):
    hub.repos["owner/plain"] = hub.repos["owner/unlisted"] = {"config.json": b"{}"}
    hub.repos["owner/trained"] = {"config.json": b"{}", "memjudge.json": b"{}"}
    for name in ("owner/plain", "owner/trained"):
        huggingface_hub.snapshot_download(name, allow_patterns="config.json")  # keeps the list of files
    config = Path(huggingface_hub.hf_hub_download("owner/unlisted", "config.json"))
    hub.stop()
    assert read_card("owner/plain") is None
    with pytest.raises(MemjudgeError, match="is a trained judge, but"):
        read_card("owner/trained")
    with pytest.raises(MemjudgeError, match=f"may be a trained judge.*{config.parent}"):
        read_card("owner/unlisted")
