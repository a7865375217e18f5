"""Learn how Bitcoin works through two table games."""

from blockplay.base.errors import BadFile, BadInput, BlockplayError, IllegalMove

__version__ = "1.0.0"
__all__ = ["BadFile", "BadInput", "BlockplayError", "IllegalMove"]
