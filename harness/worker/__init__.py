"""Processes that run jobs, so that no crash, hang or leak reaches the caller. Start at `supervisor`."""
