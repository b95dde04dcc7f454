"""One run of gradient descent."""

from collections.abc import Iterable
from statistics import fmean

import torch

from .subjects import Batch, Model, Subject

LOSS_SHARES = {"value": 1.0, "move": 0.25}
WARM_UP_STEPS = 100


def learn(
    subject: Subject[Model, Batch], model: Model, batches: Iterable[Batch], steps: int, rate: float
) -> dict[str, float]:
    """The rate falls to nothing over the steps. Returns the losses in the last tenth of them."""
    optimiser = torch.optim.AdamW(model.parameters(), rate, betas=(0.9, 0.98), weight_decay=0.02)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / WARM_UP_STEPS, 1 - step / steps)
    )
    model.train()
    history: dict[str, list[float]] = {}
    for batch in batches:
        losses = subject.losses(model, batch)
        optimiser.zero_grad()
        torch.stack([LOSS_SHARES[name] * loss for name, loss in losses.items()]).sum().backward()
        optimiser.step()
        schedule.step()
        for name, loss in losses.items():
            history.setdefault(name, []).append(loss.item())
    return {name: fmean(each[steps * 9 // 10 :]) for name, each in history.items()}
