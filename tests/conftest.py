import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from playaids.loading import bundled
from tests.support import PAPERS, ok

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def without_trial_layout(monkeypatch):
    """For tests of loading, in which `check` would spend nearly all its time laying out aids."""
    monkeypatch.setattr("playaids.api.building.try_all", lambda *_: None)


@pytest.fixture
def content():
    """A copy of the bundled content, to break."""
    return Path(shutil.copytree(bundled.CONTENT, "content"))


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The folder of every default aid, by paper."""
    folders = {paper: tmp_path_factory.mktemp(paper) for paper in PAPERS}
    for paper, folder in folders.items():
        (empty := folder / "empty.yaml").touch()
        ok("build", "--seed", "1387", "--paper", paper, "--out", folder, "--config", empty)
    return folders
