"""``memjudge check``, on a real tiny model whose threshold is set so that it flags every step or none."""

import json
import shutil

import pytest

from memjudge import Judge
from memjudge.models.card import JudgeCard
from memjudge.prompt.builtin import STEPWISE_PROMPTS
from tests.trajectory.test_windows import QUESTION, TALK, chain

EPISODES = [
    {
        "id": "lamp",
        "question": "Where is the lamp?",
        "steps": [
            {"input": "The lamp is in the shed.", "memory": "Lamp: shed."},
            {"input": "The lamp went to the attic.", "memory": ["Lamp: <script>cellar</script>."]},
        ],
    },
    {"steps": [{"input": "Ben keeps bees.", "memory": ["Ben keeps bees."]}]},
]


@pytest.fixture(scope="module")
def strict_judge(tiny_model, tmp_path_factory):
    folder = shutil.copytree(tiny_model, tmp_path_factory.mktemp("judge") / "strict")
    JudgeCard(STEPWISE_PROMPTS["brief"], tiny_model, method="stepwise", thresholds={1: 99.0}).save(folder)
    return folder


def write(path, text):
    path.write_text(text)
    return path


def test_one_trajectory_gives_what_python_gives(cli, tiny_model, tmp_path):
    trajectory = chain("Lamp: shed.", "Lamp: cellar.")
    files = ["--question", write(tmp_path / "q", QUESTION), "--trajectory", write(tmp_path / "t", trajectory)]
    status, out, _ = cli("check", "--model", tiny_model, *files, "--json")
    [found] = json.loads(out)["trajectories"]
    expected = Judge.from_pretrained(tiny_model, method="stepwise").check(QUESTION, trajectory)
    assert (status, found["id"], found["first_fault"]) == (0, "t", expected.first_fault)
    assert [step["score"] for step in found["steps"]] == pytest.approx([s.score for s in expected.steps])
    assert list(found["steps"][0]) == ["number", "place", "score", "faulty", "aspect", "evidence"]


def test_per_step_gives_a_long_trajectory_a_milder_threshold(cli, tmp_path):
    episodes = write(tmp_path / "episodes.jsonl", json.dumps(EPISODES[0]))
    runs = (cli("check", "--episodes", episodes, "--json", *flags)[1] for flags in ([], ["--per-step"]))
    whole, by_step = (json.loads(out)["trajectories"][0]["threshold"] for out in runs)
    assert whole < by_step < 0


def test_episodes_give_rates_and_a_page_on_which_text_stays_text(cli, strict_judge, tmp_path):
    episodes = write(tmp_path / "episodes.jsonl", "\n".join(map(json.dumps, EPISODES)))
    status, out, _ = cli(
        "check", "--model", strict_judge, "--episodes", episodes, "--out", tmp_path / "p.html"
    )
    assert status == 0
    assert "First fault, at step 1: It " in out
    assert "Flagged: 3 of 3 steps" in out and "2 of 2 trajectories" in out
    page = (tmp_path / "p.html").read_text()
    assert page.count('class="step faulty"') == 3
    assert "&lt;script&gt;cellar" in page and "<script>" not in page


def test_a_mem0_dump_is_checked_against_the_conversation(cli, strict_judge, tmp_path):
    memories = [{"id": str(n), "memory": text} for n, text in enumerate(["Lives in Oslo", "Keeps bees"])]
    words = ["check", "--model", strict_judge, "--json", "--episodes"]
    words.append(write(tmp_path / "dump.json", json.dumps({"results": memories})))
    status, _, error = cli(*words)
    assert status == 1 and "give the conversation with --question" in error
    status, out, _ = cli(*words, "--question", write(tmp_path / "talk.txt", TALK))
    [found] = json.loads(out)["trajectories"]
    assert (status, [step["place"] for step in found["steps"]]) == (0, ["entry 1", "entry 2"])


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--trajectory t.html", "needs --question"),
        ("--trajectory t.html --question t.html --out t.html", "would overwrite the input"),
        ("--trajectory t.html --question t.html --out t.txt", "ends in .html"),
        ("--trajectory t.html --question t.html --method pointwise", "the pointwise method has no steps"),
    ],
)
def test_a_mistake_is_one_line(cli, tiny_model, tmp_path, monkeypatch, flags, cause):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "t.html", "Ada has the key.")
    status, out, error = cli("check", "--model", tiny_model, *flags.split())
    assert (status, out) == (1, "") and cause in error.splitlines()[-1]
    assert (tmp_path / "t.html").read_text() == "Ada has the key."
