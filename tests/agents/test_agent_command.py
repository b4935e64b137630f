import json
import shutil
from pathlib import Path
from threading import Barrier

import pytest

from memjudge.backends.same_model import FULL_TEST
from memjudge.data.labels import restrictions_of
from memjudge.data.loading import load_pairs
from memjudge.logs.loading import read_episodes
from memjudge.trajectory.parsing import parse_trajectory
from tests.agents.scripted import rows, said, stories


def counts(printed, kind="plain"):
    return json.loads(printed)["outcomes"][kind]


def episode_about(name, out):
    return next(row for row in rows(out) if name in row["question"])


def test_the_sequential_agent_carries_its_memory_and_answers_from_that_alone(agent, server, out):
    printed, _ = agent("--json")
    assert (counts(printed)["right"], counts(printed)["steps"]) == (6, 18)
    cleo = episode_about("Cleo", out)
    assert cleo["steps"][1]["input"] == "Cleo moved to the bedroom.\nDov moved to the attic."
    kept = ["Cleo moved to the bedroom."]
    assert [step["memory"] for step in cleo["steps"]] == [["Nothing yet."], kept, kept]
    assert (cleo["answer"], cleo["expected"], cleo["correct"]) == ("bedroom", "bedroom", True)
    answering = [body for body in server.bodies if body["messages"][0]["content"].startswith("Answer")]
    assert [body["messages"][1]["content"].count("moved") for body in answering] == [1] * 6
    assert {body["temperature"] for body in answering} == {0}


def test_episodes_are_read_back_without_a_warning(agent, out, caplog):
    agent()
    episodes = list(read_episodes(out))
    assert [(len(episode.steps), episode.restrictions) for episode in episodes] == [
        (3, ("benchmark-source",))
    ] * 6
    assert not caplog.records


def test_the_parallel_agent_reads_each_part_afresh_and_merges(agent, out):
    agent("--agent", "parallel", "--parts", 3)
    steps = episode_about("Ada", out)["steps"]
    kept, nothing = "Ada moved to the kitchen.", "Nothing yet."
    assert [step.get("part") for step in steps] == [1, 2, 3, None]
    assert [step["memory"] for step in steps] == [[kept], [kept, nothing], [kept, nothing, nothing], [kept]]
    assert all(row["correct"] for row in rows(out))


def test_a_step_of_every_episode_is_in_flight_at_once(agent, server):
    together = Barrier(6, timeout=20)
    server.fault = lambda body: together.wait() and None
    agent()
    assert len(server.bodies) == 6 * 4 and not together.broken


def test_a_failed_step_stops_only_its_episode_and_only_what_is_missing_is_asked_again(agent, server, out):
    def fail_late(body):
        if "Where is Cleo" in (text := body["messages"][1]["content"]) and "Finn" in text:
            return 500, {"error": {"message": "oops"}}

    server.fault = fail_late
    printed, errors = agent("--json", status=1)
    assert (counts(printed)["exact_match"], counts(printed)["unfinished"]) == (1.0, {"failed": 1})
    assert "1 of 6 episodes stopped" in errors and len(rows(out)) == 5

    server.fault = lambda body: None
    answered = list(server.bodies)
    agent()
    assert sum(body not in answered for body in server.bodies) == 2  # Cleo's last step, and the answer
    assert len(server.bodies) <= len(answered) + 2 + 2 * FULL_TEST
    assert len({row["id"] for row in rows(out)}) == len(rows(out)) == 6


