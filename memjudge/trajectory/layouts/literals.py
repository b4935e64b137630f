"""Strings inside the dictionaries that agents print. A dump may be cut off, so it is never parsed whole."""

import ast
import warnings

#: A pattern for a string as Python or JSON prints it, with its quotes.
STRING = r"""(?:'(?:[^'\\\n]|\\.)*+'|"(?:[^"\\\n]|\\.)*+")"""


def unquote(literal: str) -> str:
    """The text of a match of `STRING`. One with a broken escape is given as it stands."""
    if "\\" not in literal:
        return literal[1:-1]
    try:
        with warnings.catch_warnings(action="ignore"):  # Python warns of escapes that it does not know
            text: str = ast.literal_eval(literal)
    except (SyntaxError, ValueError):
        return literal[1:-1]
    # JSON prints an emoji as two escapes, which Python reads as two halves.
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
