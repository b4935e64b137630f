import json
import os
import random
import tracemalloc
from collections import Counter

import pytest

from memjudge.data.benchmark import PUBLISHED_COUNTS, is_whole_benchmark
from memjudge.data.loading import dev_data_for, load_pairs, split_name
from memjudge.data.pair_file import write_pairs
from memjudge.data.splits import stratified_sample
from memjudge.errors import MemjudgeError
from memjudge.pairs import Pair
from tests.data.release import split_pairs, write_release, write_rows

SPLITS = {"train": 0.7, "dev": 0.1, "test": 0.2}


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    return write_release(tmp_path_factory.mktemp("release"))


@pytest.fixture(scope="module")
def pairs(release):
    return load_pairs(release)


def test_stats_of_the_release_are_the_published_ones(cli, release, pairs):
    stats = json.loads(cli("data", "stats", release, "--json")[1])
    assert (stats["pairs"], stats["published_differences"]) == (2400, [])
    assert stats["by_length"] == {"8k": 419, "16k": 503, "32k": 566, "64k": 563, "128k": 349}
    assert list(stats["by_setting"].values()) == [255, 134, 184, 227, 167, 159, 229, 245, 457, 343]
    assert stats["groups"] <= 5 * 250
    assert Counter(pair.criterion for pair in pairs) == {"process": 843, "outcome": 757, None: 800}
    assert is_whole_benchmark(pairs) and not is_whole_benchmark(pairs[1:])


def test_a_release_that_differs_says_where(cli, release, tmp_path):
    name = "Long-context_Reasoning.jsonl"
    (tmp_path / name).write_text((release / name).read_text().replace('"8k"', '"4k"', 1))
    status, out, errors = cli("data", "stats", tmp_path)
    assert status == 0
    assert "sequential-noise 8k has 100, not 101\n" in out
    assert errors == f"warning: {tmp_path} holds 800 of the benchmark's 2,400 pairs\n"


def test_the_real_row(shared):
    (pair,) = load_pairs(shared / "data/memrewardbench")
    assert (pair.setting, pair.length, pair.source) == ("generation-sequential", "64k", "memrewardbench")
    assert (len(pair.better), len(pair.worse)) == (132770, 132146)


def test_splits_are_stratified_and_share_no_group(pairs):
    splits = split_pairs(pairs)
    assert sum(len({p.group for p in part}) for part in splits.values()) == len({p.group for p in pairs})
    cells = Counter((p.setting, p.length) for p in pairs)
    for split, share in SPLITS.items():
        own = Counter((p.setting, p.length) for p in splits[split])
        assert all(abs(own[cell] - share * n) <= 2.5 for cell, n in cells.items())
    assert split_pairs(pairs, seed=1)["test"] != splits["test"]


def test_a_split_ignores_row_order_file_and_scrubbing(release, pairs):
    test = split_pairs(pairs)["test"]
    assert set(split_pairs(random.Random(1).sample(pairs, len(pairs)))["test"]) == set(test)
    assert [p for file in sorted(release.glob("*.jsonl")) for p in load_pairs(f"{file}:test")] == test
    assert [p.group for p in load_pairs(f"{release}:test", scrub=True)] == [p.group for p in test]


def test_few_groups_still_fill_every_split():
    three = [Pair(f"q{i}", "a", "b", group=str(i % 3)) for i in range(30)]
    assert [len(part) for part in split_pairs(three).values()] == [10, 10, 10]
    scattered = [Pair(f"{s}{n}", "a", "b", s, f"{n}k") for s in PUBLISHED_COUNTS for n in (1, 2, 4, 8, 16)]
    sizes = [len(part) for part in split_pairs(scattered).values()]
    assert all(abs(size - 50 * share) <= 2 for size, share in zip(sizes, SPLITS.values(), strict=True))


def test_data_split_writes_the_same_splits_with_their_groups(cli, release, pairs, tmp_path):
    assert cli("data", "split", release, "--out", tmp_path)[0] == 0
    for split, part in split_pairs(pairs).items():
        assert load_pairs(f"{tmp_path}:{split}") == load_pairs(tmp_path / f"{split}.jsonl") == part
    assert sorted(os.listdir(tmp_path)) == ["dev.jsonl", "test.jsonl", "train.jsonl"]
    before = (tmp_path / "train.jsonl").read_bytes()
    status, _, errors = cli("data", "split", tmp_path / "train.jsonl", "--out", tmp_path)
    assert status == 1 and "overwrite" in errors and (tmp_path / "train.jsonl").read_bytes() == before


