"""The openai backend against a real ``transformers serve``."""

import sys
from pathlib import Path

import pytest

from memjudge.backends.protocol import Sampling
from memjudge.errors import MemjudgeError
from memjudge.reporting.export import export_judge
from tests.backends.serving import SHOWN, in_order, opened, pair_of, real_server, save_judge


@pytest.fixture(scope="module")
def judge(tiny_model, tmp_path_factory):
    return save_judge(tmp_path_factory.mktemp("judge"), tiny_model)


@pytest.fixture(scope="module")
def served(judge, tmp_path_factory):
    folder = tmp_path_factory.mktemp("served")
    export_judge(judge, folder / "judge")
    command = [Path(sys.executable).with_name("transformers"), "serve", folder / "judge", "--device", "cpu"]
    with (
        real_server(command, folder / "log", HF_HUB_OFFLINE="1") as url,
        opened(folder / "judge", backend="openai", base_url=url, concurrency=2) as backend,
    ):
        yield backend


def test_an_exported_judge_writes_on_the_server_what_its_adapter_writes_here(judge, served):
    with opened(judge) as local:
        expected = in_order(local.generate(SHOWN, Sampling(6)))
    assert len({reply.text for reply in expected}) > 1
    assert in_order(served.generate(SHOWN, Sampling(6))) == expected


def test_a_prompt_past_the_window_is_too_long(served):
    [(_, reply)] = served.generate(pair_of(5000).twins()[:1], Sampling(6))
    assert reply.status == "too_long"


def test_it_says_that_this_server_gives_no_logits(served):
    with pytest.raises(MemjudgeError, match=r"cannot give the verdict's logits.*--mode generate"):
        list(served.score(SHOWN))
