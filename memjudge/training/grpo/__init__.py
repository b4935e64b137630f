"""The parts of the GRPO recipe. `trainers/grpo.py` puts them together."""
