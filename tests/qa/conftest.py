import json

import pytest

from tests.data.sources.rhelm.conftest import write_persona
from tests.qa.scripted import models

NORA, IVO = "Dr._Nora_Quill", "Ivo_R._Stam"


@pytest.fixture
def data(tmp_path):
    write_persona(tmp_path / "data", NORA)
    return tmp_path / "data"


@pytest.fixture
def edit_questions(data):
    """Drops the questions that ``keep`` refuses, and sets some keys of the others."""

    def edit(keep=lambda row: True, **values):
        path = next(data.glob(f"QA_final/*{NORA}*"))
        rows = [json.loads(line) for line in path.read_text().splitlines()]
        path.write_text("".join(json.dumps(row | values) + "\n" for row in rows if keep(row)))

    return edit


@pytest.fixture
def out(tmp_path):
    return tmp_path / "run"


@pytest.fixture
def server(monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    monkeypatch.delenv("OPENAI_BASE_URL", raising=False)
    with models() as running:
        yield running


@pytest.fixture(scope="session")
def cache(tmp_path_factory):
    return tmp_path_factory.mktemp("embeddings")


@pytest.fixture
def qa(cli, data, out):
    """Runs ``memjudge qa``. It gives the scores or, for a status other than 0, the error output."""

    def run(context, *words, status=0):
        code, printed, errors = cli(
            "qa", "--data", f"rhelm:{data}", "--context", context, "--out", out, *words
        )
        assert code == status, errors
        assert status or printed
        return errors if status else json.loads((out / "scores.json").read_text())

    return run


@pytest.fixture
def ask(qa, server):
    """The same, with the server's models answering and grading."""

    def run(context, *words, status=0):
        served = ["--backend", "openai", "--base-url", server.url, "--max-retries", 0]
        return qa(context, *served, "--model", "reader", "--grader", "grader", *words, status=status)

    return run


def lines(out):
    rows = map(json.loads, (out / "predictions.jsonl").read_text().splitlines())
    return {row["id"]: row for row in rows}
