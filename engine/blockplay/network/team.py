"""The friends who mine in secret. They have a line of their own, which no delay and no split touches."""

from collections.abc import Mapping

from blockplay.network.blocks import Item
from blockplay.network.members import Entry, Member


class Team:
    def __init__(self) -> None:
        self.members: dict[str, Member] = {}
        self.log: dict[str, Entry] = {}
        """The chain on which it began, and all that its members have sent it since."""
        self._revealed_by: set[str] = set()

    def __contains__(self, member: Member) -> bool:
        return member.key in self.members

    def news_for(self, member: Member) -> dict[str, list[Item] | bool | None]:
        secret = [entry.item for entry in self.log.values()] if member in self else None
        return {"secret": secret, "is_revealed": member.key in self._revealed_by}

    def join(self, member: Member, chain: Mapping[str, Entry]) -> None:
        """If none of the team is here, a new one begins on this member's chain."""
        if not any(friend.send for friend in self.members.values()):
            self.members, self.log = {}, dict(chain)
        self.members[member.key] = member
        self._revealed_by.discard(member.key)
        member.tell("team", **self.news_for(member))

    def share(self, entry: Entry) -> None:
        self.log[entry.item.hash] = entry
        for friend in self.members.values():
            friend.tell("items", items=[entry.item], is_secret=True)

    def leave(self, member: Member) -> None:
        """With the last to leave, its blocks are gone."""
        self.members.pop(member.key, None)
        if not self.members:
            self.log = {}
        member.tell("team", **self.news_for(member))

    def end_as_revealed(self) -> None:
        self._revealed_by |= self.members.keys()
        for friend in list(self.members.values()):
            self.leave(friend)
