"""State in, SVG or HTML out. The only user of matplotlib."""

__all__: list[str] = []
