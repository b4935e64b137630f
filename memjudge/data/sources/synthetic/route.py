"""A long route, written hop by hop from a shuffled list of one-way links."""

from random import Random

from memjudge.data.sources.synthetic.spec import PairSpec, PairTexts, Writer
from memjudge.data.sources.synthetic.world import Style
from memjudge.faults import explain
from memjudge.pairs import Fault, FaultyStep
from memjudge.trajectory.layouts.document import write_route

KINDS = ("broken-constraint", "corrupted")


def prepare(spec: PairSpec, rng: Random, size: float) -> Writer:
    """``size`` is the number of links in the question. Most lie on the route."""
    lexicon = spec.lexicon
    hops = max(2, round(size * 0.75))
    names: dict[str, None] = {}
    while len(names) < max(hops + 3, round(size) + 1):
        names[lexicon.draw(rng, "town")] = None
    towns = list(names)
    # One link leaves each town, so there is one route.
    ends = [n + 1 if n < hops else rng.randint(0, hops) for n in range(len(towns))]
    # A link leads to the town of the wrong turn too, so the question has that town as a destination.
    ends[-1] = hops + 1
    links = [
        {"start": town, "transport": lexicon.draw(rng, "transport"), "end": towns[end]}
        for town, end in zip(towns, ends, strict=True)
    ]
    del links[hops]
    told = [lexicon.draw(rng, "connection", **link) for link in links]
    question = _question(rng.sample(told, len(told)), towns[0], towns[hops], spec.compact)

    # A wrong turn at the last hop would miss the goal, and show without a look at the links.
    placed = spec.place(hops, lambda kind, at: kind in KINDS and (kind == "corrupted" or at < hops - 1))
    assert placed
    kind, at = placed
    route = links[:hops]
    damaged = [dict(link) for link in route]
    field, noun = ("end", "stop") if kind == "broken-constraint" else ("transport", "transport")
    right = route[at][field]
    choices = [towns[hops + 1]] if field == "end" else lexicon.lists["transport"]
    wrong = damaged[at][field] = rng.choice([choice for choice in choices if choice != right])
    if field == "end":
        damaged[at + 1]["start"] = wrong

    explanation = explain(
        rng,
        kind,
        where=f"at step {at + 1}",
        source="list of links",
        topic=f"the {noun} {'after' if field == 'end' else 'out of'} {towns[at]}",
        right=right if field == "end" else f"a {right}",
        wrong=wrong if field == "end" else f"a {wrong}",
    )
    fault = Fault(kind, at + 1, told[at])

    def write(better: Style, worse: Style) -> PairTexts:
        right_hops = [lexicon.draw(better.rng, "hop", **link) for link in route]
        wrong_hops = [lexicon.draw(worse.rng, "hop", **link) for link in damaged]
        labels = [FaultyStep(kind, at + 1, evidence=told[at], wrote=wrong_hops[at])]
        # The hop back onto the route is wrong too, unless there happens to be such a link.
        if field == "end" and damaged[at + 1] not in links:
            labels.append(
                FaultyStep(kind, at + 2, evidence=told[at + 1], wrote=wrong_hops[at + 1], inherited=True)
            )
        return PairTexts(
            question, write_route(right_hops), write_route(wrong_hops), fault, explanation, labels
        )

    return write


def _question(links: list[str], start: str, goal: str, compact: bool) -> str:
    help_ = (
        "[OUTPUT FORMAT]\nPut the route between <Route> and </Route>, one numbered step for each link.\n\n"
        "[EXAMPLE]\n<Route>\n## Step 1\nFrom Here, get a bus to There.\n</Route>\n\n"
    )
    problem = "\n".join(links)
    return (
        f"[TASK]\nFind the route, using only these one-way links.\n\n{'' if compact else help_}"
        f"[PROBLEM]\n{problem}\nGo from {start} to {goal}."
    )
