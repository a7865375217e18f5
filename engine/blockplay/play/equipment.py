"""Which deck or board a class plays with."""

from blockplay.base.places import class_file
from blockplay.base.reading import read_toml
from blockplay.play.game import Equipment, Parts


def class_equipment(equipment: Equipment[Parts]) -> Parts:
    """The teacher's deck or board, or else the kit's."""
    path = class_file(f"{equipment.name}.toml")
    return equipment.from_data(read_toml(path), str(path)) if path else equipment.standard()
