"""A small network, quantized by ExecuTorch, through `ethos-u`, for Vela."""

from pathlib import Path
from tempfile import mkdtemp

import timm
import torch
from executorch.backends.arm import quantizer as arm
from executorch.backends.arm.tosa.compile_spec import TosaCompileSpec
from executorch.backends.arm.tosa.partitioner import TOSAPartitioner
from executorch.exir import to_edge_transform_and_lower
from torchao.quantization.pt2e.quantize_pt2e import convert_pt2e, prepare_pt2e

import tosa_rewrite

model = timm.create_model("efficientnet_b0", num_classes=10).eval()
inputs = (torch.randn(1, 3, 96, 96),)
folder = mkdtemp()
spec = TosaCompileSpec("TOSA-1.0+INT")
spec.dump_intermediate_artifacts_to(folder)

quantizer = arm.TOSAQuantizer(spec)
quantizer.set_global(arm.get_symmetric_quantization_config())
graph = torch.export.export(model, inputs).module(check_guards=False)
observed = prepare_pt2e(graph, quantizer)
observed(*inputs)
to_edge_transform_and_lower(
    torch.export.export(convert_pt2e(observed), inputs),
    partitioner=[TOSAPartitioner(spec)])

[file] = Path(folder).glob("*.tosa")
tosa_rewrite.rewrite(file, recipe="ethos-u").save("executorch.tosa")
