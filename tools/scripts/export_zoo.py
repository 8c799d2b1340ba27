#!/usr/bin/env python3
"""Exports small networks of many families with torch-mlir, each with PyTorch's
own result, for `bench_deploy.py FOLDER`. Needs docs/frameworks/pytorch.txt."""

import argparse
import json
from pathlib import Path
from typing import Any, Callable

import numpy
import timm
import torch
import torchvision
import transformers
from torch import nn
from torch_mlir import fx

Network = tuple[Any, list[Any]]
SMALL = dict(hidden_size=32, num_hidden_layers=2, num_attention_heads=2,
             intermediate_size=64)


def reals(*shape: int) -> Any:
    values = numpy.random.default_rng(0).standard_normal(shape)
    return torch.tensor(values.astype("f"))


def tokens(*shape: int) -> Any:
    values = numpy.random.default_rng(0).integers(0, 1000, shape, "i4")
    return torch.tensor(values).long()


class FirstResult(nn.Module):  # type: ignore[misc]
    def __init__(self, inner: Any) -> None:
        super().__init__()
        self.inner = inner

    def forward(self, *inputs: Any) -> Any:
        return self.inner(*inputs)[0]


def from_timm(name: str, size: int, **options: Any) -> Network:
    return (timm.create_model(name, num_classes=10, **options),
            [reals(1, 3, size, size)])


def from_config(kind: str, source: Any, **options: Any) -> Network:
    config = transformers.AutoConfig.for_model(kind, **options)
    model = transformers.AutoModel.from_config(config,
                                               attn_implementation="eager")
    whole = model.get_encoder() if config.is_encoder_decoder else model
    return FirstResult(whole), [source]


def generator() -> Network:
    layers = [layer for wide in (32, 16, 8) for layer in (
        nn.ConvTranspose2d(wide, wide // 2, 4, 2, 1),
        nn.InstanceNorm2d(wide // 2, affine=True), nn.LeakyReLU(0.2))]
    return nn.Sequential(*layers, nn.Tanh()), [reals(1, 32, 4, 4)]


ZOO: dict[str, Callable[[], Network]] = {
    "bert": lambda: from_config("bert", tokens(1, 12), vocab_size=1000,
                                **SMALL),
    "convnext": lambda: from_timm("convnextv2_atto", 64),
    "dcgan": generator,
    "gemma": lambda: from_config("gemma", tokens(1, 12), vocab_size=1000,
                                 num_key_value_heads=1, head_dim=16,
                                 use_cache=False, **SMALL),
    "ghostnet": lambda: from_timm("ghostnet_050", 64),
    "lstm": lambda: (FirstResult(nn.LSTM(8, 16, batch_first=True)),
                     [reals(1, 6, 8)]),
    "mixer": lambda: from_timm("mixer_s16_224", 64, img_size=64),
    "preact": lambda: from_timm("resnetv2_18", 64),
    "r3d": lambda: (torchvision.models.video.r3d_18(num_classes=10),
                    [reals(1, 3, 4, 32, 32)]),
    "roberta": lambda: from_config("roberta", tokens(1, 12), vocab_size=1000,
                                   **SMALL),
    "t5": lambda: from_config("t5", tokens(1, 12), vocab_size=1000, d_model=32,
                              d_kv=16, d_ff=64, num_layers=2, num_heads=2),
    "wav2vec2": lambda: from_config(
        "wav2vec2", reals(1, 800), conv_dim=(16,) * 3, conv_kernel=(10, 3, 3),
        conv_stride=(5, 2, 2), num_conv_pos_embeddings=8,
        num_conv_pos_embedding_groups=2, **SMALL),
    "whisper": lambda: from_config(
        "whisper", reals(1, 80, 40), max_source_positions=20, d_model=48,
        encoder_layers=2, decoder_layers=1, encoder_ffn_dim=64),
}


def export(name: str, folder: Path) -> None:
    torch.manual_seed(0)
    model, inputs = ZOO[name]()
    for part in model.modules():
        # torch-mlir finds only the buffers that would be saved.
        part._non_persistent_buffers_set.clear()
    # Fresh norms, and weights of zero, would hide a wrong fold.
    for key, values in model.eval().state_dict().items():
        if key.endswith("running_var"):
            values.uniform_(0.5, 1.5)
        elif values.is_floating_point() and not values.any():
            values.uniform_(-0.1, 0.1)
    module = fx.export_and_import(model, *inputs, output_type="tosa")
    with (folder / f"torch_{name}_f32.mlirbc").open("wb") as file:
        module.operation.write_bytecode(file)
    (folder / f"torch_{name}_f32.json").write_text(
        json.dumps([model(*inputs).flatten().tolist()]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("names", nargs="*", help=", ".join(ZOO))
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for name in arguments.names or ZOO:
        export(name, arguments.folder)


if __name__ == "__main__":
    main()
