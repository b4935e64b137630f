"""The words and turns of phrase by which windows are chosen. They choose; a checker decides."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache

from memjudge.text.words import terms, words
from memjudge.trajectory.windows import People

USERS = frozenset({"user", "human", "customer"})
ASSISTANTS = frozenset({"assistant", "ai", "system", "tool", "function", "developer"})

_SMALL_TALK = """
    hi hello hey bye goodbye thanks thank please sorry yes yeah yep no nope not ok okay oh ah wow well hmm um
    lol haha ha sure right true good great nice cool awesome amazing wonderful fine glad happy interesting fun
    sounds think thought guess know mean see hear hope bet agree understand wish feel suppose say said tell
    too much many lot lots more most some any all thing things something anything everything nothing one way
    kind sort bit pretty quite actually definitely totally maybe probably even still always never ever only
    today now then here if because than out up get got go going gonna doing being been could should might
    must let don didn doesn isn wasn aren haven won wouldn couldn im ive dont thats us why though anyway
    like make try need want idea ideas help tips advice
"""
_TASK_TALK = """
    section sections chunk passage context text memory memories question problem query task information
    update updated previous provided given mention mentions mentioned relevant answer summary summarise
    summarize remember remembered note notes details facts matters useful irrelevant evidence
"""
_EMPTY_TERMS = frozenset(terms(f"{_SMALL_TALK} user"))
_TASK_TERMS = frozenset(terms(_TASK_TALK))


def _any_of(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{pattern})\b", re.I)


FIRST_PERSON = _any_of(r"i|im|ive|my|me|mine|myself|we|our|ours|us")
SECOND_PERSON = _any_of(r"you|your|yours|u|ur")
#: Opens a sentence that leans on the one before it.
REFERS_BACK = re.compile(r"\W*(?:he|she|it|they|his|her|its|their|this|that|these|those|there)\b", re.I)
OPENS_WITH_A_PRONOUN = re.compile(r"(?:He|She|They|It|His|Her|Their)\b")
#: An agent that speaks of its own work.
AT_WORK = re.compile(r"(?:Let me|Let's|(?:I|We) (?:will|need|should|must|am \w+ing|are \w+ing)|I'll)\b")
AGREEMENT = _any_of(r"me too|me neither|same|so (?:do|am|have) i|i\b.{0,30} (?:too|as well)|let's")
CORRECTION = _any_of(r"actually|sorry|wait|i meant?|correction|scratch that|make that|my mistake")
#: Says that something is no longer as it was.
CHANGE = _any_of(
    r"no longer|any ?more|now|instead|used to|quit|left|stopped|g[ai]ven? up|sold|moved?s?|switched"
    r"|changed?s?|cancell?ed|postponed|rescheduled|ended|finished|broke up|split up|divorced|died|passed away"
    r"|lost|new|promoted|retired|dropped|replaced|forget|delete|remove|actually|meant|bec[ao]me|turned|updated|revised"
)
#: Says that something is true beside what was.
ADDITION = _any_of(r"also|too|as well|another|second|besides|in addition|on top of|on the side")
#: Opens the part of a sentence without which the rest misleads.
_CONDITION = _any_of(
    r"(?:but )?only (?:if|when|with|on|in|at|after|before|for|during|until)|as long as|so long as|unless"
    r"|provided|providing|except|on condition|but never|(?:up to|no more than|at most) \W?\d+"
)
#: A plain "if" does so after a leave or a promise: "I can play once the scan is clear".
_PLAIN_CONDITION = re.compile(
    r"(?:\b(?:can|may|will|fine|okay|allowed|happy to)|['\u2019]ll)\b[^,;]*?"
    r"(?<!know)(?<!see)(?<!ask)(?<!wonder)(?<!check) ((?:if|once) .*)",
    re.I,
)
#: An assistant that guesses or advises tells nothing of the user.
HEDGE = _any_of(r"might|may|could|perhaps|maybe|probably|imagine|guess|if|should|would|try|sounds like")
STANDING_ORDER = _any_of(r"always|never|from now on|in future|whenever")
SETS_A_LIMIT = _any_of(
    r"only|if|once|after|when|unless|as long as|provided|except|but"
    r"|up to|at most|under|max\w*|must|limit\w*|requir\w*"
)
_ABOUT_THE_TASK = _any_of(
    r"(?:the|this|that|given|provided|previous|current|updated|no|any|relevant|new) "
    r"(?:section|chunk|passage|context|text|memory|question|problem|query|information|mention|chat history)"
)
_TALKING = _any_of(
    r"chat(?:s|ted)?|conversation|small talk|remarks?|greet\w*|pleasantries|sa(?:ys|id) nothing.*"
)
_DENIAL = _any_of(r"no|not|nothing|none|cannot|\w+n't|unable|irrelevant|unrelated|unchanged|same|needs?")
_SOURCE = "section|text|passage|context|memory|information|evidence"
_LEAD_IN = re.compile(
    rf"(?:(?:from|in|on|based on|according to|going by|given) "
    rf"(?:the|this) [\w ]{{0,20}}?(?:{_SOURCE})[\w ]{{0,12}}, )?"
    r"(?:(?:we|i) (?:can )?(?:see|know|learn|infer|conclude|note) that "
    rf"|(?:the|this) (?:\w+ )?(?:{_SOURCE}) (?:also )?(?:says|states|mentions|shows|notes) that "
    r"|[\w ]{0,20}\b(?:detail|point|fact|information)\b[\w ]{0,20} is that )?",
    re.I,
)
_OPENING_VERBS = re.compile(
    r"(?!(?:as|his|its|this|thus|yes|plus|perhaps|besides) )"
    r"(?:\w+ly |just |now |never |often |still |also |no longer )?"
    r"(?:\w*[^\Ws]s|\w+ed(?! \w+ of )|can|cannot|will|would|must"
    r"|had|did|got|went|took|made|met|bought|sold|left|lost|won"
    r"|ran|grew|gave|quit|began|became|found|felt|saw"
    r"|read|wrote|\w+n['\u2019]t) "
    r"(?!(?:is|are|was|were|has|have|will|can|of|and)\b|\w+:)",
    re.I,
)
_OPENING_STATE = re.compile(
    r"(?:[A-Z][a-z]{2,}ing|Proud|Glad|Happy|Grateful|Thankful|Ready|Passionate|Allergic) "
)
_MAIN_VERB = _any_of(r"is|are|was|were|has|have|can|will|helps?|makes?|brings?|lets?|gives?|feels?")
_TOLD = _any_of(
    r"(?:recommend|suggest|advi[sc]e|offer|explain|provid|shown?|told|given|learn|ask|discuss)\w*"
)
NAMES_A_DATE = re.compile(
    r"\b(?:(?:19|20)\d\d|January|February|March|April|May|June|July|August|September|October|November|December"
    r"|Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec)\b"
)
_FULL_NAME = re.compile(r"\b(?!The |An? )[A-Z][a-z]+(?: [A-Z][a-z]+)+")
_INTRODUCTION = re.compile(
    r"(?:\b(?i:my name is|name's|call me|i['\u2019]?m|i am)) ([A-Z][^\W\d_]+)\b(?!['\u2019])"
    r"|\b([A-Z][^\W\d_]+) here\b"
)


@lru_cache(maxsize=2**14)
def informative_terms(text: str) -> frozenset[str]:
    """A text's terms, without those of small talk."""
    return frozenset(terms(text)) - _EMPTY_TERMS


