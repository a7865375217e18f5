import csv


def rows(shared, name):
    """A table of the public test data."""
    with (shared / "data" / name).open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))
