"""The openai backend against a local server that injects the faults of real APIs."""

import json
import logging
import re
import subprocess
import sys
import time
from contextlib import closing
from math import log
from threading import Barrier
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memjudge.backends.endpoint import Endpoint
from memjudge.backends.openai_backend import GIVE_UP_AFTER
from memjudge.backends.protocol import OVER_RATE_LIMIT, BackendOptions, Sampling, SamplingWithOdds
from memjudge.data.pair_file import write_pairs
from memjudge.errors import MemjudgeError
from memjudge.models.card import JudgeCard
from memjudge.pairs import Pair
from memjudge.prompt import Chat
from memjudge.prompt.builtin import PROMPTS
from tests.backends.serving import PAIRS, SHOWN, api, free_port, in_order, opened, pair_of, refusal, said
from tests.conftest import ROOT

KEY = "key-0f9a8b7c6d5e4f3a"
OLLAMA = [{"id": "judge:latest", "owned_by": "library"}]


@pytest.fixture(autouse=True)
def no_ambient_server(monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    monkeypatch.delenv("OPENAI_BASE_URL", raising=False)


def ask(server, shown=SHOWN[:1], sampling=None, model="judge", **options):
    with opened(
        model, **{"backend": "openai", "base_url": server.url, "max_retries": 0, **options}
    ) as backend:
        return in_order(backend.generate(shown, sampling or Sampling()))


@pytest.fixture
def waits(monkeypatch):
    seconds = []
    monkeypatch.setattr(time, "sleep", seconds.append)
    return seconds


def test_retries_wait_as_the_server_asks_and_otherwise_back_off(waits):
    busy = (*refusal(429, "slow down"), {"Retry-After": "37"})
    with api(busy, refusal(500, "oops"), refusal(500, "oops"), said()) as server:
        [reply] = ask(server, max_retries=3)
    assert (reply.status, reply.verdict, reply.explanation) == ("ok", "A", "It is right.")
    assert waits[0] == pytest.approx(37, abs=1)
    assert 0 < waits[1] < waits[2] < 37


def test_failed_requests_end_the_run_incomplete_and_only_they_are_retried(cli, tmp_path):
    write_pairs(tmp_path / "pairs.jsonl", PAIRS)
    with api(said(), refusal(500, "oops"), said()) as server:
        command = ["eval", "--backend", "openai", "--base-url", server.url, "--model", "judge"]
        command += ["--data", tmp_path / "pairs.jsonl", "--out", tmp_path / "run", "--max-retries", 0]
        assert cli(*command)[0] != 0
        scores = json.loads((tmp_path / "run/scores.json").read_text())
        assert (scores["failed"], scores["unparsed"], scores["complete"]) == (1, 0, False)
        assert cli(*command)[0] == 0
    assert server.bodies[-1] == server.bodies[1] and server.bodies.count(server.bodies[1]) == 2


def test_a_server_that_stays_down_is_not_asked_for_every_pair():
    with api(refusal(503, "gone")) as server:
        replies = ask(server, [s for words in range(20) for s in pair_of(words).twins()], concurrency=1)
    assert {reply.status for reply in replies} == {"failed"}
    assert len(server.bodies) == GIVE_UP_AFTER < len(replies)


def test_requests_run_concurrently():
    together = Barrier(4, timeout=60)
    with api(lambda body: (together.wait(), said())[1]) as server:
        assert [reply.status for reply in ask(server, SHOWN * 2, concurrency=4)] == ["ok"] * 8


SGLANG_TOO_LONG = "Input length (9000 tokens) exceeds the maximum allowed length (8186 tokens)."
HIDDEN_THOUGHT = {"completion_tokens_details": {"reasoning_tokens": 90}}


@pytest.mark.parametrize(
    ("answer", "thinking", "status", "verdict"),
    [
        (said(None), None, "unparsed", None),
        (said(None, "length", reasoning="Final answer: [[A]]"), None, "unparsed", None),
        (said("[[B]] So.", reasoning_content="[[A]] at first sight"), None, "ok", "B"),
        (said("[[B]] Because", "length", reasoning="[[A]]?"), True, "ok", "B"),
        (said("[[B]] Because", "length", HIDDEN_THOUGHT), True, "ok", "B"),
        (said("[[A]] at first sight</think>[[B]] So."), True, "ok", "B"),
        (said("<think>[[A]]", "length"), None, "unparsed", None),
        (said("[[A]] at first sight, yet", "length"), True, "unparsed", None),
        (said("[[A]] Because", "length"), None, "ok", "A"),
        (
            said([{"type": "thinking", "thinking": "[[A]]"}, {"type": "text", "text": "[[B]]"}]),
            None,
            "ok",
            "B",
        ),
        (said(None, refusal="I will not."), None, "unparsed", None),
        (said("[[A]]", "error"), None, "failed", None),
        ((200, {"error": {"message": "upstream is down"}}), None, "failed", None),
        ((200, {"choices": [{"text": "[[A]]"}]}), None, "failed", None),
        ((200, "<html>Sign in</html>"), None, "failed", None),
        (said("", None), None, "failed", None),
        (refusal(400, "flagged by moderation"), None, "filtered", None),
        (refusal(400, "The response was filtered.", code="content_filter"), None, "filtered", None),
        (said(None, "content_filter"), None, "filtered", None),
        (said("[[A]] Because", "content_filter"), None, "filtered", None),
        (refusal(400, SGLANG_TOO_LONG), None, "too_long", None),
        (refusal(200, SGLANG_TOO_LONG, code=400), None, "too_long", None),
        (refusal(400, "Too many.", code="context_length_exceeded"), None, "too_long", None),
        (refusal(400, "prompt is too long: 250000 tokens > 200000 maximum"), None, "too_long", None),
        (refusal(429, "Request too large for the context window of your tier"), None, "failed", None),
    ],
)
def test_what_each_answer_counts_as(answer, thinking, status, verdict):
    with api(answer) as server:
        [reply] = ask(server, thinking=thinking)
    assert (reply.status, reply.verdict) == (status, verdict)


def test_a_prompt_that_the_server_cut_is_a_failure():
    with api(said(usage={"prompt_tokens": 2048})) as server:
        whole, cut = ask(server, [pair_of(1500).twins()[0], pair_of(6000).twins()[0]])
    assert (whole.status, cut.status) == ("ok", "failed")
    assert "2048 tokens" in cut.error


def cutting_server(window):
    """A word or a Chinese character is a token, and a longer prompt is cut to the window."""

    def answer(body):
        tokens = sum(len(re.findall(r"[a-zA-Z]+|\S", message["content"])) for message in body["messages"])
        return said(usage={"prompt_tokens": min(tokens, window)})

    return answer


@pytest.mark.parametrize("window", [3333, 4096])
@pytest.mark.parametrize("unit", [" so", "\u94a5"])
def test_even_a_small_cut_is_noticed(window, unit):
    sizes = (window - 500, window - 600, window, 5 * window)
    shown = [Pair("Who?" + unit * size, "Ada", "Bob").twins()[0] for size in sizes]
    with api(cutting_server(window)) as server:
        replies = ask(server, shown, concurrency=1)
    assert [reply.status for reply in replies] == ["ok", "ok", "failed", "failed"]


@pytest.mark.parametrize("answer", [cutting_server(10**6), said(usage={"prompt_tokens": 3000})])
def test_whole_prompts_pass_and_few_are_sent_twice(answer):
    shown = [pair_of(words).twins()[0] for words in range(1000, 3000, 50)]
    with api(answer) as server:
        assert {reply.status for reply in ask(server, shown)} == {"ok"}
    assert len(server.bodies) <= len(shown) + 3


def test_ollama_gets_the_limit_that_it_obeys():
    with api(said(), models=OLLAMA) as server:
        [reply] = ask(server, sampling=Sampling(99))
    assert server.bodies[0]["max_tokens"] == 99 and "max_completion_tokens" not in server.bodies[0]
    assert reply.error is None


def test_so_does_any_server_that_writes_past_the_limit():
    with api(lambda body: said(usage={"completion_tokens": body.get("max_tokens", 900)})) as server:
        ask(server, SHOWN[:2], Sampling(99), concurrency=1)
    assert [body.get("max_tokens") for body in server.bodies] == [None, 99, 99]


def test_a_model_that_takes_temperature_or_top_p_keeps_the_temperature():
    def claude(body):
        if {"temperature", "top_p"} <= set(body):
            return refusal(400, "`temperature` and `top_p` cannot both be specified for this model.")
        return said()

    with api(claude) as server:
        replies = ask(server, SHOWN, Sampling(99, 0.7, 0.95), concurrency=1)
    assert {(reply.status, reply.error) for reply in replies} == {
        ("ok", "sent without top_p, which the server refuses")
    }
    assert [body["temperature"] for body in server.bodies] == [0.7] * (len(SHOWN) + 1)


@pytest.mark.parametrize(
    "fault",
    [
        refusal(200, "upstream is down", code=502),
        (200, {"choices": [{"message": {"content": "[[B]]"}, "error": {"message": "upstream is down"}}]}),
        (200, {**said("[[B]]")[1], "error": {"message": "upstream is down"}}),
        said("", None),
        said("[[B]]", "abort"),
    ],
)
def test_an_error_with_status_200_is_retried(waits, fault):
    with api(fault, said()) as server:
        [reply] = ask(server, max_retries=1)
    assert (reply.verdict, len(waits)) == ("A", 1)


def test_a_rate_limit_that_names_no_wait_is_outlasted(waits):
    with api(lambda body: said() if sum(waits) > 60 else refusal(429, "slow down")) as server:
        [reply] = ask(server, max_retries=BackendOptions.max_retries)
    assert reply.status == "ok"


def test_a_request_over_the_rate_limit_is_named_and_blocks_no_shorter_one(waits):
    def limited(body):
        is_long = len(body["messages"][-1]["content"]) > 300
        return refusal(429, "Request too large for judge on tokens per min (TPM).") if is_long else said()

    shown = [pair_of(words).twins()[0] for words in [*range(100, 101 + GIVE_UP_AFTER), 0]]
    with api(limited) as server:
        *long, short = ask(server, shown, concurrency=1, max_retries=3)
    assert all(reply.status == "failed" and reply.error.startswith(OVER_RATE_LIMIT) for reply in long)
    assert (short.status, waits) == ("ok", [])


def test_a_filtered_request_is_not_retried_and_an_empty_account_stops_the_run(waits):
    with api(
        refusal(400, "No.", code="content_filter"), refusal(429, "No.", code="insufficient_quota")
    ) as server:
        assert "content_filter" in ask(server, max_retries=3)[0].error
        with pytest.raises(MemjudgeError, match="check the account's credit"):
            ask(server, max_retries=3)
    assert not waits


def test_a_reply_that_trickles_is_given_up_at_the_timeout():
    def trickle():
        for _ in range(500):
            time.sleep(0.02)
            yield " "
        yield json.dumps(said()[1])

    with api((200, trickle())) as server:
        [reply] = ask(server, timeout=1)
    assert reply.status == "failed" and "--timeout" in reply.error


def test_replies_from_another_model_stop_the_run():
    first, second = ((200, {**said()[1], "model": name}) for name in ("judge-may", "judge-june"))
    with api(first, first, second) as server:
        assert ask(server)[0].served_model == "judge-may"
        with pytest.raises(MemjudgeError, match="answered as judge-may, and now as judge-june"):
            ask(server, SHOWN, concurrency=1)
    assert len(server.bodies) == 3


@pytest.mark.parametrize("asked", [None, True])
@pytest.mark.parametrize(
    ("answer", "thought"),
    [
        (said(), False),
        (said("<think>\n\n</think>[[A]]"), False),
        (said("<think>Hm.</think>[[A]]"), True),
        (said(reasoning="Hm."), True),
        (said(usage=HIDDEN_THOUGHT), True),
    ],
)
def test_thinking_is_recorded_as_it_happened(caplog, answer, thought, asked):
    with api(answer) as server:
        [reply] = ask(server, thinking=asked)
    assert (reply.verdict, reply.thought) == ("A", thought)
    assert ("--extra-body" in caplog.text) == (thought != bool(asked))


def test_a_servers_own_fields_are_sent_and_recorded_without_their_keys(cli, tmp_path):
    write_pairs(tmp_path / "pairs.jsonl", PAIRS)
    extra = {"reasoning_effort": "low", "chat_template_kwargs": {"thinking": True}, "route": {"api_key": KEY}}
    with api(said()) as server:
        command = ["eval", "--backend", "openai", "--base-url", server.url, "--model", "judge", "--thinking"]
        command += ["--data", tmp_path / "pairs.jsonl", "--out", tmp_path / "run"]
        assert cli(*command, "--extra-body", json.dumps(extra))[0] == 0
        status, _, err = cli(*command, "--extra-body", '{"reasoning_effort": "high"}')
    sent = server.bodies[0]
    assert (sent["reasoning_effort"], sent["route"]) == ("low", {"api_key": KEY})
    assert sent["chat_template_kwargs"].items() >= {("thinking", True), ("enable_thinking", True)}
    saved = json.loads((tmp_path / "run/scores.json").read_text())["run"]["settings"]
    assert saved["extra_body"] == {**extra, "route": {"api_key": "***"}}
    assert status == 1 and "reasoning_effort=low, not high" in err


def test_another_judges_own_verdict_form_is_read(tmp_path):
    (tmp_path / "p.yaml").write_text(
        'user: "{question} {a} {b}"\nverdicts: {A: ["[[A>B]]", "[[A>>B]]"], B: ["[[B>A]]", "[[B>>A]]"]}'
    )
    with api(said("The second keeps the key. [[B>>A]]")) as server:
        assert ask(server)[0].status == "unparsed"
        assert ask(server, prompt=str(tmp_path / "p.yaml"))[0].verdict == "B"


def test_a_written_yes_or_no_scores_a_trajectory_where_there_are_no_logits():
    with api(lambda body: said("No." if "Bob has" in body["messages"][-1]["content"] else "Yes.")) as server:
        assert [reply.verdict for reply in ask(server, SHOWN[:2], method="pointwise")] == ["A", "B"]
    assert len(server.bodies) == 2


def test_an_api_gets_standard_fields_alone_and_a_seed_for_each_presentation():
    with api(said()) as server:
        for _ in range(2):
            ask(server, SHOWN, Sampling(99, 0.7, 0.95), concurrency=1)
    first = server.bodies[0]
    assert set(first) == {"model", "messages", "max_completion_tokens", "temperature", "top_p", "seed"}
    assert (first["max_completion_tokens"], first["temperature"], first["top_p"]) == (99, 0.7, 0.95)
    seeds = [body["seed"] for body in server.bodies]
    assert seeds[:4] == seeds[4:] and len(set(seeds)) == 4


def test_fields_that_a_reasoning_model_refuses_are_left_out_and_recorded(caplog):
    def reasoning_model(body):
        if body["messages"][0]["role"] == "system":
            return refusal(400, "Unsupported value: 'messages[0].role' does not support 'system'.")
        for field in {"temperature", "top_p"} & set(body):
            return refusal(400, f"Unsupported parameter: '{field}'.", param=field)
        return said()

    with api(reasoning_model) as server:
        replies = ask(server, SHOWN, Sampling(99, 0.7, 0.95), concurrency=1)
    assert len(server.bodies) == len(SHOWN) + 3
    assert server.bodies[-1]["messages"][0]["content"].startswith(PROMPTS["default"].system)
    assert all(
        reply.status == "ok" and "temperature, the system role, top_p" in reply.error for reply in replies
    )
    assert caplog.text.count("refuses temperature") == 1


@pytest.mark.parametrize(
    ("field", "answer"),
    [
        ("temperature", refusal(400, "`temperature` may only be set to 1 when thinking is enabled.")),
        ("top_p", refusal(400, "`top_p` must be at least 0.95 or unset when thinking is enabled.")),
        ("response_format", refusal(400, "response_format.type: Input should be 'json_schema'")),
        ("logprobs", refusal(403, "You are not allowed to request logprobs from this model")),
    ],
)
def test_a_refusal_in_any_words_has_the_request_sent_again(field, answer):
    options = {"extra_body": {"response_format": {"type": "json_object"}}}
    with api(lambda body: answer if field in body else said()) as server:
        [reply] = ask(server, sampling=SamplingWithOdds(temperature=0.7), **options)
    assert (reply.verdict, reply.error) == ("A", f"sent without {field}, which the server refuses")


def test_sglang_is_asked_as_vllm_is():
    with api(said(), models=[{"id": "judge", "owned_by": "sglang"}]) as server:
        ask(server)
        with pytest.raises(MemjudgeError, match="serves judge, not other"):
            ask(server, model="other")
    assert server.bodies[0]["chat_template_kwargs"]["enable_thinking"] is False
    assert server.bodies[0]["top_k"] == -1


@pytest.mark.parametrize(
    ("places", "odds"),
    [
        ([{"Yes": 0.6, "No": 0.2, " yes": 0.1}], 3.5),
        ([{"**": 0.9, "No": 0.1}, {"No": 0.8, "Yes": 0.1}], 1 / 8),
        ([{"Yes": 0.9, "Sure": 0.09}], 90),  # No has at most what is left
        ([{"Perhaps": 0.9}], None),
        ([], None),
    ],
)
def test_a_written_answer_has_the_odds_of_its_first_word(places, odds):
    listed = [[{"token": token, "logprob": log(share)} for token, share in place.items()] for place in places]
    answer = said("Yes")
    answer[1]["choices"][0]["logprobs"] = {"content": [{**top[0], "top_logprobs": top} for top in listed]}
    with api(answer) as server, opened("judge", backend="openai", base_url=server.url) as backend:
        [(_, written)] = backend.write([Chat("", "Is it?")], SamplingWithOdds())
    assert server.bodies[0]["top_logprobs"] == 20
    assert written.first_word_odds(("Yes", "No")) == (odds and pytest.approx(log(odds)))


def test_a_field_is_kept_when_leaving_it_out_did_not_help():
    with api(*[refusal(400, "unknown problem with seed")] * 2, said()) as server:
        first, second = ask(server, SHOWN[:2], Sampling(temperature=1), concurrency=1)
    assert (first.status, second.status, second.error) == ("failed", "ok", None)
    assert "seed" in server.bodies[-1]


def test_an_older_server_gets_the_older_name_of_the_limit():
    with api(
        (422, {"detail": "Unexpected fields in the request: {'max_completion_tokens'}"}), said()
    ) as server:
        assert ask(server)[0].status == "ok"
    assert server.bodies[-1]["max_tokens"] == Sampling().max_new_tokens


def test_a_trained_judge_is_served_with_its_own_prompt_and_without_torch(tmp_path):
    JudgeCard(PROMPTS["brief"], "base").save(tmp_path)
    (tmp_path / "config.json").write_text("{}")
    with api(said()) as server:
        script = (
            "import sys, memjudge; from tests.backends.serving import PAIRS\n"
            f"memjudge.evaluate({str(tmp_path)!r}, PAIRS, backend='openai', base_url={server.url!r}, "
            "served_model_name='judge', concurrency=1)\n"
            "assert 'torch' not in sys.modules"
        )
        subprocess.run([sys.executable, "-c", script], check=True, cwd=ROOT)
    assert [body["messages"] for body in server.bodies] == [PROMPTS["brief"].messages(s) for s in SHOWN]
    assert server.bodies[0]["model"] == "judge"
    assert server.bodies[0]["chat_template_kwargs"]["enable_thinking"] is False


@pytest.mark.parametrize("status", [200, 400, 401, 500])
def test_keys_reach_the_server_but_no_log_or_result(cli, tmp_path, monkeypatch, caplog, status):
    secrets = [KEY, "query-secret-91827364", "path0secret0abcdef0123456789"]
    monkeypatch.setenv("OPENAI_API_KEY", f"{KEY}\r\n")
    caplog.set_level(logging.DEBUG)
    write_pairs(tmp_path / "pairs.jsonl", PAIRS)
    echo = f"[[A]] {' '.join(secrets)}"
    with api(said(echo) if status == 200 else refusal(status, f"{echo} key-0f****4f3a")) as server:
        url = server.url.replace("/v1", f"/{secrets[2]}/v1?api_key={secrets[1]}")
        _, out, err = cli(
            *["eval", "--backend", "openai", "--base-url", url, "--model", "judge", "--max-retries", 0],
            *[
                "--data",
                tmp_path / "pairs.jsonl",
                "--out",
                tmp_path / "run",
                "--api-key-env",
                "OPENAI_API_KEY",
            ],
        )
    assert server.headers[0]["Authorization"] == f"Bearer {KEY}"
    assert server.paths[0] == f"/{secrets[2]}/v1/chat/completions?api_key={secrets[1]}"
    written = out + err + caplog.text + "".join(p.read_text() for p in (tmp_path / "run").rglob("*.*"))
    assert "***" in written
    assert not [secret for secret in [*secrets, "4f3a"] if secret in written]


def test_a_key_in_a_custom_header_is_hidden_too(monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", "http://127.0.0.1:1/v1")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "Authorization: Bearer opensesame42")
    with closing(Endpoint("http://127.0.0.1:1/v1", BackendOptions())) as endpoint:
        assert endpoint.describe({"error": "bad Bearer opensesame42"}) == "bad Bearer ***"


def test_what_is_meant_for_openai_goes_to_no_other_server(monkeypatch):
    meant = {"API_KEY": KEY, "ORG_ID": "org-ada", "PROJECT_ID": "proj-ada", "CUSTOM_HEADERS": "X-Pass: ada"}
    for name, value in meant.items():
        monkeypatch.setenv(f"OPENAI_{name}", value)
    monkeypatch.setenv("OWN_KEY", "own-key")
    with api(said()) as stand_in, api(said()) as other:
        monkeypatch.setenv("OPENAI_BASE_URL", stand_in.url)
        ask(stand_in, base_url=None)
        ask(stand_in)
        ask(other)
        ask(other, api_key_env="OWN_KEY")
    assert [(sent["Authorization"], sent["X-Pass"]) for sent in stand_in.headers] == [
        (f"Bearer {KEY}", "ada")
    ] * 2
    assert [sent["Authorization"] for sent in other.headers] == [None, "Bearer own-key"]
    assert "ada" not in "".join(map(str, other.headers))


@pytest.mark.parametrize(
    ("url", "variable"),
    [
        ("https://api.openai.com/v1", "OPENAI_API_KEY"),
        ("https://eu.api.openai.com/v1", "OPENAI_API_KEY"),
        ("http://api.openai.com/v1", None),
        ("https://api.openai.com.example/v1", None),
    ],
)
def test_openai_is_told_by_its_address(url, variable):
    with closing(Endpoint(url, BackendOptions())) as endpoint:  # which sends nothing
        assert endpoint.key_variable == variable


def test_a_password_in_the_url_is_sent_and_never_shown():
    with api(refusal(400, "ada:p@ss, or YWRhOnBAc3M=, is wrong")) as server:
        [reply] = ask(server, base_url=server.url.replace("//", "//ada:p%40ss@"))
    assert server.headers[0]["Authorization"] == "Basic YWRhOnBAc3M="
    assert reply.error == "HTTP 400: ada:***, or ***, is wrong"


@settings(max_examples=20)
@given(st.text(st.characters(min_codepoint=33, max_codepoint=126), min_size=12), st.integers(0, 420))
def test_any_key_is_hidden_wherever_an_error_is_cut(secret, padding):
    url = f"http://127.0.0.1:{free_port()}/v1?key={quote(secret, safe='')}"
    with closing(Endpoint(url, BackendOptions())) as endpoint:
        for echo in (secret, quote(secret, safe="")):
            line = endpoint.describe({"error": {"message": f"{chr(0xE9) * padding} {echo}"}})
            assert set(line) <= set("\xe9 *")


@pytest.mark.parametrize(("status", "fix"), [(401, "--api-key-env"), (404, "the model's name")])
def test_a_wrong_key_or_model_stops_at_once(status, fix):
    with api(refusal(status, "no")) as server, pytest.raises(MemjudgeError, match=fix):
        ask(server, SHOWN, concurrency=1)
    assert len(server.bodies) == 1


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"base_url": "127.0.0.1:8000"}, "must look like"),
        ({"base_url": "http://127.0.0.1:port/v1"}, "must look like"),
        ({"yarn_factor": 4}, "--yarn-factor needs --backend transformers or vllm, not openai"),
        ({"api_key_env": "MY_MISSING_KEY"}, "MY_MISSING_KEY is not set"),
        ({"api_key_env": KEY}, "; that variable is not set"),
        ({"max_retries": -1}, "at least 0"),
        ({"extra_body": {"temperature": 1}}, "cannot set 'temperature'"),
        ({"extra_body": ["fast"]}, "takes a JSON object"),
        ({"served_model_name": "judge"}, "--model is the judge's folder"),
    ],
)
def test_mistakes_are_named_before_any_request(tmp_path, options, message):
    with api(said()) as server, pytest.raises(MemjudgeError, match=message):
        ask(server, model=tmp_path, **options)
    assert not server.bodies


