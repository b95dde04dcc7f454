"""The learner against the engine. CTest names `noughts-train` in NOUGHTS_TRAIN."""

import io
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import torch
from learning.checkpoint import load_checkpoint
from learning.columns import read_column
from learning.learn import learn
from learning.rows.batches import Batch, read_batch
from learning.rows.model import ROLES, Model, losses
from learning.rows.sparse import Incidence
from learning.rows.weights import weight_file
from learning.subjects import ROWS, ULTIMATE
from torch import Tensor

PROGRAM = os.environ["NOUGHTS_TRAIN"]
SCORE_UNIT = 200
HIGHEST_LOGIT = 15


def run(*words: str | Path) -> bytes:
    return subprocess.run([PROGRAM, *words], stdout=subprocess.PIPE, check=True).stdout


def dense(matrix: Incidence) -> Tensor:
    ones = torch.zeros(len(matrix.rows.starts) - 1, len(matrix.columns.starts) - 1)
    places = (matrix.rows.owners(), matrix.rows.members.long())
    return ones.index_put(places, torch.tensor(1.0), accumulate=True)


class LearningTest(unittest.TestCase):
    def setUp(self) -> None:
        torch.set_num_threads(1)
        torch.manual_seed(1)
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def judged(self, weights: str | Path, games: int) -> tuple[Batch, Tensor, Tensor]:
        """Positions from self-play, with the engine's logits and surprises."""
        path = self.folder / "games"
        path.write_bytes(run("play", f"--games={games}", "--nodes=30"))
        stream = io.BytesIO(run("judge", path, f"--weights={weights}"))
        return read_batch(stream), read_column(stream) / SCORE_UNIT, read_column(stream) / 1000

    def assert_engine_agrees(self, model: Model, weights: str | Path) -> None:
        batch, logits, surprises = self.judged(weights, games=100)
        self.assertEqual(set(batch.roles.tolist()), set(range(ROLES)))
        self.assertGreater(len(logits), 1000)
        with torch.no_grad():
            judgement = model.eval()(batch)
        # The engine rounds, and its softmax is rough.
        expected = judgement.logits.clamp(-HIGHEST_LOGIT, HIGHEST_LOGIT)
        torch.testing.assert_close(logits, expected, atol=0.08, rtol=0)
        self.assertLess((logits - expected).abs().mean(), 0.02)
        torch.testing.assert_close(surprises, judgement.surprises, atol=0.2, rtol=0.02)

    def test_the_engine_agrees_with_the_model_that_is_built_in(self) -> None:
        self.assert_engine_agrees(load_checkpoint(Model(), ROWS.built_in), "large")

    def test_learning_lowers_both_losses_and_the_engine_agrees_with_the_result(self) -> None:
        batch = self.judged("large", games=20)[0]
        model = Model()
        before = losses(model, batch)
        after = learn(ROWS, model, [batch] * 60, steps=60, rate=0.01)
        self.assertLess(after["value"], before["value"].item() - 0.05)
        self.assertLess(after["move"], before["move"].item() - 0.5)
        weights = self.folder / "learned.weights"
        weights.write_bytes(weight_file(model))
        self.assert_engine_agrees(model, weights)

    def test_the_engine_agrees_with_the_model_of_ultimate(self) -> None:
        path = self.folder / "games"
        path.write_bytes(run("play", "--rules=ultimate", "--games=60", "--nodes=30"))
        stream = io.BytesIO(run("judge", "--rules=ultimate", path))
        batch, logits = ULTIMATE.read_batch(stream), read_column(stream) / SCORE_UNIT
        self.assertEqual(set(batch.rules.tolist()), {0, 1})
        self.assertEqual(set(batch.dues.tolist()), set(range(10)))
        model = load_checkpoint(ULTIMATE.new_model(), ULTIMATE.built_in)
        expected = model(batch).detach().clamp(-HIGHEST_LOGIT, HIGHEST_LOGIT)
        torch.testing.assert_close(logits, expected, atol=0.1, rtol=0.03)
        self.assertLess((logits - expected).abs().mean(), 0.02)

    def test_sparse_gradients_are_those_of_the_dense_matrix(self) -> None:
        batch = self.judged("large", games=2)[0]
        matrix = batch.position_move_kinds
        rows, columns = (torch.randn(size, 3, requires_grad=True) for size in dense(matrix).shape)
        products = (rows @ columns.T)[matrix.rows.owners(), matrix.rows.members.long()]
        for sparse, plain in [
            (matrix.sum(columns), dense(matrix) @ columns),
            (matrix.dot(rows, columns, batch.moves_by_kind), products),
        ]:
            torch.testing.assert_close(sparse, plain, atol=1e-3, rtol=1e-4)
            outer = torch.randn_like(plain)
            gradients = [
                torch.autograd.grad((result * outer).sum() + rows.sum(), (rows, columns))
                for result in (sparse, plain)
            ]
            torch.testing.assert_close(gradients[0], gradients[1], atol=1e-3, rtol=1e-4)

    def test_a_run_that_was_cut_short_ends_as_a_whole_one_does(self) -> None:
        def train(name: str, generations: int, threads: int) -> dict[str, bytes]:
            folder = self.folder / name
            options = [f"--generations={generations}", f"--threads={threads}"]
            options += [f"--program={PROGRAM}", "--games=4", "--nodes=20", "--samples=1024"]
            command = [sys.executable, "-m", "learning.train", str(folder), *options]
            subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
            # A checkpoint is a zip file, which holds the time.
            return {path.name: path.read_bytes() for path in folder.glob("*.[gw]*")}

        whole = train("whole", generations=3, threads=1)
        self.assertEqual(len(whole), 5)
        self.assertNotEqual(whole["0002.weights"], whole["0003.weights"])
        train("cut", generations=2, threads=2)
        games = self.folder / "cut/0002.games"
        games.with_name("0002.games.part").write_bytes(games.read_bytes()[:100])
        games.unlink()
        self.assertEqual(train("cut", generations=3, threads=2), whole)


if __name__ == "__main__":
    unittest.main()
