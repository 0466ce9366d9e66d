"""The full screen: one loop, a screen for each activity, and the terminal that shows them."""
