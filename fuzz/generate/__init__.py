"""The grammar of generated programs. `generate` is the way in, and `families` holds the rules."""
