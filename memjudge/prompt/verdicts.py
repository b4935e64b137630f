"""Reading the verdict in a model's reply."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import cast

from memjudge.pairs import Verdict

_MARK = r"\[\[ ?([AB]) ?\]\]"
_DECOR = r"[ \t*_#`\"'\u201c\u201d.:!-]{0,20}"
_THOUGHT_END = re.compile(r"</(?:think|thinking|reasoning)>|\[/THINK\]")
_THOUGHT_END_LINE = re.compile(
    rf"^(?:{_THOUGHT_END.pattern})|(?:{_THOUGHT_END.pattern})\s*{_MARK}(?:\s|$)", re.M
)
_THOUGHT_START = re.compile(r"<(?:think|thinking|reasoning)>|\[THINK\]")
_BOTH = re.compile(rf"{_MARK}[ ,/|\"'`*]{{0,8}}(?:or|and|vs\.?|versus)?[ \"'`*]{{0,4}}(?!\[\[ ?\1){_MARK}")
_QUOTE = re.compile(r'"[^"\n]*"|\u201c[^\u201c\u201d\n]*\u201d|```.*?```|`[^`\n]*`|^>[^\n]*', re.S | re.M)
_OPENING = re.compile(rf"\s*{_DECOR}{_MARK}")
_HEADING = re.compile(rf"^{_DECOR}{_MARK}[ *]{{0,3}}[:-]", re.M)
_ALONE = re.compile(rf"^{_DECOR}{_MARK}{_DECOR}$", re.M)
_DECLARED = (
    r"(?i:(?:verdict|answer|decision|choice|judge?ment|conclusion|winner|better agent))"
    rf"{_DECOR}(?:is{_DECOR})?\n{{0,2}}{_DECOR}{_MARK}"
)
_FINAL = re.compile(rf"(?i:final) {_DECLARED}")
_HEDGE = re.compile(
    r"(?i)\b(?:if|whether|not|never|cannot|might|tempting|(?:could|may) (?:say|argue|pick)|says|writes|wrote"
    r"|contains|prints|quotes)\b|n['\u2019]t\b"
)


@dataclass(frozen=True)
class Judgment:
    verdict: Verdict
    explanation: str


def read_judgment(
    reply: str, *, cut_off: bool = False, in_thought: bool = False, sources: Iterable[str] = ()
) -> Judgment | None:
    """The judgment in a reply, or None where naming one would be a guess.

    Outside thinking and quotations, the verdict is the one that opens the reply; else the one declared as
    final or alone on its line; else the only one named. That last is not trusted when the reply was
    ``cut_off``, when its clause hedges, or when one of the judged ``sources`` holds the same mark.
    ``in_thought`` says that the chat template had already opened a thinking block.
    """
    # After an opening verdict, a closing tag in mid-line is a quotation and ends no thought.
    quoted_tags = not in_thought and _OPENING.match(reply) and not _THOUGHT_END_LINE.search(reply)
    *thoughts, answer = [reply] if quoted_tags else _THOUGHT_END.split(reply)
    if in_thought and not thoughts:
        return None
    answer = _THOUGHT_START.split(answer)[0]
    spoken = _QUOTE.sub(_mask_quotation, _BOTH.sub(lambda both: "~" * len(both[0]), answer))
    # "[[A]]: ..." and "[[B]]: ..." are headings of a review, not verdicts.
    if (opening := _OPENING.match(spoken)) and len(set(_HEADING.findall(spoken))) < 2:
        explanation = answer[opening.end() :].lstrip("*_`\"'\u201d.:,- \t\n").rstrip()
        return Judgment(cast(Verdict, opening[1]), explanation)

    def asserted(pattern: re.Pattern[str] | str) -> set[str]:
        found = re.finditer(pattern, spoken)
        return {mark[1] for mark in found if not _HEDGE.search(_clause_before(spoken, mark.start()))}

    verdicts = asserted(_FINAL) or asserted(_ALONE)
    if not verdicts and not cut_off:
        verdicts = asserted(_DECLARED)
        if not verdicts and len(named := set(re.findall(_MARK, spoken))) == 1:
            quotable = any(f"[[{verdict}]]" in text for text in sources for verdict in named)
            verdicts = set() if quotable else asserted(_MARK)
    return Judgment(cast(Verdict, verdicts.pop()), answer.strip()) if len(verdicts) == 1 else None


def _mask_quotation(quotation: re.Match[str]) -> str:
    """Hide a quotation, unless it is nothing but a verdict."""
    bare = re.fullmatch(rf"[\s\"`\u201c\u201d]*{_MARK}[\s\"`\u201c\u201d.]*", quotation[0])
    return quotation[0] if bare else "~" * len(quotation[0])


def _clause_before(text: str, end: int) -> str:
    return re.split(r"[.!?;:\n]|\b(?:so|therefore|thus|hence|but)\b", text[max(0, end - 120) : end])[-1]


def read_option(reply: str, options: tuple[str, str], *, in_thought: bool = False) -> str | None:
    """The option, such as Yes or No, that a reply opens or ends with. None unless that is plain."""
    *thoughts, answer = _THOUGHT_END.split(reply)
    if in_thought and not thoughts:
        return None
    answer = _THOUGHT_START.split(answer)[0].strip()
    named = []
    for option in options:
        word = rf"{re.escape(option)}(?![ \t]*\w)"  # "No fact is lost" does not say No
        if re.match(rf"(?i)\W*{word}", answer) or re.search(rf"(?i)[\n:.][^\w\n]*{word}\W*$", answer[-80:]):
            named.append(option)
    return named[0] if len(named) == 1 else None
