"""Telling which kind of server this is, from its list of models."""

from memjudge.backends.endpoint import Endpoint
from memjudge.backends.failures import RequestFailed
from memjudge.backends.logit_servers import LlamaServer, VllmServer
from memjudge.backends.servers import Ollama, Server
from memjudge.errors import MemjudgeError

_KINDS = {"vllm": VllmServer, "llamacpp": LlamaServer}


def find_server(endpoint: Endpoint, model: str) -> Server:
    """Ask the server what it is, and check the model's name where its list is known to be whole."""
    try:
        listing = endpoint.request("/models", retries=2)
    except RequestFailed as error:
        if error.status is None:
            raise MemjudgeError(f"{error}; check --base-url, and that the server has started") from None
        if error.status == 503:
            raise MemjudgeError(f"{endpoint.name} is not ready: {error}") from None
        listing = None  # Many APIs have no list, or keep it from some keys.
    entries = listing.get("data") if isinstance(listing, dict) else None
    entries = [entry for entry in entries if isinstance(entry, dict)] if isinstance(entries, list) else []
    # Ollama files its own models under "library", and lists every model with a tag, such as ":latest".
    is_ollama = any(entry.get("owned_by") in ("library", "ollama") for entry in entries)
    is_ollama |= bool(entries) and all(":" in str(entry.get("id")) for entry in entries)
    other = Ollama if is_ollama else Server
    for entry in entries:
        if model == entry.get("id") or model in (entry.get("aliases") or []):
            return _KINDS.get(entry.get("owned_by", ""), other)(endpoint, model, entry)
    # llama.cpp would answer to any name, with whatever it has loaded.
    if entries and all(entry.get("owned_by") in _KINDS for entry in entries):
        names = endpoint.describe(", ".join(str(entry.get("id")) for entry in entries))
        raise MemjudgeError(
            f"{endpoint.name} serves {names}, not {model}; give that name as --model, or as "
            "--served-model-name when --model is a judge's folder"
        )
    return other(endpoint, model, {})
