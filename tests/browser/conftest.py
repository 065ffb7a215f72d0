import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.chromium import launch_chromium
from tests.support.phone import Phone
from tests.support.programs import missing

expect.set_options(timeout=20_000)


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        chromium = launch_chromium(playwright)
        if chromium is None:
            missing("Chromium", "python -m playwright install --with-deps chromium")
        yield chromium


@pytest.fixture
def phone(browser, server):
    """Makes phones. A script error or a breach of the content policy fails the test."""
    phones = []

    def make(url=server.url, **options):
        phones.append(Phone(browser, url, **options))
        return phones[-1]

    yield make
    for made in phones:
        made.context.close()
    assert [problem for made in phones for problem in made.problems] == []
