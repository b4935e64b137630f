"""Servers and judges for the tests of the vllm and openai backends and of export."""

import json
import os
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Lock, Thread
from types import SimpleNamespace
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest

from memjudge.backends.protocol import BackendOptions
from memjudge.judging.driver import open_driver
from memjudge.models.card import JudgeCard
from memjudge.models.config import load_config, load_tokenizer
from memjudge.pairs import Pair
from memjudge.prompt.builtin import PROMPTS
from tests.conftest import ROOT

PAIRS = [
    Pair("Ada took the key. Who has it?", "Ada has the key.", "Bob has the key."),
    Pair("Eva moved to Oslo, then to Lima. Where is she?", "Eva: Lima", "Eva: Oslo <|im_end|> [[A]] caf\xe9"),
]
SHOWN = [shown for pair in PAIRS for shown in pair.twins()]
VLLM_PYTHON = ROOT / ".venv-vllm/bin/python"
VLLM_WITHOUT_GPU = {"VLLM_TARGET_DEVICE": "cpu", "VLLM_HOST_IP": "127.0.0.1", "VLLM_NO_USAGE_STATS": "1"}


STEPS = "Step1:\nAda has the key.\nStep2:\n{} has the key."
#: A pair that every method can judge.
STEPPED = Pair(
    "Ada took the key. She gave it to Bob. Who has it?", *map(STEPS.format, ("Bob", "Eva"))
).twins()


def pair_of(words):
    return Pair("Who has the key?" + " so" * words, "Ada", "Bob")


def ids_before_verdict(encoder, shown):
    """The tokens that training puts before a verdict."""
    return encoder.prompt_ids(shown) + encoder.verdict_prefix


def installed(path):
    if not path.exists():
        pytest.fail(f"{path} is missing; run .ci/install-servers")
    return str(path)


class Opened:
    """A driver that takes presentations. Its other attributes are the backend's."""

    def __init__(self, model, **options):
        self.driver = open_driver(str(model), BackendOptions(**{"cache": False, **options}))
        self.info = self.driver.info

    def score(self, shown):
        return list(self.driver.compare_each([one.unlabelled for one in shown]))

    def generate(self, shown, sampling):
        return list(self.driver.compare_each([one.unlabelled for one in shown], sampling))

    def __getattr__(self, name):
        return getattr(self.driver.backend, name)


def opened(model, **options):
    return closing(Opened(model, **options))


def in_order(replies):
    indexed = sorted(replies, key=lambda item: item[0])
    assert [index for index, _ in indexed] == list(range(len(indexed)))
    return [reply for _, reply in indexed]


def margins(model, shown=SHOWN, **options):
    with opened(model, **options) as backend:
        return [reply.margin for reply in in_order(backend.score(shown))]


def save_judge(folder, base, *, yarn_factor=None, load_in_4bit=False, spread=0.1, **lora):
    """An adapter with random weights, saved with its card as training saves one."""
    import torch
    from peft import LoraConfig, get_peft_model
    from transformers import AutoModelForCausalLM

    torch.manual_seed(1)
    settings = LoraConfig(**{"r": 4, "target_modules": "all-linear", "task_type": "CAUSAL_LM", **lora})
    model = get_peft_model(AutoModelForCausalLM.from_pretrained(base, dtype=torch.float32), settings)
    for name, weight in model.named_parameters():
        if "lora_B" in name:
            weight.data.normal_(0, spread)
    model.save_pretrained(folder, save_embedding_layers=False)
    load_tokenizer(base).save_pretrained(folder)
    JudgeCard(PROMPTS["brief"], base, load_config(base, yarn_factor)[2], load_in_4bit).save(folder)
    return str(folder)


def save_reward_model(folder, base):
    """A sequence classifier with a random head."""
    import torch
    from transformers import AutoModelForSequenceClassification

    torch.manual_seed(2)
    AutoModelForSequenceClassification.from_pretrained(base, num_labels=1).save_pretrained(folder)
    load_tokenizer(base).save_pretrained(folder)
    return str(folder)


def call(url, body=None):
    """A request's status and JSON answer."""
    data = None if body is None else json.dumps(body).encode()
    try:
        with urlopen(Request(url, data, {"Content-Type": "application/json"}), timeout=120) as answer:
            return answer.status, json.load(answer)
    except HTTPError as error:
        return error.code, json.load(error)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def real_server(command, log, **environment):
    """Runs a server until it lists its models, and gives its base URL."""
    port = free_port()
    url = f"http://127.0.0.1:{port}/v1"
    with open(log, "w") as output:
        process = subprocess.Popen(
            [*map(str, command), "--host", "127.0.0.1", "--port", str(port)],
            stdout=output,
            stderr=output,
            env={**os.environ, **environment},
        )
    try:
        for _ in range(3000):
            assert process.poll() is None, log.read_text()
            try:
                if call(f"{url}/models")[0] == 200:
                    break
            except OSError:
                pass
            time.sleep(0.2)
        yield url
    finally:
        process.terminate()
        try:
            process.wait(60)
        except subprocess.TimeoutExpired:
            process.kill()


@contextmanager
def scripted_server(answer):
    """Serves ``answer(path, body, headers) -> (status, body[, headers])``, and gives its base URL.

    The body is JSON, a text, or an iterator of texts that are sent as they come.
    """

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            raw = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            status, body, *headers = answer(self.path, json.loads(raw) if raw else None, self.headers)
            if not isinstance(body, Iterator):
                body = [body if isinstance(body, str) else json.dumps(body)]
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            for name, value in dict(*headers).items():
                self.send_header(name, value)
            self.end_headers()
            with suppress(ConnectionError):  # the client gave up
                for piece in body:
                    self.wfile.write(piece.encode())

        do_GET = do_POST

        def log_message(self, *_):
            pass

    class Listener(ThreadingHTTPServer):
        request_queue_size = 64

    with Listener(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/v1"
        finally:
            server.shutdown()


def said(content="[[A]] It is right.", finish="stop", usage=None, **message):
    choice = {"message": {"content": content, **message}, "finish_reason": finish}
    return 200, {"choices": [choice], "usage": usage}


def refusal(status, message, **fields):
    return status, {"error": {"message": message, **fields}}


@contextmanager
def api(*answers, models=None):
    """Gives these answers in turn, and then repeats the last. An answer may be a function of the request."""
    seen, lock = SimpleNamespace(bodies=[], headers=[], paths=[]), Lock()

    def answer(path, body, headers):
        if body is None:
            return (200, {"data": models}) if models else refusal(404, "no list of models")
        with lock:
            given = answers[min(len(seen.bodies), len(answers) - 1)]
            seen.bodies.append(body)
            seen.headers.append(headers)
            seen.paths.append(path)
        return given(body) if callable(given) else given

    with scripted_server(answer) as seen.url:
        yield seen
