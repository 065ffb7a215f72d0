import numpy as np
import pytest

from knapp import HOUSE_LAYOUT, KnappError
from knapp.engine.simulation import simulate
from knapp.engine.training.trainer import Trainer
from knapp.engine.weights import load_weights
from knapp.rules.levels import Level
from tests.support.programs import knapp

pytestmark = pytest.mark.thorough


def test_an_interrupted_run_resumes_to_the_very_same_weights(tmp_path):
    whole, broken = tmp_path / "whole.bin", tmp_path / "broken.bin"
    checkpoint = tmp_path / "broken.bin.checkpoint"
    trainer = Trainer(games=120, seed=5)
    trainer.advance()
    trainer.advance()
    with checkpoint.open("wb") as file:
        trainer.save(file)
    with pytest.raises(KnappError, match="--games 120 --seed 5"):
        Trainer(games=120, seed=6).restore(checkpoint)

    assert knapp("train", "-o", whole, "--games", 120, "--seed", 5).returncode == 0
    assert "after 48 games" in knapp("train", "-o", broken, "--games", 120, "--seed", 5).stderr
    assert whole.read_bytes() == broken.read_bytes()
    assert load_weights(whole).first.any()
    assert not checkpoint.exists()


def test_a_few_thousand_games_teach_it_something():
    def mean():
        batches = simulate(trainer.weights, Level.INSTANT, 1000, 1, HOUSE_LAYOUT, 1)
        return np.concatenate([batch.totals for batch in batches]).mean()

    trainer = Trainer(games=100_000, seed=1)
    untrained = mean()
    for _ in range(200):
        trainer.advance()
    assert mean() > untrained + 3
