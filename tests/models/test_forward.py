import random

import pytest
import torch
from accelerate import dispatch_model
from hypothesis import given
from hypothesis import strategies as st
from transformers import AutoConfig

from memjudge.models.attention import last_rows
from memjudge.models.forward import (
    ARCHITECTURES,
    WITH_TOWERS,
    enable_sharing,
    is_sharing,
    last_logits,
    pack,
    shorten_last_layer,
    tile_mlps,
)
from memjudge.models.loading import fits_one_gpu, language_model_class


def build(architecture, **overrides):
    torch.manual_seed(0)
    shape = {"vocab_size": 50, "hidden_size": 32, "intermediate_size": 64, "num_hidden_layers": 2}
    shape |= {"num_attention_heads": 4, "num_key_value_heads": 2, "head_dim": 8, "initializer_range": 0.2}
    shape |= {"pad_token_id": 0, "bos_token_id": 1, "eos_token_id": 2, "sliding_window": None}
    if architecture == "qwen3_moe":
        shape |= {"num_experts": 4, "num_experts_per_tok": 2, "moe_intermediate_size": 16}
    if architecture == "gpt_oss":
        shape |= {"num_local_experts": 4, "num_experts_per_tok": 2}
    if architecture in ("gemma3", "gemma3_text", "gpt_oss", "olmo3"):
        shape |= {"sliding_window": 16, "layer_types": ["sliding_attention", "full_attention"]}
    if architecture in WITH_TOWERS:
        vision = {"hidden_size": 8, "intermediate_size": 8, "num_hidden_layers": 1, "num_attention_heads": 1}
        shape = {"text_config": shape, "vision_config": vision | {"image_size": 32}, "mm_tokens_per_image": 4}
    config = AutoConfig.for_model(architecture, **shape | overrides)
    return language_model_class(config).from_config(config).eval()


def twins_with_judgments(question, trajectories):
    rng = random.Random(0)

    def tokens(n):
        return [rng.randrange(3, 50) for _ in range(n)]

    shared = tokens(question)
    prompts = [shared + tokens(trajectories), shared + tokens(trajectories + 3)]
    return [prompt + tokens(n) for prompt in prompts for n in (5, 8)]


def plain_logits(model, sequences, count):
    return torch.cat([model(torch.tensor([s])).logits[0, -count:] for s in sequences])


@given(st.lists(st.lists(st.integers(0, 2), min_size=1, max_size=7), min_size=1, max_size=6))
def test_packing_spells_every_sequence_and_holds_each_prefix_once(sequences):
    packed = pack(sequences)
    for sequence, spans in zip(sequences, packed.spans, strict=True):
        path = [i for span in spans for i in range(*span)]
        assert [packed.input_ids[i] for i in path] == sequence
        assert [packed.position_ids[i] for i in path] == list(range(len(sequence)))
    assert len(packed.input_ids) == len({tuple(s[: n + 1]) for s in sequences for n in range(len(s))})


@pytest.mark.parametrize("architecture", [*ARCHITECTURES, *WITH_TOWERS])
@pytest.mark.parametrize(("question", "trajectories"), [(4, 40), (300, 280)])
def test_shared_forward_equals_plain_forward(architecture, question, trajectories):
    model, sequences = build(architecture), twins_with_judgments(question, trajectories)
    expected = plain_logits(model, sequences, 10)
    enable_sharing(model.config)
    shorten_last_layer(model)
    logits, tokens = last_logits(model, sequences, [10] * 4)
    torch.testing.assert_close(logits, expected, atol=2e-4, rtol=1e-4)
    assert tokens <= question + 2 * trajectories + 3 + 26


@pytest.mark.parametrize(
    ("architecture", "window"), [*(("mistral", size) for size in (1, 16, 256, 300, 5000)), ("gpt_oss", 16)]
)
def test_a_sliding_window_gives_the_plain_logits_and_gradients(architecture, window):
    model, sequences = build(architecture, sliding_window=window), twins_with_judgments(300, 560)

    def gradients(logits):
        return torch.autograd.grad(logits.square().mean(), list(model.parameters()))

    expected = plain_logits(model, sequences, 10)
    enable_sharing(model.config)
    shorten_last_layer(model)
    logits, _ = last_logits(model, sequences, [10] * 4)
    torch.testing.assert_close(logits, expected, atol=2e-4, rtol=1e-4)
    torch.testing.assert_close(gradients(logits), gradients(expected), atol=2e-4, rtol=1e-3)


def test_a_model_that_is_split_over_devices_gives_the_same_logits(tmp_path):
    """The disk stands in for a second GPU: accelerate's hooks then move tensors as they do between two."""
    model, sequences = build("llama", tie_word_embeddings=False), twins_with_judgments(20, 20)
    expected = plain_logits(model, sequences, 3)
    places = dict.fromkeys(["model.embed_tokens", "model.rotary_emb", "model.layers.0"], "cpu")
    places |= dict.fromkeys(["model.layers.1", "model.norm", "lm_head"], "disk")
    split = dispatch_model(model, places, offload_dir=tmp_path)
    enable_sharing(split.config)
    torch.testing.assert_close(last_logits(split, sequences, [3] * 4)[0], expected, atol=1e-4, rtol=1e-4)


@pytest.mark.parametrize(
    ("free", "dtype", "fits"), [(10, "float32", 1), (8, "float32", 0), (5, "bfloat16", 1)]
)
def test_a_model_is_split_only_if_it_does_not_fit(tiny_model, free, dtype, fits):
    assert fits_one_gpu(tiny_model, dtype, False, free * 10**6) == fits  # it has 1.6 million weights


