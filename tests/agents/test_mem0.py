"""The real mem0ai package, with the scripted server for its model and its embedder."""

import json
import os
import subprocess
import sys
from contextlib import closing

import pytest

from memjudge.agents.mem0_agent import Mem0Agent
from memjudge.agents.rollouts import AgentTask, Rollout
from memjudge.agents.writing import AgentModel, Writer
from memjudge.backends.opening import open_backend
from memjudge.backends.protocol import BackendOptions
from memjudge.backends.same_model import FULL_TEST
from memjudge.data.loading import load_pairs
from memjudge.trajectory.parsing import parse_trajectory
from tests.agents.scripted import rows, said


@pytest.fixture
def mem0(server):
    return ["--agent", "mem0", "--embedder", "words", "--embedder-url", server.url]


def extractions(server):
    return [body for body in server.bodies if "## New Messages" in body["messages"][-1]["content"]]


def remembered(server, *chunks):
    """An agent, and its rollout of these chunks."""
    backend = open_backend("careful", BackendOptions("openai", base_url=server.url))
    agent = Mem0Agent(Writer(AgentModel(backend)), "words", BackendOptions(base_url=server.url))
    rollout = Rollout(AgentTask("task", "", chunks))
    agent.remember([rollout])
    return closing(agent), rollout


def test_mem0_stores_with_its_own_prompt_and_each_episode_has_its_own_store(agent, mem0, server, out):
    agent(*mem0, "--batch-size", 4)
    assert [row["correct"] for row in rows(out)] == [True] * 6
    for row in rows(out):
        read = [line for step in row["steps"] for line in step["input"].splitlines()]
        assert [step["memory"] for step in row["steps"]] == [read[:2], read[:4], read]
    asked = extractions(server)
    assert len(asked) == 18 and all(len(body["messages"][0]["content"]) > 30_000 for body in asked)
    assert not any("Where is" in body["messages"][1]["content"] for body in asked)
    assert [body for body in server.bodies if "response_format" in body] == asked
    known = [body["messages"][1]["content"].split("## Existing Memories")[1].split("##")[0] for body in asked]
    assert sorted(text.count("moved") for text in known) == [0] * 6 + [2] * 6 + [4] * 6


def test_a_store_is_rebuilt_from_the_kept_replies(agent, mem0, server, out):
    agent(*mem0)
    whole = out.read_text()
    out.unlink()
    server.bodies.clear()
    agent(*mem0)
    assert out.read_text() == whole and len(server.bodies) <= 2 * FULL_TEST


def test_the_texts_date_stands_for_today_and_a_search_can_stop_at_a_step(server):
    opened, rollout = remembered(
        server, "[2023-05-08 10:00] Ada moved to the attic.", "Ada moved to the garden."
    )
    with opened as agent:
        assert len(agent.search(rollout, "Where is Ada?", 5)) == 2
        assert agent.search(rollout, "Where is Ada?", 5, steps=1) == ["Ada moved to the attic."]
    dated = "## Observation Date\n2023-05-08\n\n## Current Date\n2023-05-08\n\n# Output:"
    assert [body["messages"][1]["content"].endswith(dated) for body in extractions(server)] == [True, True]


@pytest.mark.parametrize(
    ("reply", "stored"),
    [
        (
            'Here:\n```json\n{"memory": [{"text": "Ada left."}, {"text": "Ada left."}, {}]}\n```',
            ["Ada left."],
        ),
        ('{"memory": []}', []),
        ('{"memory": [{"text": "Ada le', None),
        ('{"memory": ["Ada left."]}', None),
        ('{"memory": [{"text": 7}]}', None),
        ('{"facts": []}', None),
        ("[]", None),
    ],
)
def test_a_reply_that_mem0_cannot_use_is_told_from_nothing_to_store(server, reply, stored):
    server.fault = lambda body: "messages" in body and said(reply)
    opened, rollout = remembered(server, "Ada left.")
    with opened:
        assert (rollout.memory, rollout.kept[0].unparsed) == (stored or [], stored is None)


def test_an_entry_that_mem0_loses_stops_the_episode(server):
    refusal = 400, {"error": {"message": "no"}}
    server.fault = lambda body: "Ada moved to the attic." in body.get("input", ()) and refusal
    opened, rollout = remembered(server, "Ada moved to the attic.")
    with opened:
        assert rollout.failure.error == "Mem0 could not embed or store an entry"


def test_a_refused_embedder_gets_one_line_without_the_key(agent, mem0, server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "key-0f9a8b7c6d5e")
    server.fault = lambda body: "input" in body and (401, {"error": {"message": "bad key-0f9a8b7c6d5e"}})
    errors = agent(*mem0, "--embedder-api-key-env", "OPENAI_API_KEY", status=1)[1]
    assert errors == "error: Mem0 failed, with the embedder words: HTTP 401: bad ***\n"


def test_a_gate_acts_before_mem0_stores(agent, mem0, server, out):
    judge = ["--judge", "judge", "--judge-url", server.url, "--method", "stepwise", "--gate", "rewrite"]
    agent(*mem0, *judge, "--limit", 2, model="corrigible")
    for row in rows(out):
        assert row["correct"] and "cellar" not in json.dumps(row["steps"][-1]["memory"])
        assert all("cellar" in step["drafts"][0]["text"] for step in row["steps"])


def test_pairs_are_dumps(agent, mem0, tmp_path):
    agent(
        *mem0,
        "--limit",
        2,
        "--withhold-evidence",
        "--weak-model",
        "weak",
        "--pairs-out",
        tmp_path / "p.jsonl",
    )
    pairs = load_pairs(tmp_path / "p.jsonl")
    assert [pair.setting for pair in pairs] == ["mem0-out", "mem0-mem"] * 2
    assert [len(parse_trajectory(side).steps) for side in (pairs[0].better, pairs[0].worse)] == [6, 5]
    assert ["cellar" in side for side in (pairs[1].better, pairs[1].worse)] == [False, True]


# Stops the run at any attempt to reach another host, before the attempt is made.
ONLY_LOCAL = """
import os, sys

def watch(event, details):
    if event in ("socket.getaddrinfo", "socket.connect"):
        host = details[0] if event == "socket.getaddrinfo" else details[1][0]
        if host not in ("127.0.0.1", b"127.0.0.1"):
            os._exit(77)

sys.addaudithook(watch)
from memjudge.cli.main import main
try:
    main()
finally:
    print(sys.modules["mem0.memory.telemetry"].MEM0_TELEMETRY)
"""


def test_nothing_leaves_the_machine_or_lands_in_the_home_folder(flags, mem0, out, tmp_path):
    home = tmp_path / "home"
    home.mkdir()
    environment = {**os.environ, "HOME": str(home), "MEM0_TELEMETRY": "True", "OPENROUTER_API_KEY": "unused"}
    words = map(str, ["agent", *flags, *mem0, "--model", "careful", "--limit", 1, "--out", out])
    done = subprocess.run(
        [sys.executable, "-c", ONLY_LOCAL, *words], env=environment, capture_output=True, text=True
    )
    assert (done.returncode, done.stdout.split()[-1]) == (0, "False"), done.stderr
    assert not list(home.iterdir())


@pytest.mark.slow
def test_the_default_embedder_runs_here(agent, out):
    agent("--agent", "mem0", "--limit", 2)
    assert [row["correct"] for row in rows(out)] == [True, True]
