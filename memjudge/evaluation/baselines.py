"""What rules that understand nothing score on the same pairs as the judge."""

from collections.abc import Mapping, Sequence

from memjudge.data.rules import LEAK_RULES, all_rules_credits, best_rule
from memjudge.evaluation.metrics import credit_for, mean
from memjudge.evaluation.predictions import Judged, Prediction
from memjudge.evaluation.score_types import Baselines, Lexical, Rule
from memjudge.stats import rate, rate_interval


def simple_baselines(shown: Sequence[Prediction]) -> Baselines:
    longer = mean([credit_for(p.better_chars - p.worse_chars) for p in shown])
    return {
        "chance": 0.5 if shown else None,
        "always_a": mean([p.answer == "A" for p in shown]),
        "longer_wins": longer,
        "shorter_wins": None if longer is None else 1 - longer,
    }


class CheapRules:
    """The audit's rules. Their joint model is cross-validated once, on the whole run, and then sliced."""

    def __init__(self, pairs: Sequence[Judged]) -> None:
        firsts = [pair[0] for pair in pairs]
        self._lexical = {
            p.pair: {rule: lead for rule, lead in p.leads.items() if rule not in LEAK_RULES}
            for p in firsts
            if p.leads is not None
        }
        self._credits: dict[tuple[str, int], float | None] = {}
        if firsts and all(p.leads is not None for p in firsts):
            credits = all_rules_credits(
                [p.leads or {} for p in firsts], [p.group for p in firsts], [p.setting for p in firsts]
            )
            self._credits = {(p.pair, p.copy): credit for p, credit in zip(firsts, credits, strict=True)}

    def best_leak(self, pairs: Sequence[Judged]) -> Rule | None:
        return _best([{rule: credit - 0.5 for rule, credit in pair[0].shortcuts.items()} for pair in pairs])

    def lexical(self, pairs: Sequence[Judged]) -> Lexical | None:
        """None for lines that were saved without the rules' leads."""
        if not pairs or not self._credits:
            return None
        credits = [(pair[0].group, self._credits[pair[0].pair, pair[0].copy]) for pair in pairs]
        counted = [(group, credit, 1) for group, credit in credits if credit is not None]
        return {
            "best_rule": _best([self._lexical[pair[0].pair] for pair in pairs]),
            "accuracy": rate(counted),
            "interval": rate_interval(counted),
        }


def _best(leads: Sequence[Mapping[str, float]]) -> Rule | None:
    best = best_rule(leads)
    return {"rule": best[0], "accuracy": best[1]} if best else None
