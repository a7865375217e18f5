"""One module for each lab: the lab "hash-steps" is the class HashSteps in hash_steps.py."""

__all__: list[str] = []
