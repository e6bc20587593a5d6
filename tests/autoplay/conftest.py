import pytest

from autoplay.catalog import NARRATED_GAMES


@pytest.fixture(params=NARRATED_GAMES)
def game(request):
    """Here, only the games that have storytelling bots."""
    return request.param
