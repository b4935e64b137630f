import os
import signal
import subprocess
import sys

import pytest

from memjudge.data.loading import input_paths, load_pairs
from memjudge.data.pair_file import write_pairs
from memjudge.errors import MemjudgeError
from memjudge.files.output import refuse_overwriting, writing
from memjudge.pairs import Pair
from tests.conftest import ROOT

KILLED_WHILE_WRITING = """
import os, sys
from pathlib import Path
from memjudge.files.output import writing
from memjudge.files.output import partial_beside

folder = Path(sys.argv[1])
with partial_beside(folder / "model") as partial, writing(folder / "pairs[1].jsonl") as file:
    partial.mkdir()
    (partial / "weights").touch()
    os.kill(os.getpid(), int(sys.argv[2]))
"""


def kill_a_writer(folder, number):
    command = [sys.executable, "-c", KILLED_WHILE_WRITING, folder, str(int(number))]
    assert subprocess.run(command, cwd=ROOT).returncode == -number


def test_an_input_is_refused_as_an_output_under_any_name(tmp_path):
    given = tmp_path / "pairs.csv"
    given.touch()
    (tmp_path / "soft").symlink_to(given)
    (tmp_path / "hard").hardlink_to(given)
    for out in (given, tmp_path / "soft", tmp_path / "hard", f"{tmp_path}/./pairs.csv"):
        for data in (given, f"{given}:test", tmp_path):
            with pytest.raises(MemjudgeError, match="would overwrite the input"):
                refuse_overwriting(out, *input_paths(data))
    refuse_overwriting(tmp_path / "new.csv", given, None, "owner/name")
    assert input_paths("demo:test") == input_paths("owner/name") == []
    assert input_paths(f"rhelm:{tmp_path}")[0] == tmp_path


def test_a_replaced_pair_file_is_kept_named_and_not_read_with_its_folder(tmp_path, caplog):
    versions = [[Pair(question, "a", "b")] for question in "xyzz"]
    for pairs in versions:
        write_pairs(tmp_path / "p.jsonl", pairs)
    names = ["p.jsonl.old-1", "p.jsonl.old-2", "p.jsonl"]
    assert sorted(os.listdir(tmp_path)) == sorted(names) and "p.jsonl.old-2" in caplog.text
    assert [load_pairs(tmp_path / name) for name in names] == versions[:3]
    assert load_pairs(tmp_path) == versions[-1]


def test_a_write_that_fails_leaves_the_old_file_alone(tmp_path):
    (tmp_path / "p").write_text("old")
    with pytest.raises(ZeroDivisionError), writing(tmp_path / "p", keep_old=True) as file:
        file.write(str(1 / 0))
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("p", "old")]


def test_sigterm_leaves_no_partial_file(tmp_path):
    kill_a_writer(tmp_path, signal.SIGTERM)
    assert os.listdir(tmp_path) == []


def test_the_next_write_removes_what_sigkill_left_but_not_a_living_writers(tmp_path):
    kill_a_writer(tmp_path, signal.SIGKILL)
    assert len(os.listdir(tmp_path)) == 2
    living = f".model.{os.getppid()}.partial"
    (tmp_path / living).touch()
    for name in ("model", "pairs[1].jsonl"):
        with writing(tmp_path / name):
            pass
    assert sorted(os.listdir(tmp_path)) == [living, "model", "pairs[1].jsonl"]
