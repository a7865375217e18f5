"""A class's results, from the files that pupils handed in."""
