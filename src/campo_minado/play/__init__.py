"""A controller for each activity, and what they share: the context, tasks and saving."""
