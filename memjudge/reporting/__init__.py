"""Scores for people: tables, the HTML report, the model card and export."""
