"""The vllm backend through vLLM's own front end; ``test_vllm_backend.py`` runs this file.

Everything up to the engine core is real: arguments, configs, and the checking of inputs and outputs. The
core needs a GPU, so here transformers stands in for it, with the weights and settings that vLLM was given.
"""

import os
from pathlib import Path

import numpy as np
import pytest
import torch
from peft import PeftModel
from safetensors.torch import load_file, save_file
from transformers import AutoModelForCausalLM, AutoModelForSequenceClassification
from vllm.lora.peft_helper import PEFTHelper
from vllm.v1.engine import EngineCoreOutput, EngineCoreOutputs, FinishReason
from vllm.v1.engine.core_client import EngineCoreClient
from vllm.v1.engine.exceptions import EngineDeadError
from vllm.v1.outputs import LogprobsLists

from memjudge.backends.protocol import Sampling
from memjudge.errors import MemjudgeError
from memjudge.models.tokens import Encoder
from memjudge.reporting.export import export_judge
from tests.backends.serving import (
    SHOWN,
    STEPPED,
    ids_before_verdict,
    in_order,
    margins,
    opened,
    pair_of,
    save_judge,
    save_reward_model,
    scripted_server,
)


class Core(EngineCoreClient):
    applies_adapters = True

    def __init__(self, config):
        self.config, self.environment = config, dict(os.environ)
        self.waiting, self.requests, self.most_waiting, self.stopped = [], [], 0, False

    def add_request(self, request):
        self.waiting.append(request)
        self.requests.append(request)
        self.most_waiting = max(self.most_waiting, len(self.waiting))

    def abort_requests(self, request_ids):
        self.waiting = [request for request in self.waiting if request.request_id not in request_ids]

    @torch.no_grad()
    def get_output(self):
        request = self.waiting.pop()  # Last first: replies need not come in order.
        settings, params = self.config.model_config, request.sampling_params
        if request.pooling_params:
            return self.classify(request)
        model = AutoModelForCausalLM.from_pretrained(settings.model, config=settings.hf_config).float()
        if request.lora_request and self.applies_adapters:
            path = request.lora_request.lora_path
            PEFTHelper.from_local_dir(path, settings.max_model_len).validate_legal(self.config.lora_config)
            model = PeftModel.from_pretrained(model, path)
        written, reason = [], FinishReason.LENGTH
        while len(written) < params.max_tokens and reason != FinishReason.STOP:
            logprobs = model(torch.tensor([request.prompt_token_ids + written])).logits[0, -1].log_softmax(-1)
            written.append(logprobs.argmax().item())
            reason = FinishReason.STOP if written[-1] in params.all_stop_token_ids else reason
        lists = None
        if params.num_logprobs:
            ids = written + (params.logprob_token_ids or logprobs.topk(params.logprobs).indices.tolist())
            lists = LogprobsLists(np.array([ids]), logprobs[ids][None].numpy(), np.array([1]))
        output = EngineCoreOutput(request.request_id, written, lists, finish_reason=reason)
        return EngineCoreOutputs(outputs=[output])

    def classify(self, request):
        model = AutoModelForSequenceClassification.from_pretrained(self.config.model_config.model).float()
        score = model(torch.tensor([request.prompt_token_ids])).logits[0]
        score = score.sigmoid() if request.pooling_params.use_activation else score
        output = EngineCoreOutput(
            request.request_id, [], pooling_output=score, finish_reason=FinishReason.STOP
        )
        return EngineCoreOutputs(outputs=[output])

    def get_supported_tasks(self):
        return ("classify",) if self.config.model_config.runner_type == "pooling" else ("generate",)

    def shutdown(self, timeout=None):
        self.stopped = True

    def reset_mm_cache(self):
        pass


Core.__abstractmethods__ = frozenset()


@pytest.fixture(autouse=True)
def cores(monkeypatch):
    started = []

    def start(vllm_config, **_):
        started.append(Core(vllm_config))
        return started[-1]

    monkeypatch.setattr(EngineCoreClient, "make_client", staticmethod(start))
    return started


