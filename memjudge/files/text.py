"""Reading small text files as people save them."""

import codecs
import json
import re
from pathlib import Path
from typing import Any

import yaml

from memjudge.errors import MemjudgeError, first_line

MAX_TEXT_BYTES = 64 * 2**20
MAX_CONFIG_BYTES = 2**20


def sniff_encoding(head: bytes) -> str:
    """The codec for a file that starts with these bytes: UTF-8 unless it is plainly UTF-16 or UTF-32."""
    if head.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if head[1:2] == b"\0":
        return "utf-16-le"
    return "utf-16-be" if head[:1] == b"\0" else "utf-8-sig"


def read_text(path: str | Path, limit: int = MAX_TEXT_BYTES) -> str:
    """A file's text, without a byte-order mark and with Unix line ends."""
    try:
        with open(path, "rb") as file:
            raw = file.read(limit + 1)
    except OSError as error:
        raise MemjudgeError(f"{path}: {error.strerror}") from None
    if len(raw) > limit:
        raise MemjudgeError(f"{path}: larger than the limit of {limit // 2**20} MiB")
    try:
        text = raw.decode(sniff_encoding(raw[:4]))
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise MemjudgeError(f"{path}:{line}: not UTF-8 or UTF-16 text; save it as UTF-8") from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


class _ConfigLoader(yaml.SafeLoader):
    """Refuses a repeated key, which PyYAML would silently overwrite."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    raise yaml.MarkedYAMLError(None, None, f"{key.value!r} is given twice", key.start_mark)
                seen.add(key.value)
        return super().construct_mapping(node, deep)


# YAML 1.1 reads 1e-4 as a string.
_ConfigLoader.add_implicit_resolver(
    "tag:yaml.org,2002:float", re.compile(r"^[-+]?\d+(\.\d*)?[eE][-+]?\d+$"), list("-+0123456789")
)


def read_yaml(path: str | Path) -> dict[str, Any]:
    """A YAML (or JSON) file of ``key: value`` settings."""
    try:
        settings = yaml.load(read_text(path, MAX_CONFIG_BYTES), _ConfigLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise MemjudgeError(f"{path}:{line}: not valid YAML: {error.problem}") from None
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        raise MemjudgeError(f"{path}: not valid YAML: {first_line(error)}") from None
    if not isinstance(settings, dict):
        raise MemjudgeError(f"{path}:1: expected 'key: value' lines")
    return {str(key): value for key, value in settings.items()}


def read_json(path: str | Path) -> dict[str, Any]:
    """A file that holds one JSON object."""
    try:
        value = json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise MemjudgeError(f"{path}:{error.lineno}: not valid JSON: {error.msg}") from None
    if not isinstance(value, dict):
        raise MemjudgeError(f"{path}:1: expected a JSON object")
    return value
