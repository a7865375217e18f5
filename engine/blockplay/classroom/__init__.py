"""A class from one laptop: it serves the page, keeps the work, and never runs a pupil's code."""