def test_margins_and_replies_match_the_transformers_backend(tiny_model, cores):
    shown = [*SHOWN, *(pair_of(words).twins()[0] for words in (199, 200, 203, 204, 300))]
    options = {"prompt": "brief", "max_length": 256}
    with opened(tiny_model, backend="vllm", **options) as backend, opened(tiny_model, **options) as local:
        scored, expected = in_order(backend.score(shown)), in_order(local.score(shown))
        assert [r.margin for r in scored] == pytest.approx([r.margin for r in expected], abs=1e-4)
        assert [(r.status, r.prompt_tokens) for r in scored] == [
            (r.status, r.prompt_tokens) for r in expected
        ]
        assert in_order(backend.generate(shown, Sampling(6))) == in_order(local.generate(shown, Sampling(6)))
        encoder = Encoder(local.encoder.tokenizer, local.info.prompt)
        assert cores[0].requests[0].prompt_token_ids == ids_before_verdict(encoder, shown[0])
    assert scored[-1].status == "too_long"
    assert cores[0].stopped


@pytest.mark.parametrize("method", ["pointwise", "stepwise"])
def test_yes_or_no_odds_match_the_transformers_backend(tiny_model, method):
    expected = margins(tiny_model, STEPPED, prompt="brief", method=method)
    assert abs(expected[0]) > 1e-3
    served = margins(tiny_model, STEPPED, backend="vllm", prompt="brief", method=method)
    assert served == pytest.approx(expected, abs=1e-4)


def test_a_reward_models_raw_scores_match_the_transformers_backend(tiny_model, tmp_path, cores):
    model, shown = save_reward_model(tmp_path, tiny_model), [*SHOWN, pair_of(300).twins()[0]]
    expected = margins(model, shown, max_length=256)
    assert expected[0] and expected[-1] is None
    assert margins(model, shown, backend="vllm", max_length=256) == pytest.approx(expected, abs=1e-4)
    assert cores[0].config.model_config.head_dtype == torch.float32


def test_settings_reach_the_engine(tiny_model, cores):
    options = {
        "tensor_parallel_size": 2,
        "gpu_memory_utilization": 0.5,
        "yarn_factor": 4,
        "dtype": "bfloat16",
    }
    with opened(tiny_model, backend="vllm", **options) as backend:
        in_order(backend.generate(SHOWN[:2], Sampling(2, 0.7, 0.95)))
    config = cores[0].config
    assert config.parallel_config.tensor_parallel_size == 2
    assert config.cache_config.gpu_memory_utilization == 0.5
    assert config.cache_config.enable_prefix_caching
    assert config.model_config.max_model_len == 4 * 4096
    assert (config.model_config.dtype, config.model_config.head_dtype) == (torch.bfloat16, torch.float32)
    assert backend.info.settings["dtype"] == "bfloat16"
    first, second = (request.sampling_params for request in cores[0].requests)
    assert (first.temperature, first.top_p, first.top_k, first.max_tokens) == (0.7, 0.95, 0, 2)
    assert first.seed != second.seed


@pytest.mark.parametrize(
    ("judge", "options", "max_lora_rank"),
    [
        ({"r": 1}, {}, 8),
        ({"r": 24, "yarn_factor": 4}, {}, 32),
        ({"r": 300, "layers_to_transform": [1], "target_modules": ["v_proj"]}, {}, 320),
        ({"spread": 0}, {}, 8),
        ({"r": 600}, {}, None),
        ({"use_dora": True}, {}, None),
        ({"alpha_pattern": {"v_proj": 32}}, {}, None),
        ({"load_in_4bit": True, "yarn_factor": 2}, {}, None),
        ({}, {"dtype": "float32"}, None),
    ],
)
def test_any_adapter_is_applied_or_else_merged(tiny_model, tmp_path, cores, judge, options, max_lora_rank):
    folder = save_judge(tmp_path, tiny_model, **judge)
    assert margins(folder, backend="vllm", **options) == pytest.approx(margins(folder), abs=1e-3)
    config = cores[0].config
    assert (config.lora_config and config.lora_config.max_lora_rank) == max_lora_rank
    assert Path(config.model_config.model).exists() == bool(max_lora_rank), "a merge is cleared away"


def test_an_export_loads_with_its_rope_scaling(tiny_model, tmp_path, cores):
    from vllm.config import ModelConfig

    export_judge(save_judge(tmp_path / "judge", tiny_model, yarn_factor=4), tmp_path / "merged")
    config = ModelConfig(str(tmp_path / "merged"))
    assert (config.max_model_len, config.hf_config.rope_parameters["rope_type"]) == (4 * 4096, "yarn")


