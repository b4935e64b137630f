"""The cache of replies must save work, and never change a number."""

import random
import shutil
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import replace
from multiprocessing import get_context
from pathlib import Path

import pytest

from memjudge.backends.cache import ReplyCache, cache_folder
from memjudge.backends.opening import open_backend
from memjudge.backends.protocol import BackendOptions, Sampling, uncached
from memjudge.backends.same_model import FIRST_TEST, FULL_TEST, has_changed, require_same_server
from memjudge.errors import MemjudgeError
from memjudge.prompt import Chat, Choice
from tests.backends.serving import api, refusal, said

CHATS = [Chat("Judge.", f"Question {number}?") for number in range(20)]


def texts(server, chats=CHATS, sampling=None, url=None, **options):
    options = BackendOptions("openai", base_url=url or server.url, max_retries=0, **options)
    with closing(open_backend("judge", options)) as backend:
        replies = dict(backend.write(chats, sampling or Sampling()))
    return [replies[index].text for index in range(len(chats))]


def echo(body):
    return said(f"{body['messages'][-1]['content']} {body.get('seed')}")


def test_a_rerun_asks_only_for_what_is_new_or_failed():
    with api(refusal(500, "oops"), echo) as server:
        assert texts(server, CHATS[:15], concurrency=1)[0] == ""
        assert texts(server) == [f"{chat.user} None" for chat in CHATS]
        assert len(server.bodies) == 15 + FIRST_TEST + 1 + 5
        texts(server, cache=False)
        with uncached():
            texts(server)
    assert len(server.bodies) == 15 + FIRST_TEST + 1 + 5 + 2 * len(CHATS)


def test_each_way_of_asking_has_replies_of_its_own():
    hot = Sampling(temperature=1)
    with api(lambda body: said(str(sorted(body.items())))) as server:
        ways = [
            {},
            {"sampling": hot},
            {"sampling": replace(hot, seed=1)},
            {"sampling": Sampling(max_new_tokens=9)},
            {"thinking": False},
            {"extra_body": {"reasoning_effort": "low"}},
        ]
        first, again = ([texts(server, CHATS[:1], **way)[0] for way in ways] for _ in range(2))
    assert first == again and len(set(first)) == len(ways)


def test_another_server_or_model_under_the_same_name_is_asked_anew():
    serving = {"reply": said("[[A]]")}
    with api(lambda body: serving["reply"]) as server, api(said("[[B]]")) as other:
        assert set(texts(server)) == {"[[A]]"} and set(texts(other)) == {"[[B]]"}
        serving["reply"] = said("[[B]]")
        # Even a run that shares no request with the first finds that the model has changed.
        assert texts(server, [Chat("", "New?")]) == ["[[B]]"]
        assert set(texts(server)) == {"[[B]]"}


@pytest.mark.parametrize("other_at", [{"Question 7?"}, {"Question 0?", "Question 5?", "Question 9?"}])
def test_so_is_a_judge_that_gives_mostly_the_same_bare_verdicts(other_at):
    says_b = set()
    with api(lambda body: said("[[B]]" if body["messages"][-1]["content"] in says_b else "[[A]]")) as server:
        texts(server)
        says_b |= other_at
        assert texts(server).count("[[B]]") == len(other_at)


def test_so_is_a_model_that_answers_alike_under_a_new_name():
    name = ["judge-may"]
    with api(lambda body: (200, {**said()[1], "model": name[0]})) as server:
        texts(server)
        name[0] = "judge-june"
        texts(server)
    assert len(server.bodies) == 2 * len(CHATS) + FULL_TEST


def test_a_server_that_cannot_be_tested_gets_no_old_replies():
    with api(*[said()] * len(CHATS), refusal(500, "oops")) as server:
        assert all(texts(server)) and not any(texts(server))


@pytest.mark.parametrize("noise", [0, 0.1, 0.3, 1])
def test_a_noisy_server_is_seldom_taken_for_another_and_another_is_found(noise):
    rng = random.Random(0)

    def reply(model):
        words = [model] * 9
        return " ".join(
            words + [str(rng.random()) for _ in range(rng.randint(1, 5) * (rng.random() < noise))]
        )

    def changed(model):
        return has_changed([reply("old") for _ in range(12)], lambda indices: [reply(model) for _ in indices])

    assert sum(changed("old") for _ in range(200)) <= 4
    assert all(changed("new") for _ in range(20))


def test_saved_margins_allow_for_rounding_and_no_more():
    saved = [2.0, -1.0, 0.1, 4.0]
    require_same_server("run", saved, lambda indices: [saved[index] + 0.2 for index in indices])
    with pytest.raises(MemjudgeError, match="run holds the answers of another model"):
        require_same_server("run", saved, lambda indices: [abs(saved[index]) - 1 for index in indices])


def test_a_local_model_is_known_by_its_weights(tiny_model, make_model, tmp_path, monkeypatch):
    def log_odds(**options):
        with closing(open_backend(str(tmp_path / "model"), BackendOptions(**options))) as backend:
            return dict(backend.choose([Choice(CHATS[0])]))[0].log_odds

    shutil.copytree(tiny_model, tmp_path / "model")
    first = log_odds()
    with monkeypatch.context() as patch:
        patch.setattr("memjudge.backends.transformers_backend.last_logits", None)
        assert log_odds() == first
    assert log_odds(dtype="bfloat16") != first
    shutil.copy(Path(make_model(initializer_range=0.3), "model.safetensors"), tmp_path / "model")
    assert first != log_odds() == log_odds(cache=False)


def squares(numbers):
    cache = ReplyCache("squares", "v1")
    asked = []

    def ask(missing):
        asked.extend(missing)
        return enumerate(number**2 for number in missing)

    found = dict(cache.through(numbers, ask))
    assert [found[index] for index in range(len(numbers))] == [number**2 for number in numbers]
    return len(asked)


def test_several_processes_share_it(caplog):
    with ProcessPoolExecutor(3, get_context("fork")) as pool:
        list(pool.map(squares, [range(start, start + 200) for start in (0, 100, 200)]))
    assert squares(range(400)) == 0 and not caplog.text


def test_a_cache_that_cannot_be_used_is_named_once_and_work_goes_on(caplog, monkeypatch):
    squares([1])
    [path] = cache_folder().rglob("*.sqlite")
    path.write_text("damaged" * 100)
    assert squares([1, 2, 2]) == 2
    monkeypatch.setenv("MEMJUDGE_CACHE", str(path))
    assert squares([1]) == 1
    assert caplog.text.count("replies are not cached") == 2


def test_it_holds_no_key_and_can_be_listed_and_cleared(cli, monkeypatch):
    secrets = ["query-secret-91827364", "path0secret0abcdef0123456789", "body-secret-5647"]
    with api(said(" ".join(secrets))) as server:
        url = server.url.replace("/v1", f"/{secrets[1]}/v1?api_key={secrets[0]}")
        texts(server, url=url, extra_body={"api_key": secrets[2]})
    [path] = cache_folder().rglob("*.sqlite")
    stored = b"".join(file.read_bytes() for file in path.parent.iterdir())
    assert not any(secret.encode() in stored for secret in secrets)
    assert "20 replies" in cli("cache")[1] and "judge" in cli("cache")[1]
    assert cli("cache", "--clear", "--model", "other")[0] == 1 and path.exists()
    assert cli("cache", "--clear")[0] == 0 and not path.exists()