def test_a_killed_run_ends_as_an_unbroken_one_does(agent, server, out):
    agent("--rollouts", 2, model="erratic")
    whole = out.read_text()
    out.write_text(whole[: len(whole) // 3])
    server.bodies.clear()
    agent("--rollouts", 2, "--batch-size", 5, model="erratic")
    assert out.read_text() == whole and len(server.bodies) <= 2 * FULL_TEST


def test_a_run_can_grow_but_not_change(agent, out):
    agent("--limit", 2)
    agent("--limit", 4, "--rollouts", 2, "--weak-model", "weak")
    before = out.read_text()
    assert len(rows(out)) == 12
    assert "another model" in agent(model="erratic", status=1)[1]
    assert "another weak model" in agent("--rollouts", 2, status=1)[1]
    assert "another --temperature (0.7, not 1.0)" in agent("--temperature", 1, status=1)[1]
    assert "another --chunk-tokens" in agent("--chunk-tokens", 8, status=1)[1]
    assert "would not run" in agent("--limit", 1, "--weak-model", "weak", status=1)[1]
    assert out.read_text() == before


def test_a_server_that_changes_its_model_between_runs_is_refused(agent, server):
    def answering_as(name):
        return lambda body: (200, said("Ada moved to the attic.")[1] | {"model": name})

    server.fault = answering_as("careful-2024")
    agent("--limit", 1)
    server.fault = answering_as("careful-2025")
    assert "the answers of another model" in agent(status=1)[1]


def test_a_killed_run_of_0_2_goes_on_from_its_own_replies(agent, server, out):
    shutil.copytree(Path(__file__).with_name("saved_by_0.2"), out.parent, dirs_exist_ok=True)
    before = out.read_text()
    out.write_text(before.replace('"correct": true', '"correct": false', 1))  # as its marking could
    agent(model="erratic")
    assert out.read_text().startswith(before) and len(rows(out)) == 6
    assert len(server.bodies) == 2  # Bram's last step, and the answer


def test_cut_off_replies_are_counted_and_thinking_is_no_part_of_the_memory(agent, server, out):
    server.fault = lambda body: said("<think>Hm.</think>Ada is", "length")
    assert counts(agent("--json", "--limit", 1)[0])["cut_off"] == 3
    assert rows(out)[0]["steps"][0]["memory"] == ["Ada is"]
    server.fault = lambda body: said("<think>Hm, so", "length")
    assert "raise --max-new-tokens" in agent("--out", out.with_name("other.jsonl"), status=1)[1]


def test_the_prompts_tags_are_no_part_of_the_memory(agent, server, out):
    server.fault = lambda body: said("<notes>\nAda left.\n</notes>\n<text>\nDov <b>ran</b>.")
    agent("--agent", "parallel", "--limit", 1)
    assert {text for step in rows(out)[0]["steps"] for text in step["memory"]} == {
        "Ada left.\nDov <b>ran</b>."
    }


@pytest.mark.parametrize(("name", "setting"), [("sequential", "sequential-drop"), ("parallel", "mixed-drop")])
def test_withheld_evidence_makes_the_worse_side(agent, out, tmp_path, name, setting):
    agent("--agent", name, "--withhold-evidence", "--pairs-out", tmp_path / "pairs.jsonl")
    pairs = load_pairs(tmp_path / "pairs.jsonl")
    assert [(pair.setting, pair.extras["contrast"]) for pair in pairs] == [(setting, "evidence-withheld")] * 6
    pair = next(pair for pair in pairs if pair.question.endswith("Where is Cleo?"))
    assert ["Cleo moved" in text for text in (pair.question, pair.better, pair.worse)] == [True, True, False]
    assert [parse_trajectory(side).answer for side in (pair.better, pair.worse)] == ["bedroom", "nowhere"]
    assert restrictions_of(pair) == ["benchmark-source"] and pair.group == "babi:qa1_stories:3"


@pytest.mark.parametrize(("name", "step"), [("sequential", 2), ("parallel", 1)])
def test_a_weak_pair_differs_in_one_update(agent, tmp_path, name, step):
    agent("--agent", name, "--weak-model", "weak", "--pairs-out", tmp_path / "pairs.jsonl")
    pairs = load_pairs(tmp_path / "pairs.jsonl")
    pair = next(pair for pair in pairs if pair.question.endswith("Where is Cleo?"))
    better, worse = (
        [one.memory for one in parse_trajectory(side).steps] for side in (pair.better, pair.worse)
    )
    assert (len(pairs), pair.fault.step, len(better)) == (6, step, step) and better[:-1] == worse[:-1]
    assert (better[-1], worse[-1]) == (("Cleo moved to the bedroom.",), ("Cleo moved to the cellar.",))


def test_a_weak_update_that_does_no_harm_gives_no_pair(agent, tmp_path):
    printed, _ = agent("--weak-model", "careful-too", "--pairs-out", tmp_path / "pairs.jsonl")
    assert "no pairs" in printed and not (tmp_path / "pairs.jsonl").exists()


def test_right_rollouts_are_paired_with_wrong_ones_also_after_resuming(agent, out, tmp_path):
    agent("--rollouts", 4, model="erratic")
    agent("--rollouts", 4, "--pairs-out", tmp_path / "pairs.jsonl", model="erratic")
    marks = {row["id"]: row["correct"] for row in rows(out)}
    named = [pair.extras["episodes"].split() for pair in load_pairs(tmp_path / "pairs.jsonl")]
    assert named and all((marks[right], marks[wrong]) == (True, False) for right, wrong in named)
    assert all(right.split("-")[0] == wrong.split("-")[0] for right, wrong in named)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--pairs-out", "pairs.jsonl"], "needs --rollouts 2"),
        (["--gate", "rewrite"], "--gate needs --judge"),
        (["--parts", 3], "--parts needs --agent parallel"),
        (["--rollouts", 2, "--temperature", 0], "all rollouts and drafts are the same"),
        (["--top-p", 0], "--top-p is above 0"),
        (["--data", "demo", "--withhold-evidence"], "no marked evidence"),
        (["--data", "letta:missing.jsonl"], "no such file"),
    ],
)
def test_a_mistaken_flag_gets_one_line_before_any_request(agent, server, words, message):
    errors = agent(*words, status=1)[1]
    assert message in errors and errors.count("\n") == 1 and not server.bodies


def test_a_file_of_the_users_is_left_alone(agent, out):
    out.write_text('{"steps": []}\n')
    assert "episodes.jsonl:1: not a line that memjudge agent wrote" in agent(status=1)[1]
    assert out.read_text() == '{"steps": []}\n'


def test_a_local_model_runs_and_a_prompt_past_its_window_is_counted(cli, tiny_model, tmp_path, out):
    command = ["agent", "--model", tiny_model, "--data", stories(tmp_path), "--length", "whole", "--json"]
    command += ["--agent", "parallel", "--chunk-tokens", 24, "--max-new-tokens", 4, "--limit", 3]
    status, printed, _ = cli(*command, "--out", out)
    assert (status, counts(printed)["steps"], counts(printed)["cut_off"]) == (0, 9, 9)
    status, printed, errors = cli(*command, "--out", tmp_path / "short.jsonl", "--max-length", 20)
    assert (status, counts(printed)["unfinished"], counts(printed)["exact_match"]) == (
        1,
        {"too_long": 3},
        0,
    )
    assert "does not fit the model's window" in errors
