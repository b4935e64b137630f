"""The openai backend against vLLM's render server, which checks and tokenises requests without a GPU.

A relay sends each chat request there, and has transformers compute the answer to the tokens that come back.
"""

import shutil
from types import SimpleNamespace

import pytest
import torch

from memjudge.backends.protocol import Sampling
from memjudge.errors import MemjudgeError
from memjudge.models.loading import load_model
from memjudge.models.tokens import Encoder
from memjudge.prompt.builtin import PROMPTS
from memjudge.reporting.export import export_judge
from tests.backends.serving import (
    SHOWN,
    STEPPED,
    VLLM_PYTHON,
    VLLM_WITHOUT_GPU,
    call,
    ids_before_verdict,
    in_order,
    installed,
    margins,
    opened,
    pair_of,
    real_server,
    save_judge,
    scripted_server,
)

pytestmark = pytest.mark.slow
WINDOW = 256


@pytest.fixture(scope="module")
def judge(make_model, tmp_path_factory):
    folder = tmp_path_factory.mktemp("judge")
    adapter = save_judge(folder / "adapter", make_model(max_position_embeddings=WINDOW // 2), yarn_factor=2)
    export_judge(adapter, folder / "merged")
    return SimpleNamespace(adapter=adapter, merged=folder / "merged", model=load_model(adapter)[0])


@pytest.fixture(scope="module")
def render_server(judge, tmp_path_factory):
    command = [installed(VLLM_PYTHON.with_name("vllm")), "launch", "render", judge.merged]
    log = tmp_path_factory.mktemp("vllm") / "log"
    with real_server([*command, "--served-model-name", "judge"], log, **VLLM_WITHOUT_GPU) as url:
        yield url.removesuffix("/v1")


@pytest.fixture
def relay(render_server, judge):
    state = SimpleNamespace(rendered=[], ignored=(), adapters=[])

    def answer(path, body, headers):
        if body:
            body = {key: value for key, value in body.items() if key not in state.ignored} | {
                "model": "judge"
            }
        if path != "/v1/chat/completions":
            status, passed = call(render_server + path, body)
            return status, {"data": passed["data"] + state.adapters} if path == "/v1/models" else passed
        status, rendered = call(f"{render_server}{path}/render", body)
        if status != 200:
            return status, rendered
        state.rendered.append(rendered)
        with torch.no_grad():
            logprobs = judge.model(torch.tensor([rendered["token_ids"]])).logits[0, -1].log_softmax(-1)
        params = rendered["sampling_params"]
        ids = params.get("logprob_token_ids") or logprobs.topk(params.get("logprobs") or 1).indices.tolist()
        top = [{"token": f"token_id:{token}", "logprob": logprobs[token].item()} for token in ids]
        choice = {"message": {"content": "[[A]]"}, "logprobs": {"content": [{"top_logprobs": top}]}}
        return 200, {"choices": [choice], "usage": {"prompt_tokens": len(rendered["token_ids"])}}

    with scripted_server(answer) as url:
        state.options = {"backend": "openai", "base_url": url, "concurrency": 1}
        yield state


def test_the_server_sees_the_tokens_trained_on_and_gives_the_same_margins(relay, judge, tokenizer):
    # By its served name alone: the judge's prompt is found in the folder that the server names.
    assert margins("judge", **relay.options) == pytest.approx(margins(judge.adapter), abs=1e-4)
    encoder = Encoder(tokenizer, PROMPTS["brief"])
    assert [rendered["token_ids"] for rendered in relay.rendered] == [
        ids_before_verdict(encoder, s) for s in SHOWN
    ]


@pytest.mark.parametrize("method", ["pointwise", "stepwise"])
def test_yes_or_no_is_read_at_the_start_of_the_reply(relay, judge, tmp_path, method):
    uncarded = shutil.copytree(
        judge.merged, tmp_path / "model", ignore=shutil.ignore_patterns("memjudge.json")
    )
    options = {"prompt": "brief", "method": method}
    served = margins(uncarded, STEPPED, served_model_name="judge", **options, **relay.options)
    assert served[0] and served == pytest.approx(margins(uncarded, STEPPED, **options), abs=1e-4)


def test_sampling_settings_arrive(relay, tokenizer):
    with opened("judge", **relay.options) as backend:
        in_order(backend.generate(SHOWN[:1], Sampling(50, 0.7, 0.95)))
    [rendered] = relay.rendered
    params = rendered["sampling_params"]
    assert rendered["token_ids"] == Encoder(tokenizer, PROMPTS["brief"]).prompt_ids(SHOWN[0])
    assert (params["max_tokens"], params["temperature"], params["top_p"]) == (50, 0.7, 0.95)
    assert params["seed"] and params["top_k"] == -1


@pytest.mark.parametrize("max_new_tokens", [200, 16384])
def test_a_reply_stops_at_the_window_and_only_a_prompt_past_it_is_too_long(relay, max_new_tokens):
    shown = [pair_of(words).twins()[0] for words in (150, 300, 30000)]
    with opened("judge", **relay.options) as backend:
        written = in_order(backend.generate(shown, Sampling(max_new_tokens)))
        scored = in_order(backend.score(shown))
    for replies in (written, scored):
        assert [reply.status for reply in replies] == ["ok", "too_long", "too_long"]
    assert relay.rendered[0]["sampling_params"]["max_tokens"] == WINDOW - written[0].prompt_tokens


def test_an_older_server_that_leaves_out_a_verdict_gives_no_guess(relay):
    relay.ignored = ["logprob_token_ids"]
    with opened("judge", **relay.options) as backend:
        assert {reply.status for _, reply in backend.score(SHOWN)} == {"failed"}
    assert relay.rendered[0]["sampling_params"]["logprobs"] == 20


def test_an_adapter_that_the_server_does_not_apply_is_refused(relay, judge):
    with pytest.raises(MemjudgeError, match="is not an adapter"):
        opened(judge.adapter, served_model_name="judge", **relay.options)
    relay.adapters = [{"id": "lora", "owned_by": "vllm", "parent": "judge"}]
    with pytest.raises(MemjudgeError, match="answers exactly as its base model"):
        opened(judge.adapter, served_model_name="lora", **relay.options)


def test_an_unknown_model_is_refused_with_the_names_there_are(relay):
    with pytest.raises(MemjudgeError, match="serves judge, not other"):
        opened("other", **relay.options)
