"""A pretrained ResNet-18, through torch-mlir and `deploy`, to IREE."""

import iree.compiler
import iree.runtime
import timm
import torch
from torch_mlir import fx

import tosa_rewrite

model = timm.create_model("resnet18.a1_in1k", pretrained=True).eval()
image = torch.randn(1, 3, 224, 224)
module = fx.export_and_import(model, image, output_type="tosa")

result = tosa_rewrite.rewrite(module, recipe="deploy", emit="bytecode")

program = iree.compiler.compile_str(
    result.model, input_type="tosa", target_backends=["llvm-cpu"],
    extra_args=["--iree-llvmcpu-target-cpu=host"])
runner = iree.runtime.load_vm_flatbuffer(program, driver="local-task")
scores = torch.tensor(runner.main(image.numpy()).to_host())
torch.testing.assert_close(scores, model(image), atol=1e-3, rtol=1e-3)
print("IREE agrees with PyTorch")
