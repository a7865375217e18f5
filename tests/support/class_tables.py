"""Pupils at the tables of a class in this process."""

from blockplay.base.language import speaking, spoken
from blockplay.toolkit.layout import has_class, visible
from support.class_in_process import ClassInProcess
from support.driving import buttons, click, fill, press, shown


class Classmates:
    """`runner` is an `asyncio.Runner`. Nothing passes between a screen and the laptop until `settle`."""

    def __init__(self, folder, runner):
        self.folder, self._runner, self.room, self.tabs = folder, runner, ClassInProcess(folder), {}

    def arrive(self, name, table_type, language=None):
        """The same name again is a reload."""
        tab = self.room.tab(name, language or spoken())
        with speaking(tab.language):
            table = table_type(workspace=tab.workspace)
        self.tabs[table] = tab
        self.settle()
        return table

    def settle(self, seconds=0):
        self._runner.run(self.room.settle(seconds))

    def press(self, table, *labels):
        for label in labels:
            with speaking(self.tabs[table].language):
                press(table, label)
            self.settle()

    def seated(self, table_type, names=("Ada", "Ben", "Cleo"), **boxes):
        """The first opens a table for them all, with these boxes of the house rules filled in."""
        opener, *others = tables = [self.arrive(name, table_type) for name in names]
        self.press(opener, "Open a table", "Change house rules")
        if len(table_type.game.player_counts) > 1:
            self.press(opener, f"{len(names)} players")
        for label, text in boxes.items():
            fill(opener, label, text)
        self.press(opener, "Open the table")
        for table in others:
            self.press(table, "Sit down at table 1")
        return tables

    def restart_the_laptop(self):
        for tab in self.room.tabs:
            tab.drop()
        old, self.room = self.room, ClassInProcess(self.folder)
        for tab in old.tabs:
            tab.laptop, tab.pupil = self.room.laptop, self.room.laptop.room.called(tab.pupil.name)
            self.room.tabs.append(tab)
            tab.connect()
        self.settle()

    @property
    def match(self):
        """That of table 1."""
        return self.room.laptop.tables.hall.tables[1].running.match

    def play_until(self, tables, is_reached):
        for _ in range(2000):
            if is_reached():
                return
            if asked := [table for table in tables if is_asked(table)]:
                make_a_move(asked[0])
            self.settle(0 if asked else 10)
        raise AssertionError("The game does not get there.")


def with_class(table, name):
    return [each for each in visible(table) if has_class(each, name)]


def status(table):
    return shown(with_class(table, "bp-status")[0])


def is_asked(table):
    return "bp-is-asked" in with_class(table, "bp-status")[0].value


def make_a_move(table):
    """The first that Survival offers, or the one that Dominoes hints at."""
    if moves := with_class(table, "bp-moves"):
        click(buttons(moves[0])[0])
        return
    press(table, "Hint")
    click(
        next(each for each in buttons(with_class(table, "bp-dominoes")[0]) if has_class(each, "bp-primary"))
    )
