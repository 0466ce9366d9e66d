"""The two interfaces, full screen and line mode, and the words that they and the commands share."""
