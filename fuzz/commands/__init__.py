"""The subcommands of `fuzz`, one module each. None imports torch."""
