"""A small network, exported by ExecuTorch to a .pte for an Ethos-U85."""

from pathlib import Path

import timm
import torch
from executorch.backends.arm import quantizer as arm
from executorch.backends.arm.ethosu import EthosUCompileSpec, EthosUPartitioner
from executorch.exir import to_edge_transform_and_lower
from torchao.quantization.pt2e.quantize_pt2e import convert_pt2e, prepare_pt2e

from tosa_rewrite.executorch import rewriting

model = timm.create_model("efficientnet_b0", num_classes=10).eval()
inputs = (torch.randn(1, 3, 96, 96),)
spec = EthosUCompileSpec("ethos-u85-256")

quantizer = arm.EthosUQuantizer(spec)
quantizer.set_global(arm.get_symmetric_quantization_config())
graph = torch.export.export(model, inputs).module(check_guards=False)
observed = prepare_pt2e(graph, quantizer)
observed(*inputs)
program = torch.export.export(convert_pt2e(observed), inputs)

with rewriting():
    lowered = to_edge_transform_and_lower(
        program, partitioner=[EthosUPartitioner(spec)])
Path("executorch.pte").write_bytes(lowered.to_executorch().buffer)
