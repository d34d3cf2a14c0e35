"""The nets as PyTorch modules."""

from pathlib import Path

import torch
from torch import Tensor, nn

from kartentisch.bots import nets
from kartentisch.bots.kernels.nets import HIDDEN_UNITS, MOVE_UNITS, TABLE_UNITS

ILLEGAL = -1e4  # the score of a move that may not be made
LEAST_SPREAD = 0.15
# Where the processor multiplies 16-bit floats itself, learning is over twice as fast with them.
PRODUCTS = torch.bfloat16 if torch.cpu.get_capabilities().get("avx512_bf16") else torch.float32


def linear(inputs: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
    """As exact as the inputs are."""
    return nn.functional.linear(inputs, weight.to(inputs.dtype), bias.to(inputs.dtype))


class Hidden(nn.Linear):
    def forward(self, inputs: Tensor) -> Tensor:
        return linear(inputs, self.weight, self.bias)


class Output(nn.Linear):
    def forward(self, inputs: Tensor) -> Tensor:
        return linear(inputs.float(), self.weight, self.bias)


class Standardised(nn.Linear):
    """A layer that sees its inputs centred and scaled. `plain` folds that into the weights."""

    mean: Tensor
    spread: Tensor

    def __init__(self, sample: Tensor, outputs: int) -> None:
        super().__init__(sample.shape[1], outputs)
        self.register_buffer("mean", sample.float().mean(0))
        self.register_buffer("spread", sample.float().std(0).clamp(min=LEAST_SPREAD))

    def plain(self) -> tuple[Tensor, Tensor]:
        weight = self.weight / self.spread
        return weight, self.bias - weight @ self.mean

    def forward(self, inputs: Tensor) -> Tensor:
        return linear(inputs, *self.plain())


class MoveNet(nn.Module):
    """`kartentisch.bots.nets.Net`. The samples of its inputs only set their scale."""

    def __init__(self, tables: Tensor, moves: Tensor, outputs: int = 1) -> None:
        super().__init__()
        self.table, self.context = Standardised(tables, TABLE_UNITS), Hidden(TABLE_UNITS, MOVE_UNITS)
        self.move, self.hidden = Standardised(moves, MOVE_UNITS), Hidden(MOVE_UNITS, HIDDEN_UNITS)
        self.output = Output(HIDDEN_UNITS, outputs)
        nn.init.zeros_(self.output.weight)

    def forward(self, tables: Tensor, moves: Tensor) -> Tensor:
        """By table and move, the outputs."""
        weight, bias = self.move.plain()
        context = linear(self.table(tables).relu_(), self.context.weight, self.context.bias + bias)
        units = (moves @ weight.T.to(moves.dtype)).add_(context[:, None]).relu_()
        return self.output(self.hidden(units).relu_())

    def scores(self, tables: Tensor, moves: Tensor, masks: Tensor) -> Tensor:
        """As a policy's logits."""
        return self(tables, moves)[..., 0].masked_fill(masks == 0, ILLEGAL)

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
    layers = [Standardised(sample, units), nn.ReLU(), Hidden(units, units // 2), nn.ReLU(), Output(units // 2, 1)]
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