def test_other_architectures_take_the_stock_path():
    model, sequences = build("gemma2", sliding_window=16), twins_with_judgments(20, 20)
    expected = plain_logits(model, sequences, 3)
    enable_sharing(model.config)
    assert not is_sharing(model.config)
    torch.testing.assert_close(last_logits(model, sequences, [3] * 4)[0], expected, atol=1e-4, rtol=1e-4)


@pytest.mark.parametrize("architecture", ["llama", "gpt_oss"])
@pytest.mark.parametrize("mask", [[0, 0, 1, 1], [1, 1, 1, 1]])
def test_ordinary_generation_still_works_on_a_sharing_model(architecture, mask):
    model = build(architecture)
    batch = {"input_ids": torch.tensor([[3, 4, 5, 6]] * 2), "attention_mask": torch.tensor([mask, [1] * 4])}

    def logits():  # past the end of a sliding window
        options = {"min_new_tokens": 20, "max_new_tokens": 20, "do_sample": False, "output_logits": True}
        return model.generate(**batch, **options, return_dict_in_generate=True).logits

    expected = logits()
    enable_sharing(model.config)
    shorten_last_layer(model)
    last_logits(model, [[3, 4, 5]], [1])
    torch.testing.assert_close(logits(), expected, atol=2e-4, rtol=1e-4)


def test_the_last_layers_mlp_sees_only_the_wanted_positions():
    model, widths = build("llama"), []
    enable_sharing(model.config)
    shorten_last_layer(model)
    shorten_last_layer(model)
    for layer in model.model.layers:
        layer.mlp.up_proj.register_forward_pre_hook(lambda _, x: widths.append(x[0].shape[1]))
    last_logits(model, [[3] * 50, [3] * 40, [4] * 30], [2, 1, 1])
    assert widths == [80, 4]


@pytest.mark.parametrize("lengths", [(30, 50), (50, 30)])
@pytest.mark.parametrize("reentrant", [False, True])
def test_two_passes_before_one_backward_give_the_plain_gradients_under_checkpointing(lengths, reentrant):
    model, sequences = build("llama").train(), [[3 + n % 40 for n in range(length)] for length in lengths]

    def gradients(logits):
        model.zero_grad()
        logits.square().mean().backward()
        return [parameter.grad for parameter in model.parameters()]

    expected = gradients(plain_logits(model, sequences, 3))
    enable_sharing(model.config)
    shorten_last_layer(model)
    model.activation_checkpointing_enable({"use_reentrant": reentrant})
    logits = torch.cat([last_logits(model, [sequence], [3])[0] for sequence in sequences])
    torch.testing.assert_close(gradients(logits), expected, atol=2e-4, rtol=1e-3)


def test_generation_keeps_to_our_kernels(monkeypatch):
    attend, with_cudnn = torch.nn.functional.scaled_dot_product_attention, []

    def watched(*args, **kwargs):
        with_cudnn.append(torch.backends.cuda.cudnn_sdp_enabled())
        return attend(*args, **kwargs)

    monkeypatch.setattr(torch.nn.functional, "scaled_dot_product_attention", watched)
    model = build("llama")
    enable_sharing(model.config)
    model.generate(torch.tensor([[3, 4, 5]]), min_new_tokens=2, max_new_tokens=2)
    assert with_cudnn == [False] * 4


def test_the_bias_for_a_gpu_lets_the_last_rows_see_the_prefix_and_holds_no_memory():
    query, key, value = torch.randn(3, 1, 2, 7, 8)
    attend = torch.nn.functional.scaled_dot_product_attention
    expected = attend(query, key, value, is_causal=True)[:, :, -3:]
    torch.testing.assert_close(attend(query[:, :, -3:], key, value, last_rows(3, 7)), expected)
    assert last_rows(2**16, 2**17).numel() == 0


@pytest.mark.parametrize("architecture", ["llama", "gemma3_text", "gpt_oss"])
def test_no_tensor_grows_with_the_square_of_the_length_or_holds_all_logits(architecture):
    model = build(architecture, vocab_size=3000, max_position_embeddings=8192)
    enable_sharing(model.config)
    sequences = twins_with_judgments(3000, 3000)
    with torch.profiler.profile(profile_memory=True) as profile:
        last_logits(model, sequences, [5] * 4)[0].sum().backward()
    largest = max(event.self_cpu_memory_usage for event in profile.events())
    assert 0 < largest < 6000 * 6000 / 2


def test_tiled_mlp_gives_the_same_gradients_and_keeps_less():
    def run(tiles):
        model, kept = build("llama", intermediate_size=256), []
        if tiles:
            tile_mlps(model, tiles)
        with torch.autograd.graph.saved_tensors_hooks(lambda t: kept.append(t.numel()) or t, lambda t: t):
            logits = model(torch.arange(200).remainder(50)[None]).logits
        logits.square().mean().backward()
        return [p.grad for p in model.parameters()], sum(kept)

    (plain, plain_kept), (tiled, tiled_kept) = run(None), run(3)
    torch.testing.assert_close(tiled, plain)
    assert tiled_kept < plain_kept / 2


def test_long_scoring_is_tiled_unasked_and_training_is_not(monkeypatch):
    monkeypatch.setattr("memjudge.models.forward.SCORING_TILE", 16)
    model, ids, widths = build("llama"), torch.arange(40)[None], []
    tile_mlps(model)
    model.model.layers[0].mlp.up_proj.register_forward_pre_hook(lambda _, x: widths.append(x[0].shape[1]))
    expected = model(ids).logits
    with torch.no_grad():
        torch.testing.assert_close(model(ids).logits, expected)
    assert widths == [40, 14, 13, 13]