def test_dev_data_never_overlaps_its_training_data(release, pairs, tmp_path):
    for split, part in split_pairs(pairs[::8]).items():
        write_pairs(tmp_path / f"{split}.jsonl", part)
    train = tmp_path / "train.jsonl"
    for data in (train, f"{train}:train", f"{tmp_path}:train", f"{release}:train"):
        dev = dev_data_for(data)
        assert (split_name(data), split_name(dev)) == ("train", "dev")
        assert not {p.group for p in load_pairs(data)} & {p.group for p in load_pairs(dev)}
    assert dev_data_for("memrewardbench:train") == "memrewardbench:dev"
    assert dev_data_for(release) is None
    (tmp_path / "dev.jsonl").unlink()
    assert dev_data_for(train) is None and dev_data_for(f"{tmp_path}:train") is None
    with pytest.raises(MemjudgeError, match="no dev file, only train and test"):
        load_pairs(f"{tmp_path}:dev")


def test_a_sample_is_proportional_nested_and_stable(release, pairs):
    sample = stratified_sample(pairs, 240)
    counts = Counter(pair.setting for pair in sample)
    assert len(sample) == 240
    assert all(abs(counts[setting] - sum(row) / 10) <= 1.5 for setting, row in PUBLISHED_COUNTS.items())
    assert set(stratified_sample(pairs, 50)) < set(sample) == set(stratified_sample(pairs[::-1], 240))
    scrubbed = stratified_sample(load_pairs(release, scrub=True), 240)
    assert [p.extras.get("unscrubbed_id", p.id) for p in scrubbed] == [p.id for p in sample]


def test_doubtful_pairs_are_kept_and_reported_with_their_lines(cli, tmp_path):
    sides = [("a", "b"), ("a", "b"), ("b", "a"), ("c", "c "), ("d", " ")]
    path = write_rows(tmp_path / "p.jsonl", [{"question": "q", "chosen": a, "rejected": b} for a, b in sides])
    _, output, errors = cli("data", "stats", path, "--json")
    stats = json.loads(output)
    assert stats["pairs"] == 5
    assert [stats["problems"][name] for name in ("duplicate", "contradictory", "identical", "empty")] == [
        1
    ] * 4
    assert [line[-3:] for line in errors.splitlines()] == [":2)", ":3)", ":4)", ":5)"]


@pytest.mark.parametrize("command", ["stats", "split"])
def test_stats_and_split_stream(cli, tmp_path, command):
    write_pairs(tmp_path / "p.jsonl", (Pair(str(i), "a" * 10**5, "b" * 10**5) for i in range(200)))
    tracemalloc.start()
    status = cli("data", command, tmp_path / "p.jsonl", *["--out", tmp_path / "out"] * (command == "split"))[
        0
    ]
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert status == 0 and peak < 15e6  # of a 40 MB file


def test_data_names_a_source_unless_a_folder_has_that_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert (split_name("synthetic"), dev_data_for("synthetic")) == ("train", "synthetic:dev")
    assert (dev_data_for("letta:f.jsonl:train"), dev_data_for("letta:f.jsonl")) == ("letta:f.jsonl:dev", None)
    with pytest.raises(MemjudgeError, match="no such file; letta reads"):
        load_pairs("letta:f.jsonl")
    for name in ("synthetic", "demo"):
        write_pairs(f"{name}/p.jsonl", [Pair("q", "a", "b")])
    assert load_pairs("synthetic") == load_pairs("./demo") == [Pair("q", "a", "b")] != load_pairs("demo")


@pytest.mark.parametrize(
    ("data", "fix"),
    [
        ("memrewardbnch", "memrewardbench or demo"),
        ("runs/x.jsonl", "no such file"),
        ("demo:tset", "dev or test"),
    ],
)
def test_a_mistyped_name_gives_one_line(cli, data, fix):
    status, _, errors = cli("data", "stats", data)
    assert status == 1 and fix in errors and errors.count("\n") == 1
