"""`fuzz run`: one loop hands tasks to lanes, and alone writes the findings and the run state."""
