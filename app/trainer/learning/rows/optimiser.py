"""Gradient descent: Muon for the matrices between hidden layers, and AdamW for the rest.

Muon is that of Jordan and others (2024). Its steps are scaled to the size of Adam's, after Liu and
others, "Muon is scalable for LLM training" (2025), so one rate serves both.
"""

import torch
from torch import Tensor, nn

WARM_UP_STEPS = 100
MOMENTUM = 0.95


def orthogonalised(matrices: Tensor) -> Tensor:
    """Brings every singular value near 1, by Newton-Schulz steps."""
    is_tall = matrices.shape[-2] > matrices.shape[-1]
    wide = matrices.mT if is_tall else matrices
    wide = wide / (wide.norm(dim=(-2, -1), keepdim=True) + 1e-12)
    for _ in range(5):
        square = wide @ wide.mT
        wide = 3.4445 * wide + (2.0315 * square @ square - 4.775 * square) @ wide
    return wide.mT if is_tall else wide


class Optimiser:
    def __init__(self, model: nn.Module, matrices: list[Tensor], decay: float) -> None:
        self.model = model
        self.decay = decay
        self.momenta = {matrix: torch.zeros_like(matrix) for matrix in matrices}
        others = [each for each in model.parameters() if each not in self.momenta]
        self.adam = torch.optim.AdamW(others, betas=(0.9, 0.98), weight_decay=decay / 5)
        self.steps = 0

    def step(self, rate: float) -> None:
        """Follows the model's gradients, and clears them."""
        self.steps += 1
        rate *= min(1, self.steps / WARM_UP_STEPS)
        nn.utils.clip_grad_norm_(self.model.parameters(), 2)
        self.adam.param_groups[0]["lr"] = rate
        self.adam.step()
        with torch.no_grad():
            for matrix, momentum in self.momenta.items():
                assert matrix.grad is not None
                momentum.lerp_(matrix.grad, 1 - MOMENTUM)
                direction = orthogonalised(matrix.grad.lerp(momentum, MOMENTUM))
                size = 0.2 * max(matrix.shape[-2:]) ** 0.5
                matrix.mul_(1 - rate * self.decay).sub_(direction, alpha=rate * size)
        self.model.zero_grad(set_to_none=True)
