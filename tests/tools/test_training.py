"""Seconds of training: enough to see that it learns, resumes, and ships what it learned."""

import json

import numpy as np
import pytest
import torch
import typer

from engine.computer.arrays import chance_of
from engine.computer.layers import Layers
from engine.computer.scopa.network import Opinion
from engine.computer.tricks import network
from engine.computer.tricks.features import by_suit_and_row, features, other_hands
from engine.computer.tricks.playouts import step
from engine.games import FORMS, SCOPA_FORMS
from tools.training import __main__ as command
from tools.training.learner import Learner
from tools.training.scopa import deals as scopa_deals
from tools.training.scopa.inputs import inputs_of
from tools.training.scopa.model import ScopaModel
from tools.training.tricks.deals import new_deals
from tools.training.tricks.model import TrickModel
from tools.training.tricks.self_play import self_play


@pytest.fixture(autouse=True)
def small_rounds(monkeypatch):
    torch.set_num_threads(1)
    monkeypatch.setattr("tools.training.learner.DEALS_IN_A_ROUND", 64)
    monkeypatch.setattr("tools.training.learner.BATCH", 512)
    monkeypatch.setattr(command, "DEALS_IN_A_ROUND", 64)
    monkeypatch.setattr(command, "ROUNDS_BETWEEN_CHECKPOINTS", 1)


def random_model(seats):
    return at_random(TrickModel(FORMS["mariaccia" if seats == 2 else "mariaccia-4"]))


def at_random(model):
    torch.manual_seed(1)
    for weights in model.parameters():
        weights.data = (torch.randn_like(weights) / 12).half().float()
    return model


@pytest.mark.parametrize("form", ["briscola", "scopa"])
def test_the_loss_falls(form):
    learner = Learner(FORMS[form], seed=1)
    first, *_, last = (learner.round(progress=0) for _ in range(8))
    assert last["holds"] < 0.8 * first["holds"]
    assert last["entropy"] < first["entropy"]


@pytest.mark.parametrize("seats", [2, 4])
def test_numpy_gives_the_same_outputs_as_pytorch(seats):
    model, positions = random_model(seats), new_deals(True, seats, 30, np.random.default_rng(1))
    for _ in range(7):
        step(positions)
    seen, legal = features(positions), positions.legal()
    with torch.no_grad():
        outputs = model(
            *map(torch.from_numpy, (seen.suits, seen.table, by_suit_and_row(other_hands(positions))))
        )
    opinion = network.opinion(positions, Layers(model.shipped()))
    np.testing.assert_allclose(opinion.policy[legal], outputs.policy.numpy()[legal], atol=1e-4)
    np.testing.assert_allclose(by_suit_and_row(list(opinion.holds.swapaxes(0, 1))), outputs.holds, atol=1e-4)
    np.testing.assert_allclose(opinion.odds - seen.odds, outputs.odds, atol=1e-4)


@pytest.mark.parametrize("form", SCOPA_FORMS, ids=lambda form: form.key)
def test_numpy_gives_the_same_outputs_as_pytorch_in_scopa(form):
    model = at_random(ScopaModel(form))
    positions = scopa_deals.new_deals(model.seats, model.slots, 30, np.random.default_rng(1))
    for _ in range(13):
        moves = positions.moves()
        positions.play(moves.move[moves.starts])
    moves, some = positions.moves(), torch.tensor([7, 2, 29])
    told = inputs_of(positions, moves, torch.float32).take(some)
    with torch.no_grad():
        outputs = model(told)
    opinion, (odds, lead) = Opinion(positions, Layers(model.shipped())), told.judged(outputs.outlook)
    for policy, row in zip(outputs.policy, some.tolist(), strict=True):
        logits = torch.from_numpy(opinion.policy(moves)[moves.row == row])
        np.testing.assert_allclose(logits.log_softmax(0), policy[: len(logits)], atol=1e-3)
    np.testing.assert_allclose(opinion.holds()[some, :, :20].reshape(3, -1), outputs.holds, atol=1e-3)
    np.testing.assert_allclose(
        np.array(opinion.outlook())[:, some], [chance_of(odds.numpy()), lead], atol=1e-3
    )


@pytest.mark.parametrize("marriages", [True, False], ids=["mariaccia", "briscola"])
def test_the_luck_that_is_taken_off_averages_nothing(marriages):
    random = np.random.default_rng(1)
    choices, _ = self_play(random_model(4).bfloat16(), new_deals(marriages, 4, 128, random), random, 0.5)
    surprise = choices.surprise.float()
    assert surprise.abs().sum() > 1000
    assert surprise.mean(1).abs().max() < 0.008


def test_a_run_that_is_cut_off_resumes_to_the_same_weights(tmp_path, monkeypatch):
    def train(name):
        command.main("briscola", deals=128, checkpoints=tmp_path / name, out=tmp_path / name)
        return (tmp_path / name / "briscola.npz").read_bytes()

    def cut_off(*args, **kwargs):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(command, "print", cut_off, raising=False)
        train("resumed")
    assert train("resumed") == train("whole")
    assert "briscola --deals 128" in json.loads((tmp_path / "whole" / "briscola.json").read_text())["command"]
    with pytest.raises(typer.BadParameter, match="belongs to"):
        command.main("briscola", deals=256, checkpoints=tmp_path / "whole", out=tmp_path)


def test_shipped_weights_are_trained_further_and_keep_their_history(tmp_path):
    command.main("briscola", deals=64, further=True, bfloat16=True, checkpoints=tmp_path, out=tmp_path)
    shipped, further = (np.load(folder / "briscola.npz") for folder in (command.WEIGHTS, tmp_path))
    assert 0 < max(np.abs(further[name] - shipped[name]).max() for name in shipped) < 0.02
    history = json.loads((tmp_path / "briscola.json").read_text())
    assert history["command"].endswith("--further --bfloat16")
    assert history["started_from"] == json.loads((command.WEIGHTS / "briscola.json").read_text())
