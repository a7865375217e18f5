"""The page: the same notebooks, run from a link."""
