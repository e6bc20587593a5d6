import secrets
from functools import partial

import pytest

from tests.service.access.clients import client_of


@pytest.fixture
def server(kind, shared_server):
    return shared_server(kind, "keys")


@pytest.fixture
def caller(server, request):
    return partial(client_of, server, request)


@pytest.fixture
def new_key(server):
    return lambda: server.new_key(secrets.token_hex(4))
