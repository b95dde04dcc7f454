"""One run of gradient descent."""

from collections.abc import Iterable

import torch

from .batches import Batch
from .model import Model, losses

MOVE_LOSS_SHARE = 0.25
WARM_UP_STEPS = 100


def learn(
    model: Model, batches: Iterable[Batch], steps: int, rate: float, *, roles_only: bool = False
) -> tuple[float, float]:
    """The rate falls to nothing over the steps. Returns the losses in the last tenth of them.

    With `roles_only`, a role that is not in the batches plays exactly as it did.
    """
    learned = model.role_parameters() if roles_only else list(model.parameters())
    model.requires_grad_(False)
    for numbers in learned:
        numbers.requires_grad_()
    decay = 0 if roles_only else 0.02
    optimiser = torch.optim.AdamW(learned, rate, betas=(0.9, 0.98), weight_decay=decay)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / WARM_UP_STEPS, 1 - step / steps)
    )
    model.train(not roles_only)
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
