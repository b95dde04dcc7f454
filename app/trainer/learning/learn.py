"""One run of gradient descent."""

from collections.abc import Iterable

import torch

from .batches import Batch
from .model import Model, losses

MOVE_LOSS_SHARE = 0.25
WARM_UP_STEPS = 100


def learn(model: Model, batches: Iterable[Batch], steps: int, rate: float) -> tuple[float, float]:
    """The rate falls to nothing over the steps. Returns the losses in the last tenth of them."""
    optimiser = torch.optim.AdamW(model.parameters(), rate, betas=(0.9, 0.98), weight_decay=0.02)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / WARM_UP_STEPS, 1 - step / steps)
    )
    model.train()
    history = []
    for batch in batches:
        value_loss, move_loss = losses(model(batch), batch)
        optimiser.zero_grad()
        (value_loss + MOVE_LOSS_SHARE * move_loss).backward()
        optimiser.step()
        schedule.step()
        history.append((value_loss.item(), move_loss.item()))
    value_mean, move_mean = torch.tensor(history[steps * 9 // 10 :]).mean(dim=0).tolist()
    return value_mean, move_mean
