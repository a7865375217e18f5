"""What both game tables share: set-up, saving, bots' pace, undo, history, rules and the end."""

__all__: list[str] = []
