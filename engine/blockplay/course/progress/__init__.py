"""A learner's work, and the two files that hold it."""
