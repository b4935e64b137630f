import pytest

from tests.agents.scripted import models, stories


@pytest.fixture
def server(monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    monkeypatch.delenv("OPENAI_BASE_URL", raising=False)
    with models() as running:
        yield running


@pytest.fixture
def out(tmp_path):
    return tmp_path / "episodes.jsonl"


@pytest.fixture
def flags(server, tmp_path):
    """Six stories, each read in three chunks of two lines, by a model of the server."""
    tasks = ["--data", stories(tmp_path), "--length", "whole", "--chunk-tokens", 16]
    return [*tasks, "--backend", "openai", "--base-url", server.url, "--max-retries", 0]


@pytest.fixture
def agent(cli, flags, out):
    """Runs ``memjudge agent``, and gives its output and error output."""

    def run(*words, model="careful", status=0):
        code, printed, errors = cli("agent", *flags, "--model", model, "--out", out, *words)
        assert code == status, errors
        return printed, errors

    return run