def test_a_server_that_holds_other_weights_than_the_judges_folder_is_refused(tmp_path):
    for name in ("ours", "served"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "config.json").write_text("{}")
        (tmp_path / name / "model.safetensors").write_text(name)
    listed = [{"id": "judge", "owned_by": "vllm", "root": str(tmp_path / "served")}]
    with api(said(), models=listed) as server, pytest.raises(MemjudgeError, match="weights are not those of"):
        ask(server, model=tmp_path / "ours", served_model_name="judge")


def test_a_reward_model_needs_a_server_that_gives_its_score():
    with api(said()) as server, pytest.raises(MemjudgeError, match="cannot give a reward model's score"):
        ask(server, method="scalar")


def test_without_a_url_or_key_nothing_is_sent(monkeypatch):
    with api(said()) as server, pytest.raises(MemjudgeError, match="--base-url, or set OPENAI_API_KEY"):
        monkeypatch.setattr("memjudge.backends.openai_backend.OPENAI_URL", server.url)
        ask(server, base_url=None)
    assert not server.bodies


def test_a_server_that_has_stopped_is_named():
    with api(said()) as server:
        pass
    with pytest.raises(MemjudgeError, match=r"cannot reach http://127\.0\.0\.1:\d+: .*check --base-url"):
        ask(server)
