"""Readers of public corpora, each in its publisher's own format."""
