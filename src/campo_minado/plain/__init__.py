"""Line mode: the game as plain lines of text, for screen readers, pipes and bare terminals."""
