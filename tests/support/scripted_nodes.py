"""Real peers on scripted pupils' sockets."""

import time

from blockplay.network.messages import CHANNEL
from blockplay.network.peer import Peer
from support.small_networks import catch_up, keys_of


class ScriptedNode:
    def __init__(self, device, name, clock=time.monotonic):
        self.device, self.peer = device, Peer(keys_of(name), self.tell, clock)

    @classmethod
    async def joined(cls, device, name, **details):
        node = cls(await device.join(name), name, **details)
        node.peer.greet()
        await node.hear("welcome")
        return node

    def tell(self, message):
        self.device.send("tell", channel=CHANNEL, message=message)

    async def hear(self, kind=None):
        """Take and check all, up to the next message of this kind."""
        while True:
            message = (await self.device.hear("told"))["message"]
            self.peer.take(message)
            catch_up(self.peer)
            if kind in (None, message["kind"]):
                return
