from dataclasses import replace

import pytest
import torch
from transformers import AutoModelForCausalLM

from memjudge.backends.protocol import Sampling
from memjudge.data.sources.demo import demo_pairs
from memjudge.models.tokens import Encoder
from memjudge.prompt.builtin import PROMPTS
from tests.backends.serving import Opened, ids_before_verdict

SHOWN = [twin for facts in (6, 2, 3) for twin in demo_pairs("test", 1, facts=facts)[0].twins()]


@pytest.fixture
def encoder(tokenizer):
    return Encoder(tokenizer, PROMPTS["default"])


def in_order(replies):
    found = dict(replies)
    return [found[i] for i in range(len(found))]


@pytest.mark.parametrize("batch_tokens", [1, 4096])
def test_margins_are_the_plain_models(tiny_model, encoder, batch_tokens):
    backend = Opened(tiny_model, batch_tokens=batch_tokens)
    plain, (a, b) = AutoModelForCausalLM.from_pretrained(tiny_model), encoder.verdict_ids
    prompts = [torch.tensor([ids_before_verdict(encoder, shown)]) for shown in SHOWN]
    logits = [plain(prompt, logits_to_keep=1).logits[0, -1] for prompt in prompts]
    expected = [(row[a] - row[b]).item() for row in logits]
    assert [reply.margin for reply in in_order(backend.score(SHOWN))] == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize("batch_tokens", [1, 4096], ids=["shared cache", "padded batch"])
def test_generation_is_the_plain_models(tiny_model, encoder, batch_tokens):
    backend = Opened(tiny_model, batch_tokens=batch_tokens)
    plain, expected = AutoModelForCausalLM.from_pretrained(tiny_model), []
    for shown in SHOWN:
        ids = encoder.prompt_ids(shown)
        row = plain.generate(torch.tensor([ids]), attention_mask=torch.ones(1, len(ids)), max_new_tokens=5)
        expected.append(encoder.decode(row[0, len(ids) :].tolist()))
    assert len(set(expected)) > 1
    assert [reply.text for reply in in_order(backend.generate(SHOWN, Sampling(5)))] == expected


def test_sampling_follows_its_seed(tiny_model):
    backend, hot = (
        Opened(
            tiny_model,
        ),
        Sampling(4, temperature=0.7, top_p=0.95),
    )
    first, again, other = (in_order(backend.generate(SHOWN[:2], s)) for s in (hot, hot, replace(hot, seed=1)))
    assert first == again != other


def test_what_twins_share_is_computed_once(tiny_model):
    backend, computed = Opened(tiny_model, prompt="brief"), []
    backend.model.get_input_embeddings().register_forward_pre_hook(
        lambda _, ids: computed.append(ids[0].numel())
    )
    pair = replace(SHOWN[0].pair, question="word " * 500, better="yes " * 250, worse="no " * 250)
    replies = in_order(backend.score(pair.twins()))
    assert sum(computed) <= 1.51 * replies[0].prompt_tokens


def test_a_prompt_past_the_limit_is_too_long_and_the_rest_are_judged(tiny_model):
    backend = Opened(tiny_model, prompt="brief", max_length=150)
    assert [reply.status for reply in in_order(backend.score(SHOWN))] == ["too_long"] * 2 + ["ok"] * 4
    statuses = [reply.status for reply in in_order(backend.generate(SHOWN, Sampling(3)))]
    assert statuses == ["too_long"] * 2 + ["unparsed"] * 4


def test_bf16_margins_are_not_rounded_to_bf16(tiny_model):
    backend = Opened(tiny_model, dtype="bfloat16")
    backend.model.lm_head.__class__ = type("Wrapped", (torch.nn.Linear,), {})  # as FSDP2 does
    margins = [reply.margin for reply in in_order(backend.score(SHOWN))]
    assert all(margin * 2**12 % 1 for margin in margins)