def asked_terms(question: str) -> frozenset[str]:
    """What a question is about. "What does the text say?" is about nothing in particular."""
    return informative_terms(question) - _TASK_TERMS


def is_question(sentence: str) -> bool:
    return sentence.rstrip("\"')! ").endswith(("?", "\uff1f", "\u061f"))


def condition_in(sentence: str) -> str:
    """The end of a sentence from its condition on, or nothing."""
    if cue := _CONDITION.search(sentence):
        return sentence[cue.start() :] if informative_terms(sentence[cue.end() :]) else ""
    plain = _PLAIN_CONDITION.search(sentence)
    return plain[1] if plain and not is_question(sentence) else ""


def particulars(text: str) -> set[str]:
    """The terms of its numbers, and of the names that do not open it."""
    own = words(text)
    found = (word for number, word in enumerate(own) if word[0].isdigit() or (number and word[0].isupper()))
    return set(terms(" ".join(found))) - _EMPTY_TERMS


def name_different_things(first: str, second: str) -> bool:
    """Whether each has names of several words, such as "Golden Stag Farm", and none of the other's."""
    own, others = _FULL_NAME.findall(first), _FULL_NAME.findall(second)
    is_shared = any(name in second for name in own) or any(name in first for name in others)
    return bool(own and others) and not is_shared


