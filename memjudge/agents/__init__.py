"""Memory agents: running them, letting a judge gate their writes, and making pairs from their mistakes."""
