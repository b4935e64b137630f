"""The marks that the benchmark's construction left on one side of a pair: finding and removing them."""

from collections.abc import Callable
from dataclasses import replace

from memjudge.pairs import Pair
from memjudge.trajectory.layouts import chain, document, mem0

# Each gives a value that is greater on the side that the benchmark rejects, or None where it does not apply.
MARKERS: dict[str, Callable[[str], bool | str | None]] = {
    "wrong_update_tag": chain.shows_wrong_update,
    "judge_none": chain.is_ungraded,
    "mem0_role": mem0.has_role,
    "mem0_created_later": mem0.first_created,
    "absence_header": document.has_absence_header,
    "outline_json": document.lacks_outline_json,
    "route_tags": document.has_route_tags,
}


def scrub_text(text: str) -> str:
    """A trajectory without the known markers. The same is done to either side, whatever its label."""
    # Every layout's scrubber runs, in this order: the ids of scrubbed pairs depend on the bytes.
    return document.scrub(mem0.scrub(chain.scrub(text)))


def scrub_pair(pair: Pair) -> Pair:
    """Its texts change and so does its id; the old id goes to ``extras``. Its group stays."""
    better, worse = scrub_text(pair.better), scrub_text(pair.worse)
    if (better, worse) == (pair.better, pair.worse):
        return pair
    extras = {"unscrubbed_id": pair.id, **pair.extras, "scrubbed": True}
    return replace(pair, better=better, worse=worse, extras=extras)
