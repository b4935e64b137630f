"""What happens in a reading pair: which facts each section tells, and what each agent then remembers."""

from dataclasses import dataclass
from itertools import accumulate, pairwise
from random import Random

from memjudge.data.sources.synthetic.own_faults import is_own
from memjudge.data.sources.synthetic.spec import PairSpec
from memjudge.data.sources.synthetic.world import Fact, Key, Rumour, World

# For each tracked fact, the lines that a memory holds about it: one, unless the agent has erred.
Memory = dict[Key, list[Fact]]

# These never make the answer wrong.
_HARMLESS = ("noise", "repetition", "late")


@dataclass
class ReadingPlan:
    kind: str
    at: int  # the section at which the worse agent errs
    chains: list[range]  # the sections that each chain reads
    tracked: list[Fact]  # the facts that the question is about
    told: list[list[Fact]]  # for each section, the tracked facts that it tells
    untracked: list[list[Fact | Rumour]]  # for each section, what else it must mention
    right: Fact  # what the memory should hold at the fault
    damaged: list[Fact]  # what it holds instead, until the text tells that fact again
    guess: str  # the worse agent's answer for a fact that it has lost
    wanted: Fact | None  # the question asks which subject ends with this value; None asks for every value

    @property
    def chain(self) -> range:
        return next(chain for chain in self.chains if self.at in chain)


def plan_reading(spec: PairSpec, world: World) -> ReadingPlan:
    rng = world.rng
    kind, at, chains = _place_fault(spec)
    count = chains[-1].stop
    start = next(chain.start for chain in chains if at in chain)

    # In a process pair, either the text overwrites the damaged fact or the answer does not turn on it.
    later = range(at + 2 if kind == "late" else at + 1, count)
    healed = bool(later) and not spec.outcome and kind != "merge-loss" and rng.random() < 0.6
    answer_is_safe = healed or kind in _HARMLESS or is_own(kind)
    asks_which = not spec.outcome and (rng.random() < 0.3 or not answer_is_safe)

    target = world.reserve()
    others = _other_facts(spec, world, target, asks_which)
    wanted = others[0] if asks_which else None
    taken = wanted.value if wanted else None  # no other subject may have the value that is asked about
    old, right, false = world.versions(target, 3, taken)
    told = _tell_others(world, chains, others, wanted)

    script, wrong = _script(rng, kind, start, at, old, right, false)
    if healed:
        value = world.value(target.attribute, right.value, wrong and wrong.value, taken)
        script.append((rng.choice(later), target.having(value)))
    (first_step, first), *updates = script
    told[first_step].insert(rng.randint(0, len(told[first_step])), first)
    for step, fact in updates:
        told[step].append(fact)

    untracked: list[list[Fact | Rumour]] = [[] for _ in range(count)]
    damaged = [wrong] if wrong else []
    if kind == "noise":
        damaged = [
            world.same_subject(target),
            *(world.reserve() for _ in range(1 if spec.length < 3000 else 2)),
        ]
        untracked[at] += damaged
    if kind in ("noise", "repetition", "invented"):
        damaged.insert(0, right)
    # A wrong value or a guess is one that the agent has read, so finding it in the text proves nothing.
    guesses = spec.outcome and not damaged
    noted = [fact.value for facts in told for fact in facts if fact.attribute == right.attribute]
    noted = [value for value in noted if value != right.value]
    guess = rng.choice(noted or [false.value])
    if wrong == false or (guesses and not noted):
        source = Rumour(false) if rng.random() < 0.5 else world.same_value(false)
        untracked[rng.randint(start, at)].append(source)

    tracked = rng.sample([target, *others], 1 + len(others))
    return ReadingPlan(kind, at, chains, tracked, told, untracked, right, damaged, guess, wanted)


