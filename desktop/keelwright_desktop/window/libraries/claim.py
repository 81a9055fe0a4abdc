"""One window to a library. A second launch hands its files to the first. Nothing heavy is imported here."""

import hashlib
import json
import os
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from keelwright.errors import StorageError

SECONDS_OF_PATIENCE = 8.0
_SECONDS_BETWEEN_TRIES = 0.1


def knock(library: Path, files: Sequence[Path], seconds: float) -> bool:
    """Whether a window that has this library answered, and took the files."""
    socket = QLocalSocket()
    socket.connectToServer(_door(library))
    if not socket.waitForConnected(round(seconds * 1000)):
        return False
    socket.write(json.dumps([str(file.absolute()) for file in files]).encode() + b"\n")
    return socket.waitForReadyRead(round(seconds * 1000))


class Claim(QObject):
    knocked = Signal(list)

    def __init__(self, library: Path) -> None:
        super().__init__()
        self.library = library
        self._lock = QLockFile(f"{library.resolve()}.lock")
        self._lock.setStaleLockTime(0)
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._admit)

    def take(self, files: Sequence[Path]) -> bool:
        """False if another window has the library, and has come to the front. One that is closing is waited for."""
        deadline = time.monotonic() + SECONDS_OF_PATIENCE
        while not knock(self.library, files, SECONDS_OF_PATIENCE):
            # In a read-only folder there can be no lock, and no need of one.
            if self._lock.tryLock(0) or self._lock.error() != QLockFile.LockError.LockFailedError:
                QLocalServer.removeServer(_door(self.library))
                self._server.listen(_door(self.library))
                return True
            if time.monotonic() > deadline:
                raise StorageError(
                    f"The library {self.library} is already open in another Keelwright window, which does not answer."
                )
            time.sleep(_SECONDS_BETWEEN_TRIES)
        return False

    def release(self) -> None:
        self._server.close()
        self._lock.unlock()

    def _admit(self) -> None:
        while socket := self._server.nextPendingConnection():
            socket.readyRead.connect(partial(self._listen, socket))
            socket.disconnected.connect(socket.deleteLater)

    def _listen(self, socket: QLocalSocket) -> None:
        if socket.canReadLine():
            line = bytes(socket.readLine().data())
            socket.write(b"\n")
            socket.flush()
            with suppress(ValueError, TypeError):
                self.knocked.emit([Path(name) for name in json.loads(line)])


def _door(library: Path) -> str:
    """Short, since a socket's whole path may have only about a hundred bytes."""
    return f"keelwright-{hashlib.sha256(os.fsencode(f'{Path.home()} {library.resolve()}')).hexdigest()[:16]}"
