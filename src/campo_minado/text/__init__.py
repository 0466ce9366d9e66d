"""Sentences, tables and charts, shared by the full screen, line mode and the commands."""
