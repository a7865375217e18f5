"""The built site, on a plain static server. It is on loopback, under a name that does not count as secure."""

import shutil
import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from support.installing import succeed
from support.lab_server import BLOCKPLAY
from support.sources import ROOT

HOST_NAME = "school.test"
SUB_PATH = "year-9/bitcoin"


def build_site(folder, class_folder, kit=ROOT):
    places = {"BLOCKPLAY_CLASS": class_folder, "BLOCKPLAY_WORK": class_folder, "PYTHONPATH": kit / "engine"}
    succeed(*BLOCKPLAY, "site", folder, **places)
    return Path(folder)


class _Files(SimpleHTTPRequestHandler):
    """It also answers as a proxy, for browsers that cannot map a name. It passes nothing on."""

    def send_head(self):
        url = urlsplit(self.path)
        if url.hostname not in (None, HOST_NAME):
            return self.send_error(403)
        self.path = url.path
        return super().send_head()

    def copyfile(self, source, outputfile):
        with suppress(ConnectionError):  # The page drops all its downloads when one fails.
            outputfile.write(source.read(1000 if Path(source.name).name in self.server.cut_short else -1))

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    """The connection breaks in the middle of a file whose name is in `cut_short`."""

    def __init__(self, site):
        self._root = TemporaryDirectory()
        super().__init__(("127.0.0.1", 0), partial(_Files, directory=self._root.name))
        self.url = f"http://{HOST_NAME}:{self.server_port}/{SUB_PATH}/"
        self.folder = Path(self._root.name, SUB_PATH)
        self.cut_short = set()
        self.publish(site)
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def publish(self, site):
        """Put a site in place of the one that is there."""
        shutil.rmtree(self.folder, ignore_errors=True)
        shutil.copytree(site, self.folder, copy_function=shutil.copyfile)

    def switch_off(self):
        self.shutdown()
        self.socket.close()

    def __exit__(self, *_):
        self.switch_off()
        self._root.cleanup()