def test_an_adapter_that_the_engine_ignores_is_refused(tiny_model, tmp_path, cores, monkeypatch):
    monkeypatch.setattr(Core, "applies_adapters", False)
    with pytest.raises(MemjudgeError, match="has not applied the adapter"):
        opened(save_judge(tmp_path, tiny_model), backend="vllm")
    assert cores[0].stopped


def test_an_adapter_with_some_keys_renamed_is_refused(tiny_model, tmp_path):
    weights = Path(save_judge(tmp_path, tiny_model), "adapter_model.safetensors")
    save_file({k.replace("layers.1", "text.layers.1"): v for k, v in load_file(weights).items()}, weights)
    with pytest.raises(MemjudgeError, match=r"does not fit.*text\.layers\.1"):
        opened(tmp_path, backend="vllm")


def test_new_weights_in_one_folder_get_a_new_adapter_name(tiny_model, tmp_path, cores):
    for spread in (0.1, 0.2):
        margins(save_judge(tmp_path, tiny_model, spread=spread), SHOWN[:1], backend="vllm")
    assert len({core.requests[-1].lora_request.lora_name for core in cores}) == 2


def test_the_engine_starts_without_the_launchers_variables(tiny_model, cores, monkeypatch):
    launcher = {
        "RANK": "1",
        "LOCAL_RANK": "1",
        "WORLD_SIZE": "2",
        "MASTER_PORT": "1",
        "TORCHELASTIC_RUN_ID": "x",
    }
    for name, value in launcher.items():
        monkeypatch.setenv(name, value)
    with opened(tiny_model, backend="vllm"):
        assert not set(launcher) & set(cores[0].environment)
        assert launcher.items() <= os.environ.items()


def test_the_queue_is_bounded_and_an_abandoned_run_leaves_nothing_in_it(tiny_model, cores, monkeypatch):
    monkeypatch.setattr("memjudge.backends.vllm_backend.MAX_QUEUED_TOKENS", 500)
    with opened(tiny_model, backend="vllm") as backend:
        shown = [twin for words in range(20) for twin in pair_of(words).twins()]
        replies = backend.driver.compare_each([one.unlabelled for one in shown])
        next(replies)
        replies.close()
        assert not cores[0].waiting
        assert len(in_order(backend.score(shown[:8]))) == 8
    assert 1 < cores[0].most_waiting < 5


def test_the_servers_classify_route_takes_our_request_and_we_read_its_answer(tiny_model, tokenizer, tmp_path):
    """vLLM's own request and response classes, around transformers."""
    from pydantic import TypeAdapter
    from vllm.entrypoints.pooling.classify import protocol

    folder = save_reward_model(tmp_path, tiny_model)
    model = AutoModelForSequenceClassification.from_pretrained(folder)
    obeys = [True]

    @torch.no_grad()
    def answer(path, body, headers):
        if path == "/v1/models":
            return 200, {"data": [{"id": "reward", "owned_by": "vllm", "root": folder}]}
        assert path == "/classify"
        request = TypeAdapter(protocol.ClassificationRequest).validate_python(body)
        assert not (request.model_extra or request.add_generation_prompt or request.add_special_tokens)
        ids = tokenizer.apply_chat_template(body["messages"])["input_ids"]
        score = model(torch.tensor([ids])).logits[0]
        is_raw = obeys[0] and request.to_pooling_params().use_activation is False
        probs = (score if is_raw else score.sigmoid()).tolist()
        data = protocol.ClassificationData(index=0, label=None, probs=probs, num_classes=1)
        usage = protocol.UsageInfo(prompt_tokens=len(ids))
        return 200, protocol.ClassificationResponse(model="reward", data=[data], usage=usage).model_dump()

    with scripted_server(answer) as url:
        assert margins("reward", backend="openai", base_url=url) == pytest.approx(margins(folder), abs=1e-4)
        obeys[0] = False
        with pytest.raises(MemjudgeError, match="ignores use_activation"):
            opened("reward", backend="openai", base_url=url)


def test_a_dead_engine_is_a_message(tiny_model, monkeypatch):
    def die(self):
        raise EngineDeadError()

    monkeypatch.setattr(Core, "get_output", die)
    with pytest.raises(MemjudgeError, match="engine stopped"):
        margins(tiny_model, backend="vllm")
