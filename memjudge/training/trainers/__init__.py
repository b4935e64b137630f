"""One trainer for each loss, on trl's training loop."""
