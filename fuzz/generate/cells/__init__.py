"""Programs that fill the table of cells."""
