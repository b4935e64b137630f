"""Noticing when the lexical rules have begun to solve a setting's pairs, so that harder ones can be drawn.

The balance goes by quick measures of the notes alone, which miss what is peculiar to a corpus: in bAbI a
right note is often a line of the story, word for word. The rules themselves are too slow to run on every
wording, so they read only whole pairs.
"""

from collections import deque
from collections.abc import Iterator
from itertools import islice

import numpy as np

from memjudge.data.rules import credit, fit_weights, rule_leads, rule_names
from memjudge.pairs import Pair

_FEWEST_PAIRS = 40  # fewer would not show a lean
_LATEST_PAIRS = 300
_REFIT_EVERY = 10
#: While the rules solve more than this share of a setting's pairs, each pair is the hardest of some draws.
_TOO_EASY = 0.54
_DRAWS = 4


class Lookout:
    def __init__(self) -> None:
        self._pairs = 0
        self._leads: deque[np.ndarray] = deque(maxlen=_LATEST_PAIRS)
        # Each from a model that was fitted before it saw the pair.
        self._credits: deque[float] = deque(maxlen=_LATEST_PAIRS)
        self._usual = np.ones(len(rule_names()))
        self._weights = np.zeros(2 * len(rule_names()))

    def pick(self, first: Pair, others: Iterator[Pair]) -> Pair:
        """The first pair, unless the rules are winning. Then it is the first that they get wrong."""
        best, leads = first, _leads_of(first)
        if self._pairs >= _FEWEST_PAIRS and np.mean(self._credits) > _TOO_EASY:
            draws = islice(others, _DRAWS - 1)
            while self._margin(leads) > 0 and (other := next(draws, None)):
                own = _leads_of(other)
                if self._margin(own) < self._margin(leads):
                    best, leads = other, own
        self._record(leads)
        return best

    def _record(self, leads: np.ndarray) -> None:
        self._credits.append(credit(self._margin(leads)))
        self._leads.append(leads)
        self._pairs += 1
        if self._pairs % _REFIT_EVERY == 0:
            table = np.array(self._leads)
            self._usual = (np.abs(table).sum(axis=0) + 1e-9) / np.maximum(np.count_nonzero(table, axis=0), 1)
            self._weights = fit_weights(self._features(table))

    def _margin(self, leads: np.ndarray) -> float:
        """Above 0, the rules together pick the better side. Rounded, so that every machine draws alike."""
        return round(float(self._features(leads) @ self._weights), 6)

    def _features(self, leads: np.ndarray) -> np.ndarray:
        return np.concatenate([np.sign(leads), np.arcsinh(leads / self._usual).clip(-3, 3)], axis=-1)


def _leads_of(pair: Pair) -> np.ndarray:
    leads = rule_leads(pair)
    return np.array([leads.get(rule, 0.0) for rule in rule_names()])
