import hashlib
import json
import os
import subprocess
import sys
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from memjudge.data.benchmark import HUB_NAME
from memjudge.data.loading import load_pairs
from memjudge.data.splits import split_pairs
from tests.data.release import write_release


@contextmanager
def hub_serving(folder, repo=HUB_NAME, failing=None):
    """As much of the Hub's HTTP interface as a download uses."""
    files = {path.name: path.read_bytes() for path in folder.iterdir()}

    class Hub(BaseHTTPRequestHandler):
        def do_GET(self):
            status, body = 200, json.dumps({"id": repo, "sha": "c" * 40}).encode()
            name, error = self.path.rpartition("/")[2], ""
            if repo not in self.path:
                status, error = 404, "RepoNotFound"
            elif name == failing:
                status = 507
            elif "/resolve/" in self.path and name in files:
                body = files[name]
            elif "/resolve/" in self.path or "/tree/main/" in self.path:
                status, error = 404, "EntryNotFound"
            elif "/tree/" in self.path:
                tree = [
                    {"type": "file", "path": n, "size": len(b), "oid": "0" * 40} for n, b in files.items()
                ]
                body = json.dumps(tree).encode()
            self.send_response(status)
            headers = {"ETag": hashlib.sha1(body).hexdigest(), "X-Repo-Commit": "c" * 40}
            headers |= {"Content-Length": len(body), "X-Error-Code": error}
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body * (self.command == "GET"))

        do_HEAD = do_GET

    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server.server_port
        finally:
            server.shutdown()


def run_against_hub(port, cache, *words):
    env = {name: value for name, value in os.environ.items() if not name.startswith("HF_")}
    env |= {"HF_ENDPOINT": f"http://127.0.0.1:{port}", "HF_HOME": str(cache)}
    env |= {"no_proxy": "127.0.0.1", "HF_HUB_DISABLE_TELEMETRY": "1"}
    command = [sys.executable, "-m", "memjudge", *map(str, words)]
    return subprocess.run(command, env=env, capture_output=True, text=True, timeout=120)


def test_the_hub_online_then_unreachable(tmp_path_factory, tmp_path):
    release = write_release(tmp_path_factory.mktemp("release"))

    def stats(data, cache="cache"):
        return run_against_hub(port, tmp_path / cache, "data", "stats", data, "--json")

    with hub_serving(release) as port:
        online, mistyped = stats("memrewardbench:dev"), stats("LCM-Lab/MemoryRewardBnch")
    assert json.loads(online.stdout)["pairs"] == len(split_pairs(load_pairs(release))["dev"])
    assert "the published ones" in online.stderr
    assert stats("memrewardbench:dev").stdout == online.stdout
    for failed, fix in ((mistyped, "check the name"), (stats("memrewardbench", "empty"), "hf download")):
        assert failed.returncode == 1 and fix in failed.stderr and failed.stderr.count("\n") == 1


@pytest.mark.parametrize(
    "command", [("eval", "--data", "demo:test", "--model"), ("data", "build", "--tokenizer")]
)
def test_a_model_that_the_hub_does_not_give_is_one_line(tiny_model, tmp_path, command):
    words = (*command, "owner/mistyped", "--out", tmp_path / "out.jsonl")
    with hub_serving(Path(tiny_model), "owner/model") as port:
        mistyped = run_against_hub(port, tmp_path / "cache", *words)
    for failed in (mistyped, run_against_hub(port, tmp_path / "cache", *words)):
        assert failed.returncode == 1 and failed.stderr.count("\n") == 1
        assert failed.stderr.startswith("error: owner/mistyped: ") and "folder" in failed.stderr


def test_a_downloaded_model_trains_without_waiting_for_the_hub(tiny_model, tmp_path):
    def train(out):
        words = ("train", "sft", "--model_name_or_path", "owner/model", "--max_steps", 1, "--eval_limit", 2)
        return run_against_hub(
            port, tmp_path / "cache", *words, "--lora_top_layers", 1, "--output_dir", tmp_path / out
        )

    with hub_serving(Path(tiny_model), "owner/model") as port:
        online = train("online")
    assert online.returncode == 0, online.stderr
    offline = train("offline")
    assert offline.returncode == 0 and "out of reach" in offline.stderr
    assert "Retrying" not in offline.stderr, offline.stderr


def test_a_judge_whose_card_does_not_arrive_is_not_scored_with_another_prompt(tiny_model, tmp_path):
    with hub_serving(Path(tiny_model), "owner/judge", failing="memjudge.json") as port:
        words = ("eval", "--model", "owner/judge", "--data", "demo:test", "--out", tmp_path / "out")
        failed = run_against_hub(port, tmp_path / "cache", *words)
    assert failed.returncode == 1 and "the Hub failed when asked for memjudge.json" in failed.stderr
