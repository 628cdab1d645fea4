"""The HTML report: `summary` reads a run, `plots` lays out its curves, and `page` fills the template."""
