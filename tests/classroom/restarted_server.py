"""Serves the class in a folder, and again each time it is killed. A fork spares it the imports.

It prints each server's process id and address, and ends with its input.
"""

import asyncio
import os
import sys
import traceback
from pathlib import Path
from time import monotonic

from blockplay.classroom.serving import listening, only_server_of
from support.scripted_pupils import LOOPBACK, kit_questions, stand_in_laptop


async def serve(folder):
    with only_server_of(folder):
        laptop = stand_in_laptop(folder, monotonic)
        with listening(laptop, LOOPBACK, 0):
            print(os.getpid(), laptop.pupils_address, flush=True)
            await asyncio.Event().wait()


if __name__ == "__main__":
    kit_questions()
    while sys.stdin.readline():
        if not (server := os.fork()):
            try:
                asyncio.run(serve(Path(sys.argv[1])))
            finally:
                traceback.print_exc()
                print(flush=True)
                os._exit(1)
        os.waitpid(server, 0)
        print("ended", flush=True)
