"""What the notebook on chains imports."""

from blockplay.topics.chains.examples import EXAMPLE_CHAIN, my_chain

__all__ = ["EXAMPLE_CHAIN", "my_chain"]
