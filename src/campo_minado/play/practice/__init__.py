"""A sitting of drills: which one comes next, and what an answer does."""