def _split_into_chains(spec: PairSpec, shortest_chain: int) -> list[range]:
    """Sections grow in both number and size with the length."""
    mixed = spec.setting.startswith("mixed")
    if spec.compact:
        steps = (spec.length - (400 if mixed else 250)) // 220
    else:
        steps = int((spec.length - (1400 if mixed else 900)) ** 0.5 / 12)
    if spec.length > 6000:
        steps += spec.variant % 3
    parts = 1
    if mixed:
        parts = 3 if steps >= 6 and spec.variant % 2 else 2
    steps = max(steps, 2, parts * shortest_chain)
    ends = accumulate(((steps + part) // parts for part in range(parts)), initial=0)
    return [range(start, end) for start, end in pairwise(ends)]


def _place_fault(spec: PairSpec) -> tuple[str, int, list[range]]:
    for shortest_chain in (1, 2):
        chains = _split_into_chains(spec, shortest_chain)
        if spec.kinds[0] == "merge-loss":
            # Mostly a fact from a later part, which can lose to an earlier part's value.
            return "merge-loss", int(spec.depth**0.5 * chains[-1].stop), chains

        def fits(kind: str, at: int, chains: list[range] = chains) -> bool:
            if kind == "stale":  # it needs a step before
                return all(at != chain[0] for chain in chains)
            if kind == "late" or is_own(kind):  # the next step puts these right
                return all(at != chain[-1] for chain in chains)
            return kind != "merge-loss"

        if placed := spec.place(chains[-1].stop, fits):
            return *placed, chains
    raise AssertionError("every kind fits a chain of two steps")


def _other_facts(spec: PairSpec, world: World, target: Fact, asks_which: bool) -> list[Fact]:
    """They share the target's subject or attribute, so a memory that loses it still has its words."""
    count = 1 if spec.length < 3000 else world.rng.randint(1, 2 if spec.length < 8000 else 4)
    others = [world.reserve(target.attribute) for _ in range(count)]
    if not asks_which and world.rng.random() < 0.4:
        others[0] = world.same_subject(target)
    return others


def _tell_others(
    world: World, chains: list[range], others: list[Fact], wanted: Fact | None
) -> list[list[Fact]]:
    rng, count = world.rng, chains[-1].stop
    told: list[list[Fact]] = [[] for _ in range(count)]
    for other in others:
        # The first is told as each chain starts, so that no memory is ever empty.
        steps = {chain.start for chain in chains} if other is others[0] else {rng.randrange(count)}
        steps |= {step for step in range(count) if count > 2 and rng.random() < 0.35}
        value = None
        for step in sorted(steps):
            value = world.value(other.attribute, value, wanted and wanted.value)
            is_answer = other is wanted and step == max(steps)
            told[step].append(other if is_answer else other.having(value))
    return told


def _script(
    rng: Random, kind: str, start: int, at: int, old: Fact, right: Fact, false: Fact
) -> tuple[list[tuple[int, Fact]], Fact | None]:
    """The sections that tell the damaged fact, in order, and the line that the worse agent writes for it."""
    earlier = sorted(rng.randint(start, max(start, at - 1)) for _ in range(2))
    before = rng.choice(earlier)
    if kind == "stale":
        return [(earlier[0], old), (earlier[1], right)], old
    if kind == "invented":
        return [(before, right)], false
    if kind == "repetition":
        return [(before, right)], right
    if kind == "corrupted":
        return [(at, right)], false
    if kind == "skipped" or (kind == "late" and at > start):
        return [(before, old), (at, right)], old
    if kind == "dropped" and rng.random() < 0.5:  # held, and then forgotten
        return [(before, right)], None
    if kind == "merge-loss" and start and rng.random() < 0.8:
        return [(rng.randrange(start), old), (at, right)], old
    return [(at, right)], None


def remember(plan: ReadingPlan, faulty: bool) -> tuple[list[Memory], Memory]:
    """The memory after each section, and the merged one."""
    key = plan.right.key
    steps: list[Memory] = []
    merged: Memory = {}
    for chain in plan.chains:
        held: Memory = {}
        for step in chain:
            if faulty and plan.kind == "late" and step == plan.at + 1:
                held[key] = [plan.right]
            held |= {fact.key: [fact] for fact in plan.told[step]}
            if faulty and step == plan.at and plan.kind != "merge-loss":
                held[key] = plan.damaged
            steps.append(dict(held))
        merged |= {held_key: facts for held_key, facts in held.items() if facts}
    if faulty and plan.kind == "merge-loss":
        merged[key] = plan.damaged
    return steps, merged
