"""What SQLite needs to know about the disk under its file."""

import os
from contextlib import suppress
from pathlib import Path, PurePath
from urllib.parse import quote

_MOUNTS = Path("/proc/self/mounts")
_NETWORK_TYPES = {"9p", "afs", "ceph", "cifs", "fuse.sshfs", "nfs", "nfs4", "smb3"}


def uri_of(path: PurePath) -> str:
    """A URI for SQLite. `Path.as_uri` makes a UNC path's server the host, which SQLite refuses."""
    name = path.as_posix().removeprefix("//?/UNC").removeprefix("//?/")
    if path.as_posix().startswith("//?/UNC/"):
        name = f"/{name}"
    return f"file://{'' if name.startswith('/') else '/'}{quote(os.fsencode(name), safe='/:')}"


def is_on_a_network(path: Path, mounts: Path = _MOUNTS) -> bool:
    """Whether the path is on a network drive. Only Windows, and Linux's `mounts`, can tell."""
    given = path = path.absolute()
    with suppress(OSError):
        path = Path(os.path.realpath(path))
    if given.drive:
        return not (given.drive.endswith(":") and path.drive.endswith(":"))
    kind, longest = "", 0
    with suppress(OSError):
        for line in os.fsdecode(mounts.read_bytes()).splitlines():
            _, folder, mounted, *_ = line.split(" ")
            folder = folder.replace(r"\040", " ").rstrip("/") + "/"
            if len(folder) >= longest and str(path).startswith(folder):
                kind, longest = mounted, len(folder)
    return kind in _NETWORK_TYPES
