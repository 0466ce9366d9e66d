"""Runs a bot in a process of its own, which never outlives ours."""
