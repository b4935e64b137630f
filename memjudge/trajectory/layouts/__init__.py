"""The layouts that the benchmark's agents write. Each file holds one's writer, parser and scrubber.

No writer knows which side of a pair it writes, so no block, key or phrase can mark the worse one. A writer's
``terse`` leaves out the blocks that only echo others, for prompts too short to hold them.

Besides ``parse``, a layout has ``find_steps``, which is much faster but gives only places and spans.
"""

import ast
import warnings
from typing import Any

#: A pattern for a string as Python or JSON prints it. A dump may be cut off, so its strings are found singly.
STRING = r"""(?:'(?:[^'\\\n]|\\.)*+'|"(?:[^"\\\n]|\\.)*+")"""


def python_value(text: str) -> Any:
    """What an agent printed with ``repr``. None if the text is no such value."""
    try:
        with warnings.catch_warnings(action="ignore"):  # Python warns of escapes that it does not know
            return ast.literal_eval(text.strip())
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        return None


def unquote(literal: str) -> str:
    """The text of a match of `STRING`. One with a broken escape is given as it stands."""
    text = python_value(literal) if "\\" in literal else None
    if text is None:
        return literal[1:-1]
    # JSON prints an emoji as two escapes, which Python reads as two halves.
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
