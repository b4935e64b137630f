"""A server on 127.0.0.1 whose models follow simple rules, so that a test knows what each must write."""

import json
import re
from contextlib import contextmanager
from types import SimpleNamespace

from tests.backends.serving import scripted_server

#: The reader knows these when it is shown them. Each is the reference of one of the fixture's 18 questions.
KNOWN = {
    "vase": "cobalt oxide",
    "dinghy": "marine epoxy",
    "accordion": "Mr. Brandt",
    "telescope": "Petra Hale",
}


def section(prompt, marker):
    return prompt.partition(f"[{marker}]\n")[2].partition("\n\n[")[0].partition("\n[End")[0]


def reply(model, prompt):
    if "[How to grade]" in prompt:
        is_right = section(prompt, "The reference").lower() == section(prompt, "The answer to grade").lower()
        is_right = is_right or model == "lenient"
        return json.dumps({"accuracy_score": int(is_right), "overall_score": 9 if is_right else 0})
    if "[Start of the records]" in prompt:
        question, records = section(prompt, "The user's question"), section(prompt, "Start of the records")
        return next(
            (fact for word, fact in KNOWN.items() if word in question and fact in records), "No idea."
        )
    if "## New Messages" in prompt:
        facts = _facts(prompt.partition("## New Messages")[2])
        return json.dumps({"memory": [{"id": "0", "text": fact} for fact in facts]})
    return "; ".join(_facts(prompt)) or "Nothing yet."


def _facts(text):
    return [f"{word}: {fact}" for word, fact in KNOWN.items() if re.search(re.escape(fact), text)]


@contextmanager
def models():
    """Set ``fault`` to a function of a model and a prompt, whose reply, if any, overrides the rules."""
    server = SimpleNamespace(prompts=[], fault=lambda model, prompt: None)

    def answer(path, body, headers):
        if body is None:
            return 404, {"error": {"message": "no list of models"}}
        model, prompt = body["model"], body["messages"][-1]["content"]
        server.prompts.append(prompt)
        return server.fault(model, prompt) or said(reply(model, prompt))

    with scripted_server(answer) as server.url:
        yield server


def said(content, finish="stop", **more):
    return 200, {"choices": [{"message": {"content": content}, "finish_reason": finish}], **more}
