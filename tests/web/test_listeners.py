"""The server's sockets, on loopback."""

import asyncio
from contextlib import asynccontextmanager, suppress

from starlette.responses import PlainTextResponse

from tests.web.servers import PATIENCE
from voevoda.web.server.listeners import Listeners, bind

HOST = "127.0.0.1"


@asynccontextmanager
async def serving(listener, network=list):
    listeners = Listeners(listener, find_addresses=network)
    listeners.start(PlainTextResponse("the table"))
    try:
        async with asyncio.timeout(PATIENCE):
            yield listeners
    finally:
        await listeners.stop()


async def connect(port):
    while True:
        with suppress(ConnectionRefusedError):
            return await asyncio.open_connection(HOST, port)
        await asyncio.sleep(0.02)


async def ask(connection):
    reader, writer = connection
    writer.write(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")
    assert b"200 OK" in await reader.readuntil(b"the table")


def close_as_after_a_failed_accept(listener):
    """The proactor loop stops accepting and closes the socket, and tells no server of it."""
    with suppress(NotImplementedError):  # that loop itself has no readers
        asyncio.get_running_loop().remove_reader(listener)
    listener.close()


def test_the_server_listens_again_after_asyncio_closes_its_socket():
    async def play():
        listener = bind(HOST, 0)
        port = listener.getsockname()[1]
        async with serving(listener):
            await ask(earlier := await connect(port))
            close_as_after_a_failed_accept(listener)
            await ask(later := await connect(port))
            await ask(earlier)
            for _, writer in (earlier, later):
                writer.close()
        bind(HOST, port).close()  # stopping freed the new socket too

    asyncio.run(play())


def test_it_keeps_trying_while_the_port_is_taken():
    async def play():
        listener = bind(HOST, 0)
        port = listener.getsockname()[1]
        async with serving(listener):
            await ask(earlier := await connect(port))
            earlier[1].close()
            close_as_after_a_failed_accept(listener)
            with bind(HOST, port):
                await asyncio.sleep(0.3)
            await ask(later := await connect(port))
            later[1].close()

    asyncio.run(play())


def test_a_better_network_joined_later_is_offered_first():
    async def play():
        network = ["127.0.0.2"]
        async with serving(bind(HOST, 0), network.copy) as listeners:
            await listeners.share(True)
            network.insert(0, "127.0.0.3")
            await listeners.share(True)
            hosts = [url.split(":")[1] for url in listeners.shared_urls]
            assert hosts == ["//127.0.0.3", "//127.0.0.2"]

    asyncio.run(play())