def is_remark(statement: str, question: str, text_has: Callable[[str], bool], is_spoken: bool) -> bool:
    """Whether it speaks of the task, and so claims nothing about the text: "This section does not say." """
    if not terms(statement) or (is_question(statement) and particulars(statement) <= set(terms(question))):
        return True
    own_words, asked = (" ".join(words(text.lower())) for text in (statement, question))
    # The task itself, which need not be put as a question.
    if own_words in asked and 2 * len(own_words) > len(asked):
        return True
    # However a statement opens, what follows "that" is what it claims.
    claim = without_lead_in(statement).split(" that ", 1)[-1]
    if claim.rstrip("* ").endswith(":") and not particulars(claim):  # a heading
        return True
    if _ABOUT_THE_TASK.search(claim) and _DENIAL.search(claim):
        return True
    task_talk = _TASK_TERMS.intersection(terms(claim)) - set(terms(question))
    if is_spoken:  # people speak of problems and questions too
        task_talk = frozenset(term for term in task_talk if not text_has(term))
    is_the_agents_voice = "nothing" in words(claim.lower()) or (
        not is_spoken and claim.startswith(("I ", "I'"))
    )
    if not (task_talk or is_the_agents_voice or _ABOUT_THE_TASK.search(claim)):
        return False
    own = asked_terms(claim) - asked_terms(question)
    return not own & particulars(claim) and 2 * sum(map(text_has, own)) < max(len(own), 1)


def only_describes_the_talk(note: str, speakers: Sequence[str]) -> bool:
    """As "Ada greets Ben" does. Such a note says that people spoke, and not what."""
    if not _TALKING.search(note):
        return False
    rest = informative_terms(_TALKING.sub("", note)) - set(terms(" ".join(speakers)))
    return len(rest) <= 1 and not rest & particulars(note)


def without_lead_in(statement: str) -> str:
    """Without "From this section, we can see that"."""
    return _LEAD_IN.sub("", statement, count=1) or statement


def lacks_a_subject(note: str, people: People) -> bool:
    """As "Lives in Graz" does, which is how memories of a conversation are often put."""
    return people.is_spoken and bool(_OPENING_VERBS.match(note)) and words(note)[0] not in people.names


def lacks_subject_and_verb(note: str) -> bool:
    """As "Learning piano" and "Proud of her son" do, and "Painting is calming" does not."""
    return bool(_OPENING_STATE.match(note)) and not _MAIN_VERB.search(" ".join(words(note)[:5]))


def is_about_the_owner(note: str, people: People) -> bool:
    opening = {word.lower() for word in words(note)[:2]}
    is_named = opening & {"user", people.owner.lower(), people.user_name.lower()}
    if is_named or FIRST_PERSON.search(note):
        return True
    return lacks_a_subject(note, people) or calls_the_user_they(note, people)


def calls_the_user_they(note: str, people: People) -> bool:
    return people.owner.lower() in USERS and note.startswith(("They ", "Their "))


def names_a_source(note: str, speaker: str) -> bool:
    """Whether a note reports what someone else said or did, as "Was advised to swim" does."""
    return speaker.lower() in words(note.lower()) or bool(_TOLD.search(note))


def names_introduced(sentence: str) -> list[str]:
    return [first or second for first, second in _INTRODUCTION.findall(sentence)]


def may_be_a_name(word: str) -> bool:
    """Whether a capitalised word that opens notes is no pronoun, article or verb."""
    return word.istitle() and bool(informative_terms(word)) and not word.endswith(("s", "ed", "ing"))
