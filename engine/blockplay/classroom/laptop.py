"""All that the pupils' server and the teacher's share."""

from dataclasses import dataclass, field

from blockplay.base.language import Language, spoken
from blockplay.base.places import Workspace
from blockplay.classroom.channels import Channel
from blockplay.classroom.door import Door
from blockplay.classroom.edition import Edition
from blockplay.classroom.network_channel import NetworkChannel
from blockplay.classroom.room import Room
from blockplay.classroom.tables.channel import TablesChannel
from blockplay.network import messages
from blockplay.play import class_messages


@dataclass
class Laptop:
    room: Room
    door: Door
    workspace: Workspace
    """The teacher's, for their deck, board and questions."""
    edition: Edition
    addresses: list[str]
    """The laptop's own, as they are now. Pupils are shown the first."""
    port: int = 0
    visitors: set[str] = field(default_factory=set)
    """The addresses that have reached the pupils' server. With none, something may be in the way."""
    trouble: str = ""
    """Why a change to the teacher's files is not in use."""
    language: Language = field(default_factory=spoken)
    """The teacher's. Each request of a pupil's is answered in their own."""

    def __post_init__(self) -> None:
        self.tables, self.network = TablesChannel(self.room, self.workspace), NetworkChannel(self.room)
        self.channels: dict[str, Channel] = {
            class_messages.CHANNEL: self.tables,
            messages.CHANNEL: self.network,
        }

    @property
    def pupils_address(self) -> str:
        return f"http://{self.addresses[0]}:{self.port}/{self.room.register.code}"
