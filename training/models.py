"""The nets as PyTorch modules."""

from pathlib import Path

import torch
from torch import Tensor, nn

from kartentisch.bots import nets
from kartentisch.bots.kernels.nets import HIDDEN_UNITS, MOVE_UNITS, TABLE_UNITS

ILLEGAL = -1e4  # the score of a move that may not be made
LEAST_SPREAD = 0.15


class Standardised(nn.Linear):
    """A layer that sees its inputs centred and scaled. `plain` folds that into the weights."""

    mean: Tensor
    spread: Tensor

    def __init__(self, sample: Tensor, outputs: int) -> None:
        super().__init__(sample.shape[1], outputs)
        self.register_buffer("mean", sample.mean(0))
        self.register_buffer("spread", sample.std(0).clamp(min=LEAST_SPREAD))

    def plain(self) -> tuple[Tensor, Tensor]:
        weight = self.weight / self.spread
        return weight, self.bias - weight @ self.mean

    def forward(self, inputs: Tensor) -> Tensor:
        return nn.functional.linear(inputs, *self.plain())


class MoveNet(nn.Module):
    """`kartentisch.bots.nets.Net`. The samples of its inputs only set their scale."""

    def __init__(self, tables: Tensor, moves: Tensor, outputs: int = 1) -> None:
        super().__init__()
        self.table, self.context = Standardised(tables, TABLE_UNITS), nn.Linear(TABLE_UNITS, MOVE_UNITS)
        self.move, self.hidden = Standardised(moves, MOVE_UNITS), nn.Linear(MOVE_UNITS, HIDDEN_UNITS)
        self.output = nn.Linear(HIDDEN_UNITS, outputs)
        nn.init.zeros_(self.output.weight)

    def forward(self, tables: Tensor, moves: Tensor, owners: Tensor | None = None) -> Tensor:
        """The outputs for each of `moves`. `owners` has the table of each, unless there is one for every table."""
        weight, bias = self.move.plain()
        context = self.context(self.table(tables).relu_()) + bias
        start = context if owners is None else context.index_select(0, owners)
        return self.output(self.hidden(torch.addmm(start, moves, weight.T).relu_()).relu_())

    def log_chances(self, tables: Tensor, moves: Tensor, masks: Tensor) -> Tensor:
        """As a policy, from whole observations. Only the legal moves are scored."""
        legal = masks.flatten().nonzero().squeeze(1)
        scores = self(tables, moves.flatten(0, 1).index_select(0, legal), legal // masks.shape[1])
        return torch.full((masks.numel(),), ILLEGAL).index_copy(0, legal, scores[:, 0]).view_as(masks).log_softmax(1)

    @torch.no_grad()
    def plain(self) -> nets.Net:
        weight, bias = self.move.plain()
        layers = (
            self.table.plain(),
            (self.context.weight, self.context.bias + bias),
            (weight, torch.zeros_like(bias)),
            *((layer.weight, layer.bias) for layer in (self.hidden, self.output)),
        )
        return nets.Net(*(nets.Layer(bias.tolist(), weight.tolist()) for weight, bias in layers))

    @torch.no_grad()
    def take_over(self, net: nets.Net) -> None:
        """Starts from a finished net's weights."""
        for layer, (biases, weights) in zip(self.children(), net, strict=True):
            layer.weight.copy_(torch.tensor(weights))
            layer.bias.copy_(torch.tensor(biases))
            if isinstance(layer, Standardised):
                layer.bias += layer.weight @ layer.mean
                layer.weight *= layer.spread

    def save(self, path: Path) -> None:
        path.write_bytes(nets.packed(self.plain()))


def critic(sample: Tensor, units: int = 96) -> nn.Module:
    layers = [Standardised(sample, units), nn.ReLU(), nn.Linear(units, units // 2), nn.ReLU(), nn.Linear(units // 2, 1)]
    return nn.Sequential(*layers, nn.Flatten(0))


class Optimiser:
    """Muon for the hidden layers' weights, which learn much sooner with it, and Adam for the rest."""

    def __init__(self, *modules: nn.Module) -> None:
        parameters = [parameter for module in modules for parameter in module.parameters()]
        hidden = {parameter for parameter in parameters if parameter.ndim == 2 and len(parameter) >= HIDDEN_UNITS}
        self._parts = [
            torch.optim.Muon(
                [each for each in parameters if each in hidden],
                weight_decay=0.02,
                adjust_lr_fn="match_rms_adamw",
                ns_steps=4,
            ),
            torch.optim.Adam([each for each in parameters if each not in hidden], fused=True),
        ]

    def step(self, loss: Tensor, rate: float) -> None:
        loss.backward()
        for part in self._parts:
            part.param_groups[0]["lr"] = rate
            part.step()
            part.zero_grad()

    def state_dict(self) -> list[object]:
        return [part.state_dict() for part in self._parts]

    def load_state_dict(self, states: list[dict[str, object]]) -> None:
        for part, state in zip(self._parts, states, strict=True):
            part.load_state_dict(state)
