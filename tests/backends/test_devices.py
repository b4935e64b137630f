"""A copy of the model on each device."""

import random
from contextlib import closing
from types import SimpleNamespace

import psutil
import pytest

from memjudge.backends.local import batches, deal
from memjudge.backends.opening import copy_environments, open_backend
from memjudge.backends.protocol import BackendOptions, Sampling
from memjudge.backends.ranks import on_all_ranks
from memjudge.errors import MemjudgeError
from memjudge.pairs import Pair
from memjudge.prompt import Chat, Choice
from memjudge.prompt.builtin import PROMPTS

CHOICES = [Choice(Chat("", f"Is {number} even?")) for number in range(12)]


def test_shares_are_even_and_keep_twins_together():
    rng = random.Random(0)
    pairs = [Pair(f"{n} " + "word " * rng.choice([300, 1000, 9000]), "Ada", "Ben") for n in range(60)]
    chats = [PROMPTS["brief"].chat(shown.unlabelled) for pair in pairs for shown in pair.twins()]
    [shares] = deal(chats, batches(chats, 512, prefixes_are_shared=True), 4, 100)
    assert sorted(index for share in shares for index in share) == list(range(120))
    assert all(index ^ 1 in share for share in shares for index in share)
    sizes = [sum(len(chats[index].user) for index in share) for share in shares]
    assert max(sizes) < 1.05 * min(sizes)


@pytest.fixture
def gpus(monkeypatch):
    """Four stand-in GPUs, of a given size each."""

    def install(memory):
        monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "4,5,6,7")
        monkeypatch.setattr("torch.cuda.device_count", lambda: 4)
        monkeypatch.setattr(
            "torch.cuda.get_device_properties", lambda _: SimpleNamespace(total_memory=memory)
        )

    return install


@pytest.mark.parametrize(
    ("memory", "options", "devices", "expected"),
    [
        (10**9, {}, None, ["4", "5", "6", "7"]),
        (10**9, {}, 2, ["4", "5"]),
        (10**6, {}, None, []),  # one model, split over them all
        (10**6, {"backend": "vllm", "tensor_parallel_size": 2}, None, ["4,5", "6,7"]),
        (10**9, {"backend": "vllm", "tensor_parallel_size": 4}, None, []),
        (10**9, {"backend": "openai"}, None, []),
    ],
)
def test_which_gpus_each_copy_gets(gpus, tiny_model, memory, options, devices, expected):
    gpus(memory)
    found = copy_environments(tiny_model, BackendOptions(**options), devices)
    assert [environment["CUDA_VISIBLE_DEVICES"] for environment in found] == expected


@pytest.mark.parametrize(
    ("options", "devices", "cause"),
    [
        ({}, 5, "more than the 4 GPUs"),
        ({"backend": "vllm", "tensor_parallel_size": 2}, 3, "no multiple of"),
        ({"backend": "openai"}, 2, "a server takes --concurrency"),
    ],
)
def test_devices_that_cannot_be_used_are_refused(gpus, options, devices, cause):
    gpus(10**9)
    with pytest.raises(MemjudgeError, match=cause):
        open_backend("model", BackendOptions(**options), devices)


def log_odds(backend):
    return {index: odds.log_odds for index, odds in backend.choose(CHOICES)}


def test_a_model_in_training_is_cached_only_where_asked(tiny_model, tmp_path):
    local = open_backend(tiny_model, BackendOptions(batch_tokens=20, cache=False))
    before = on_all_ranks(local, log_odds, sharded=True, cache=tmp_path)
    assert before == pytest.approx(log_odds(local), abs=1e-4)
    local.model.model.norm.weight.data *= 2
    assert on_all_ranks(local, log_odds, sharded=False, cache=False) != pytest.approx(before, abs=1e-4)
    assert on_all_ranks(local, log_odds, sharded=False, cache=tmp_path) == before
    with pytest.raises(MemjudgeError, match="division by zero"):
        on_all_ranks(local, lambda backend: 1 / 0, sharded=False, cache=False)


@pytest.mark.slow
def test_two_processes_give_the_odds_of_one_and_a_lost_one_is_named(tiny_model):
    options = BackendOptions(batch_tokens=20, cache=False)
    alone = open_backend(tiny_model, options)
    before = set(psutil.Process().children())
    with closing(open_backend(tiny_model, options, 2)) as backend:
        copies = set(psutil.Process().children()) - before
        assert len(copies) == 2 and backend.info == alone.info
        assert log_odds(backend) == pytest.approx(log_odds(alone), abs=1e-4)
        chats = [choice.chat for choice in CHOICES]
        assert dict(backend.write(chats, Sampling(2))) == dict(alone.write(chats, Sampling(2)))

        min(copies, key=lambda copy: copy.pid).kill()
        with pytest.raises(MemjudgeError, match="ended with status -9"):
            log_odds(backend)
    assert not any(copy.is_running() for copy in copies)


@pytest.mark.slow
def test_a_copys_refusal_reaches_the_caller(tiny_model):
    with pytest.raises(MemjudgeError, match="past the model's window"):
        open_backend(tiny_model, BackendOptions(max_length=10**6), 2)
