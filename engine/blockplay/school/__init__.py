"""Getting the kit to a class: its JupyterLab, a teacher's folders, and a check of the computer."""

__all__: list[str] = []
