"""The findings folder: its records, a person's marks, and the shipped findings."""
