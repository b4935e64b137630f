"""Stand-ins for the routes of vLLM and llama.cpp. The slow tests run the same code against the real ones."""

import json
from contextlib import closing, contextmanager

import pytest

from memjudge.backends.opening import open_backend
from memjudge.backends.protocol import BackendOptions
from memjudge.errors import MemjudgeError
from memjudge.prompt import Chat, Choice
from tests.backends.serving import scripted_server

IS_IT = Choice(Chat("", "Is it?"), "[[", ("A", "B"))
A, B = b"AB"  # their tokens are bytes


@contextmanager
def served(entry, routes, model="judge", **options):
    def answer(path, body, headers):
        route = path.partition("?")[0].removeprefix("/v1")
        return 200, {"data": [{"id": "judge", **entry}]} if route == "/models" else routes[route](body)

    with scripted_server(answer) as url:
        options = BackendOptions("openai", base_url=url, cache=False, **options)
        with closing(open_backend(str(model), options)) as backend:
            yield backend


def with_logprobs(tokens):
    return {"choices": [{"logprobs": {"content": [{"top_logprobs": tokens}]}}]}


@pytest.fixture
def adapter(tmp_path):
    (tmp_path / "adapter_config.json").write_text(json.dumps({"base_model_name_or_path": "base"}))
    return {"model": tmp_path, "served_model_name": "judge"}


def llama_routes(asked):
    def complete(body):
        asked.append(body["top_logprobs"])
        rare = [{"id": B, "logprob": -9.0}] if body["top_logprobs"] > 20 else []
        return with_logprobs([{"id": A, "logprob": -1.0}, *rare])

    return {
        "/props": lambda body: {"model_path": "judge.gguf"},
        "/lora-adapters": lambda body: [{"path": "lora.gguf", "scale": 0}],
        "/apply-template": lambda body: {"prompt": "".join(one["content"] for one in body["messages"])},
        "/tokenize": lambda body: {"tokens": list(body["content"].encode())},
        "/chat/completions": complete,
    }


def test_llama_cpp_is_asked_for_more_tokens_until_both_verdicts_are_among_them():
    asked = []
    with served({"owned_by": "llamacpp"}, llama_routes(asked)) as backend:
        [(_, odds)] = backend.choose([IS_IT])
    assert (odds.log_odds, asked) == (8, [20, 1000])


def test_an_adapter_that_llama_cpp_has_switched_off_is_refused(adapter):
    refused = pytest.raises(MemjudgeError, match="applies no adapter")
    with refused, served({"owned_by": "llamacpp"}, llama_routes([]), **adapter):
        pass


@pytest.mark.parametrize(
    ("parent", "cause"), [(None, "is not an adapter"), ("base", "answers exactly as its base model")]
)
def test_an_adapter_that_vllm_does_not_apply_is_refused(adapter, parent, cause):
    routes = {"/chat/completions": lambda body: with_logprobs([{"token": "A", "logprob": -1.0}])}
    entry = {"owned_by": "vllm", "parent": parent}
    with pytest.raises(MemjudgeError, match=cause), served(entry, routes, **adapter):
        pass


def test_a_reward_models_score_is_its_heads_own():
    routes = {"/classify": lambda body: {"data": [{"probs": [0.95 if body["use_activation"] else 3.0]}]}}
    with served({"owned_by": "vllm"}, routes, method="scalar") as backend:
        [(_, odds)] = backend.choose([Choice(IS_IT.chat, "It is.", None)])
    assert odds.log_odds == 3

    routes = {"/classify": lambda body: {"data": [{"probs": [0.95]}]}}
    refused = pytest.raises(MemjudgeError, match="ignores use_activation")
    with refused, served({"owned_by": "vllm"}, routes, method="scalar"):
        pass
