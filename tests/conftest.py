import pytest
from hypothesis import settings

from tests.support.client import Device
from tests.support.servers import ProcessServer, ThreadServer

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture
def database(tmp_path):
    return f"sqlite:///{tmp_path / 'knapp.sqlite3'}"


@pytest.fixture
def server(database):
    running = ThreadServer(database)
    yield running
    running.stop()


@pytest.fixture
def launch(database):
    """Starts `knapp serve` as a process of its own."""
    started = []

    def start(*options, **keywords):
        started.append(ProcessServer(database, *options, **keywords))
        return started[-1]

    yield start
    for process in started:
        process.kill()


@pytest.fixture
def ana(server):
    return Device(server.url)


@pytest.fixture
def ben(server):
    return Device(server.url)


@pytest.fixture
def stranger(server):
    return Device(server.url)


@pytest.fixture
def lobby(ana, ben):
    """Ana hosts and plays red; Ben plays blue."""
    code = ana.open_table()
    ana.sit(code, "red", "Ana")
    ben.sit(code, "blue", "Ben")
    return code


@pytest.fixture
def game(ana, lobby):
    ana.start(lobby)
    return lobby
