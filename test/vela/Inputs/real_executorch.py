"""`tools/dev frameworks` runs this, since it needs ExecuTorch."""

from io import BytesIO

import torch
from executorch.backends.arm import quantizer as arm
from executorch.backends.arm.ethosu import (EthosUBackend, EthosUCompileSpec,
                                            EthosUPartitioner)
from executorch.exir import to_edge_transform_and_lower
from numpy import load
from torchao.quantization.pt2e.quantize_pt2e import convert_pt2e, prepare_pt2e

from tosa_rewrite import RewriteError
from tosa_rewrite.executorch import rewriting


class Network(torch.nn.Module):
    def __init__(self, drops_input):
        super().__init__()
        self.conv, self.drops_input = torch.nn.Conv2d(3, 8, 3), drops_input

    def forward(self, other, image):
        if self.drops_input:
            return self.conv(torch.cat([other, image], 1)[:, 8:])
        return self.conv(image) + other[:, :, 2:, 2:]


def export(network):
    torch.manual_seed(0)
    inputs = torch.randn(1, 8, 64, 64), torch.randn(1, 3, 64, 64)
    spec = EthosUCompileSpec("ethos-u85-256")
    quantizer = arm.EthosUQuantizer(spec)
    quantizer.set_global(arm.get_symmetric_quantization_config())
    observed = prepare_pt2e(torch.export.export(network, inputs).module(
        check_guards=False), quantizer)
    observed(*inputs)
    return to_edge_transform_and_lower(
        torch.export.export(convert_pt2e(observed), inputs),
        partitioner=[EthosUPartitioner(spec)]).to_executorch().buffer


def commands(compiled):
    return load(BytesIO(compiled.model))["cmd_data"].tobytes()


network = Network(drops_input=False).eval()
with rewriting(budget=6) as outcomes:
    ours = export(network)
[outcome] = outcomes
assert outcome.reason is None, outcome.reason
assert commands(outcome.kept) in ours and commands(outcome.job.own) not in ours
assert commands(outcome.job.own) in export(network)
with rewriting(choices=outcome.choices) as outcomes:
    assert commands(outcome.kept) in export(network)

# The runtime binds inputs by position, so none may go.
with rewriting(budget=6) as outcomes:
    ours = export(Network(drops_input=True).eval())
[outcome] = outcomes
assert len(load(BytesIO(outcome.kept.model))["input_shape"]) == 2
assert commands(outcome.kept) in ours

del EthosUBackend._compile_tosa_flatbuffer
try:
    with rewriting():
        assert False
except RewriteError as error:
    assert "cannot wrap" in str(error)
