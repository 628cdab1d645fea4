"""Training scripts, and backends that get one operator of theirs wrong."""
