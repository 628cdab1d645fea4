"""An ordinary script, or a case too large for `harness.check`: run once for each side, and compared step by step."""
