"""Programs of plain Python, for Dynamo as an interpreter with a cache."""
