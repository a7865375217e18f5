"""The errors that the kit raises on purpose. Each message is fit to show to a learner."""


class BlockplayError(Exception):
    """Something that the person can put right. Any other exception is a fault in the kit."""


class BadInput(BlockplayError, ValueError):
    """A value that cannot be used."""


class IllegalMove(BadInput):
    """A move that cannot be read, or that the rules refuse."""


class BadFile(BadInput):
    """A file that cannot be used. The message names the file, the entry and the reason."""


class NewerFormat(BadFile):
    """A sound file, written by a later release."""


class CannotOpen(BadFile):
    """A file that is missing or locked, and so may well be sound."""


class CannotSave(BlockplayError):
    """The disk is full, or the folder is read-only."""
