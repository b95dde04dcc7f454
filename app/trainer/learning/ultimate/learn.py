"""Gradient descent on the batches that `noughts-train` writes."""

import subprocess
from collections.abc import Iterator

import torch
from torch import Tensor

from ..plan import Plan
from .model import Model, losses, read_batch

BATCH_SIZE = 2048
WARM_UP_STEPS = 100


def steps(model: Model, plan: Plan) -> Iterator[dict[str, Tensor]]:
    count = max(1, plan.samples // BATCH_SIZE)
    optimiser = torch.optim.AdamW(model.parameters(), betas=(0.9, 0.98), weight_decay=0.02)
    command = [str(plan.program), "batches", *map(str, plan.games), f"--seed={plan.seed}"]
    command += [f"--batches={count}", f"--size={BATCH_SIZE}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as writer:
        assert writer.stdout
        for step in range(count):
            share = min((step + 1) / WARM_UP_STEPS, 1 - step / count)
            optimiser.param_groups[0]["lr"] = plan.rate * share
            found = losses(model, read_batch(writer.stdout))
            optimiser.zero_grad()
            found["value"].backward()
            optimiser.step()
            yield found
