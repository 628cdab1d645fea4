"""What torch has registered: patterns, lowerings, decompositions and operators. Each module needs torch."""
