"""Texts with notes that were written for them, each note in a right wording and some wrong ones.

The other sources reword by rules, so their notes stay close to the text. These abstract, as real ones do.
"""

from memjudge.data.sources.notes.building import build

__all__ = ["build"]
