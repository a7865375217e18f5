"""Values that draw themselves when they end a notebook's cell."""

from pkgutil import resolve_name


class DrawsItself:
    __slots__ = ()

    def _repr_html_(self) -> str | None:
        # By name and only now, since the rules know no picture and a program never pays for one.
        drawing: str | None = resolve_name("blockplay.widgets.drawings:drawing")(self)
        return drawing
