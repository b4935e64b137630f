"""Reading a reply: it gives the verdict that its writer ended on, or none."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from memjudge.pairs import Verdict
from memjudge.prompt.forms import BRACKETS, VerdictForms
from memjudge.prompt.mentions import Force, Mention, find_mentions, opens_with_verdict
from memjudge.prompt.thoughts import THOUGHT_END, split_thought

_SHOWN_CHARACTERS = 80
_LAST_SENTENCE_CHARACTERS = 400
# "The answer should be B" or "Agent B is the better one", but not "Agent B is better at headings".
_FAVOURS = re.compile(
    r"(?i:\b(?:verdict|answer|choice|decision|winner|better \w+|it)\W{0,3}(?::| is| should be| must be)"
    r"|\b(?:choose|pick|prefer|go with|switch to))\W{1,4}(?:[Aa]gent )?([AB])(?=\W*\Z|,| because| since)"
    r"|\b([AB]) (?:wins|(?:is|was|did) (?:(?!not|no )\w+ ){0,2}(?:better|stronger|superior|winner))\b"
    r"(?! (?:at|on|in|only|for)\b)"
)
_VERDICT_LEAD_IN = re.compile(
    r"(?i)(?:\n|(?<=[.!?]) )[\s*_#`]*"
    r"(?:(?:my |the )?(?:final |overall )?(?:verdict|answer|decision|choice)(?: is)?[\s*_`:]*)?\Z"
)


@dataclass(frozen=True)
class Judgment:
    verdict: Verdict
    explanation: str


def read_judgment(
    reply: str,
    *,
    cut_off: bool = False,
    in_thought: bool = False,
    sources: Iterable[str] = (),
    forms: VerdictForms = BRACKETS,
) -> Judgment | None:
    """The judgment in a reply, outside thinking and quotations. None where naming one would be a guess.

    ``cut_off`` says that the reply ran out of tokens, and ``in_thought`` that the chat template had opened a
    thinking block. ``sources`` are the judged texts, whose own verdict forms the reply may be repeating.
    """
    answer = _answer_in(reply, forms, in_thought)
    if forms.json_field:
        side = _json_verdict(answer, forms)
        return Judgment(side, answer.strip()) if side else None

    mentions = find_mentions(answer, forms)
    quotable = {forms.side_of(form) for text in sources for form in forms.pattern.finditer(text)}
    last = _ended_on(mentions, cut_off, quotable)
    if last is None or last.side is None:
        return None
    if forms == BRACKETS and _favoured_in_words(answer[last.end :]) - {last.side}:
        return None
    first = mentions[0]
    if first.force == Force.OPENING and first.side == last.side:
        return Judgment(last.side, answer[first.end :].lstrip("*_`\"'\u201d.:,- \t\n").rstrip())
    if first.force != Force.OPENING and last.ends_answer:
        return Judgment(last.side, _before_closing_verdict(answer, last.start))
    return Judgment(last.side, answer.strip())


def read_option(
    reply: str, options: tuple[str, str], *, cut_off: bool = False, in_thought: bool = False
) -> str | None:
    """The option, such as Yes or No, that a reply ended on, by the same rules."""
    judgment = read_judgment(reply, cut_off=cut_off, in_thought=in_thought, forms=_forms_of(options))
    return options[judgment.verdict == "B"] if judgment else None


def no_verdict_advice(reply: str) -> str:
    """What to tell a user whose judge finishes its replies, but with no verdict that can be read."""
    answer = " ".join(split_thought(reply)[1].split())
    half = _SHOWN_CHARACTERS // 2
    shown = answer if len(answer) <= _SHOWN_CHARACTERS else f"{answer[:half]} ... {answer[-half:]}"
    return (
        f"one reply was {shown!r}; if the judge writes its verdict in another form, name that form under "
        "`verdicts` in a --prompt file"
    )


@cache
def _forms_of(options: tuple[str, str]) -> VerdictForms:
    return VerdictForms((options[0].strip(),), (options[1].strip(),))


def _answer_in(reply: str, forms: VerdictForms, in_thought: bool) -> str:
    """After an opening verdict, a closing tag is a quotation, unless it starts a line or a new verdict."""

    def ends_a_thought(tag: re.Match[str]) -> bool:
        following = reply[tag.end() : tag.end() + _SHOWN_CHARACTERS].lstrip()
        verdict = forms.pattern.match(following)
        if verdict and not following[verdict.end() :].startswith(("'", '"', "`")):
            return True
        return reply[tag.start() - 1] == "\n"

    quotes_tags = (
        not in_thought
        and opens_with_verdict(reply, forms)
        and not any(map(ends_a_thought, THOUGHT_END.finditer(reply)))
    )
    return split_thought(reply, in_thought, quotes_tags=quotes_tags)[1]


def _before_closing_verdict(answer: str, start: int) -> str:
    """The reasons alone, if the verdict at ``start`` is a line or a sentence that says nothing else."""
    lead_in = _VERDICT_LEAD_IN.search(answer, max(0, start - _SHOWN_CHARACTERS), start)
    return (answer[: lead_in.start()] if lead_in else answer).strip()


def _ended_on(mentions: list[Mention], cut_off: bool, quotable: set[Verdict | None]) -> Mention | None:
    """The last mention that states a verdict, or failing that, the one that implies it."""
    # A reply that was cut off may have been declaring only the verdict on one point.
    least = Force.ALONE if cut_off else Force.DECLARED
    if stated := [mention for mention in mentions if mention.force >= least]:
        last = stated[-1]
        overruled = [mention for mention in stated if mention.side != last.side]
        if overruled and (last.side in quotable or not _overrules(last, overruled, cut_off)):
            return None
    elif cut_off or (implied := _implied(mentions, quotable)) is None:
        return None
    else:
        last = implied

    for later in mentions[mentions.index(last) + 1 :]:
        if later.side != last.side and later.force >= Force.CLOSING and later.side not in quotable:
            return None
    return last


def _overrules(last: Mention, earlier: list[Mention], cut_off: bool) -> bool:
    """Whether a later verdict is plainly a change of mind, and not a heading or the verdict on one point."""
    if last.force == Force.FINAL:
        return True
    if cut_off or any(mention.force == Force.FINAL for mention in earlier):
        return False
    if last.force == Force.ALONE:
        return last.ends_answer
    return all(mention.force == Force.OPENING for mention in earlier)


def _implied(mentions: list[Mention], quotable: set[Verdict | None]) -> Mention | None:
    """The only side that is called better, or else one that is approved of while no other is named.

    A side that is merely named may be named for its faults, so that never counts.
    """
    praised = [mention for mention in mentions if mention.force == Force.PRAISED]
    approved = [mention for mention in mentions if mention.force == Force.APPROVED]
    sides = {mention.side for mention in praised or mentions}
    if len(sides) != 1 or sides & quotable or not (praised or approved):
        return None
    return (praised or approved)[-1]


def _favoured_in_words(text: str) -> set[str]:
    """The letters that the last sentence gives as the better side, with no brackets."""
    sentence = re.split(r"[.!?]\s+|\n", text[-_LAST_SENTENCE_CHARACTERS:].rstrip(" \t\r\n.!*"))[-1]
    return {found[1] or found[2] for found in _FAVOURS.finditer(sentence)}


def _json_verdict(answer: str, forms: VerdictForms) -> Verdict | None:
    """Read without parsing, so that a fence around the object or a cut-off explanation does no harm.

    Inside a JSON string the field's quotes are escaped, so a quotation of it is not found.
    """
    field = rf'(?<!\\)"{re.escape(str(forms.json_field))}"\s*:\s*(?:"([^"]*)"|([\w.-]+)(?=\s*[,}}]))'
    side_of = {str(form).lower(): side for form, side in forms.sides()}
    sides = {side_of.get((text or bare).strip().lower()) for text, bare in re.findall(field, answer)}
    return sides.pop() if len(sides) == 1 else None
