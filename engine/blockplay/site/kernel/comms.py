"""Lets the stock ipywidgets talk to the page, with no IPython and no kernel."""

import sys
from base64 import b64encode
from collections.abc import Callable, Sequence
from types import ModuleType
from typing import Any

import comm
from comm.base_comm import BaseComm

from blockplay.site.kernel.outbox import Outbox


def connect_widgets(outbox: Outbox, display: Callable[..., None]) -> None:
    """Call this before anything imports ipywidgets."""

    class PageComm(BaseComm):
        def publish_msg(
            self, msg_type: str, data: Any = None, metadata: Any = None, buffers: Any = None, **_: Any
        ) -> None:
            encoded = [b64encode(each).decode() for each in buffers or ()]
            outbox.add(msg_type, comm=self.comm_id, data=data, metadata=metadata, buffers=encoded)

    comm.create_comm = PageComm
    # All that ipywidgets imports from IPython, which would add megabytes and seconds.
    _stand_in("IPython", get_ipython=lambda: None)
    _stand_in("IPython.display", display=display, clear_output=lambda wait=False: None)
    _stand_in("IPython.core.interactiveshell", InteractiveShell=None)


def deliver(comm_id: str, data: object, buffers: Sequence[memoryview]) -> None:
    """A widget may have closed while its message was on the way."""
    if found := comm.get_comm_manager().comms.get(comm_id):
        found.handle_msg({"header": {"session": "page"}, "content": {"data": data}, "buffers": buffers})


def _stand_in(name: str, **contents: object) -> None:
    module = sys.modules[name] = ModuleType(name)
    vars(module).update(contents)
