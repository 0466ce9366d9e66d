"""Sentences made from data, shared by the full screen, line mode and the commands."""
