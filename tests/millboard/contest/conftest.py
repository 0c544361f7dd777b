import pytest


@pytest.fixture(params=["colour", "switch"])
def sensors(request):
    return request.param
