"""Makes a damaged file in Numba's cache count as missing, so that it is compiled again.

Numba trusts its files: an empty one raises an error for ever, and changed machine code may crash.
"""

import hashlib
import logging
from pathlib import Path
from typing import Any

from numba.core.caching import IndexDataCacheFile

_CHECKSUM = hashlib.sha256().digest_size


def check_files_of(compiled: Any) -> None:
    compiled._cache._cache_file.__class__ = _CheckedFiles  # Numba has no setting for this.


def _report(path: str) -> None:
    logging.getLogger(__name__).warning("%s is damaged, so the engine is compiled again", path)


class _CheckedFiles(IndexDataCacheFile):  # type: ignore[misc]
    def _dump(self, value: object) -> bytes:
        data: bytes = super()._dump(value)
        return data + hashlib.sha256(data).digest()  # Pickle ignores what follows its end.

    def _load_index(self) -> Any:
        try:
            return super()._load_index()
        except OSError:
            raise
        except Exception:
            _report(self._index_path)
            self.flush()
            return {}

    def _load_data(self, name: str) -> Any:
        data = Path(path := self._data_path(name)).read_bytes()
        if hashlib.sha256(data[:-_CHECKSUM]).digest() == data[-_CHECKSUM:]:
            return super()._load_data(name)
        _report(path)
        return None
