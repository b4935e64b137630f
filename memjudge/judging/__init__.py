"""From a comparison to a verdict: the methods, their driver, `Judge` and the GRPO reward."""
