"""Plays games and learns from them, a generation at a time. `./dev train` runs it."""

import argparse
import subprocess
import sys
from pathlib import Path

import torch

from .batches import random_batches
from .checkpoint import BUILT_IN, checkpoint_file, load_checkpoint
from .learn import learn
from .model import Model
from .weights import weight_file

BATCH_SIZE = 512


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="./dev train",
        description="Plays games and learns from them, going on from what the folder holds.",
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    parser.add_argument("folder", type=Path, help="keeps each generation's games and weights")
    parser.add_argument("--program", type=Path, required=True, help=argparse.SUPPRESS)
    for name, usual, meaning in [
        ("generations", 10, "stop once the folder holds this many"),
        ("games", 10_000, "games in a generation; with 0 it only learns"),
        ("nodes", 1000, "nodes for each move"),
        ("samples", 2_000_000, "positions to learn from in a generation"),
        ("window", 8, "they come from this many of the newest files of games"),
        ("threads", 1, "games played at once; learning takes one more thread"),
        ("seed", 1, "another gives other games"),
    ]:
        kind = whole_number if name in ("games", "seed") else positive_number
        parser.add_argument(f"--{name}", type=kind, default=usual, help=meaning)
    parser.add_argument("--rate", type=float, default=0.003, help="the highest learning rate")
    parser.add_argument(
        "--from-scratch",
        action="store_true",
        help="begin a new folder with random weights and the small network's games",
    )
    return parser.parse_args()


def whole_number(text: str) -> int:
    if int(text) < 0:
        raise ValueError
    return int(text)


def positive_number(text: str) -> int:
    if int(text) < 1:
        raise ValueError
    return int(text)


def write_whole(path: Path, contents: bytes) -> None:
    """A run that is cut short leaves the old file or the new one, never a part."""
    unfinished = path.with_name(path.name + ".part")
    unfinished.write_bytes(contents)
    unfinished.replace(path)


class Run:
    """Generation n plays `n.games` while it learns `n.weights` from the games before."""

    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.folder: Path = options.folder

    def path(self, generation: int, kind: str) -> Path:
        return self.folder / f"{generation:04}.{kind}"

    def earlier(self, generation: int, kind: str) -> list[Path]:
        paths = (self.path(each, kind) for each in range(1, generation))
        return [path for path in paths if path.exists() and path.stat().st_size > 0]

    def seed(self, generation: int) -> int:
        return int(self.options.seed) * 10_000 + generation

    def complete(self, generation: int) -> None:
        """Does whatever part of a generation has not been done."""
        games = self.path(generation, "games")
        if self.options.games == 0 and not games.exists():
            if not self.earlier(generation, "games"):
                raise FileNotFoundError(f"{self.folder} has no games to learn from")
            write_whole(games, b"")  # So that a later run does not come back to play them.
        if games.exists():
            self.learn(generation)
            return
        unfinished = self.path(generation, "games.part")
        with (
            unfinished.open("wb") as output,
            subprocess.Popen(self.play_command(generation), stdout=output) as player,
        ):
            try:
                self.learn(generation)
                if player.wait() != 0:
                    raise ChildProcessError("self-play failed")
            finally:
                player.kill()
        unfinished.replace(games)
        print(f"generation {generation}: played {games}", flush=True)

    def play_command(self, generation: int) -> list[str]:
        first = "small" if self.options.from_scratch else "large"
        weights = [first, *self.earlier(generation, "weights")][-1]
        command = [str(self.options.program), "play", f"--weights={weights}"]
        command += [
            f"--{name}={vars(self.options)[name]}" for name in ("games", "nodes", "threads")
        ]
        return [*command, f"--seed={self.seed(generation)}"]

    def learn(self, generation: int) -> None:
        options = self.options
        games = self.earlier(generation, "games")[-options.window :]
        weights = self.path(generation, "weights")
        if weights.exists() or not games:
            return
        torch.manual_seed(self.seed(generation))
        checkpoints = [] if options.from_scratch else [BUILT_IN]
        checkpoints += [path.with_suffix(".npz") for path in self.earlier(generation, "weights")]
        model = load_checkpoint(checkpoints[-1]) if checkpoints else Model()
        steps = max(1, options.samples // BATCH_SIZE)
        batches = random_batches(options.program, games, steps, BATCH_SIZE, self.seed(generation))
        value_loss, move_loss = learn(model, batches, steps, options.rate)
        contents = weight_file(model)
        write_whole(self.path(generation, "npz"), checkpoint_file(model))
        write_whole(weights, contents)
        print(
            f"generation {generation}: learned {weights},",
            f"value loss {value_loss:.4f}, move loss {move_loss:.4f}",
            flush=True,
        )


def main() -> None:
    options = parse_options()
    # The steps are too small to share between threads, and one thread repeats exactly.
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    try:
        options.folder.mkdir(parents=True, exist_ok=True)
        for generation in range(1, options.generations + 1):
            Run(options).complete(generation)
    except (OSError, EOFError, OverflowError) as error:
        sys.exit(f"train: {error}")
    except KeyboardInterrupt:
        sys.exit("train: stopped; the same command goes on from here")


if __name__ == "__main__":
    main()
