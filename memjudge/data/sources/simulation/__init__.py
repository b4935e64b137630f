"""Simulated memory agents, which turn any corpus into pairs."""
