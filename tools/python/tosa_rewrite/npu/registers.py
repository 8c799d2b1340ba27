"""The registers that commands set, and the fields in them."""

from typing import NamedTuple

from .errors import Fault, NotModelled
from .stream import LONG, Command, Npu


class Field(NamedTuple):
    code: int
    low: int = 0
    width: int = 16


def word(code: int, width: int = 32) -> Field:
    """The second word of a long command."""
    return Field(LONG | code, 16, width)


def address(code: int) -> Field:
    """Its low 32 bits are the second word, and the parameter has the rest."""
    return Field(LONG | code, 0, 48)


def feature_map_fields(name: str, base: int) -> dict[str, Field]:
    """The three feature maps have their registers in the same order."""
    is_output = name == "ofm"
    precision = 0x100 + base + (4 if is_output else 5)
    return {f"{name}_{field}": place for field, place in {
        "is_signed": Field(precision, 0, 1),
        "log2_bytes": Field(precision, 1 if is_output else 2, 2),
        "has_bricks": Field(precision, 6, 2),
        "zero_point": Field(0x100 + base + (8 if is_output else 9)),
        "width0_m1": Field(0x10A + base),
        "height0_m1": Field(0x10B + base),
        "height1_m1": Field(0x10C + base),
        "region": Field(0x10F + base, 0, 3),
        **{f"base{tile}": address(base + tile) for tile in range(4)},
        "stride_x": address(base + 4),
        "stride_y": address(base + 5),
        "stride_c": address(base + 6)}.items()}


COMMON = {
    **feature_map_fields("ifm", 0), **feature_map_fields("ofm", 0x10),
    **feature_map_fields("ifm2", 0x80),
    "pad_top": Field(0x100, 0, 7), "pad_left": Field(0x101, 0, 7),
    "pad_right": Field(0x102, 0, 8), "pad_bottom": Field(0x103, 0, 8),
    "ifm_depth_m1": Field(0x104), "ifm_upscale": Field(0x107, 0, 2),
    "ofm_width_m1": Field(0x111), "ofm_height_m1": Field(0x112),
    "ofm_depth_m1": Field(0x113), "ofm_has_global_scale": Field(0x114, 8, 1),
    "block_width_m1": Field(0x115), "block_height_m1": Field(0x116),
    "block_depth_m1": Field(0x117),
    "kernel_width_m1": Field(0x120), "kernel_height_m1": Field(0x121),
    "step_x_low": Field(0x122, 0, 1), "step_y_low": Field(0x122, 1, 1),
    "is_kernel_first": Field(0x122, 2, 1),
    "dilation_x_m1": Field(0x122, 3, 1), "dilation_y_m1": Field(0x122, 4, 1),
    "has_small_subkernels": Field(0x122, 5, 1),
    "step_x_high": Field(0x122, 6, 1), "step_y_high": Field(0x122, 9, 1),
    "acc_format": Field(0x124, 0, 2), "activation": Field(0x125, 0, 5),
    "activation_min": Field(0x126), "activation_max": Field(0x127),
    "weight_region": Field(0x128, 0, 3), "scale_region": Field(0x129, 0, 3),
    "block_dependency": Field(0x12F),
    "dma_src_region": Field(0x130, 0, 3), "dma_dst_region": Field(0x131, 0, 3),
    "dma_src_is_internal": Field(0x130, 8, 1),
    "dma_dst_is_internal": Field(0x131, 8, 1),
    "dma_src_rank_m1": Field(0x130, 9, 2),
    "dma_size0": Field(0x132), "dma_size1": Field(0x133),
    "weight0_base": address(0x20), "weight0_length": word(0x21),
    "weight1_base": address(0x90), "weight1_length": word(0x91),
    "scale0_base": address(0x22), "scale0_length": word(0x23, 20),
    "ofm_shift": Field(LONG | 0x24, 0, 6),
    "dma_src_base": address(0x30), "dma_dst_base": address(0x31),
    "dma_length": address(0x32)}

U55_AND_U65 = {
    **COMMON,
    "scaled_operand": Field(0x105, 8, 2), "ifm_rounding": Field(0x105, 14, 2),
    "ofm_rounding": Field(0x114, 14, 2), "clip_range": Field(0x125, 12, 3),
    "ifm_buffer_end": Field(0x10D), "ifm2_buffer_start": Field(0x18D),
    "acc_buffer_start": Field(0x12D), "parallel_mode": Field(0x123),
    "dma_dst_rank_m1": Field(0x131, 9, 2), "dma_skip0": address(0x33),
    "dma_skip1": address(0x34),
    "ifm2_broadcast": Field(0x180, 0, 3), "ifm2_is_first": Field(0x180, 6, 1),
    "ifm2_is_scalar": Field(0x180, 7, 1), "scalar": Field(0x181),
    "ofm_multiplier": word(0x24), "opa_shift": Field(LONG | 0x25, 0, 6),
    "opa_multiplier": word(0x25), "opb_multiplier": word(0x26, 16),
    "scale1_base": address(0x92), "scale1_length": word(0x93, 20)}

U85 = {
    **COMMON,
    "ifm_storage": Field(0x105, 14, 2), "ifm2_storage": Field(0x185, 14, 2),
    "ofm_storage": Field(0x114, 14, 2), "ofm_reverse": Field(0x114, 9, 2),
    "ofm_transpose": Field(0x114, 11, 3),
    "ifm_broadcast": Field(0x108, 0, 3), "ifm_is_scalar": Field(0x108, 3, 1),
    "ifm2_broadcast": Field(0x180, 0, 3), "ifm2_is_scalar": Field(0x180, 3, 1),
    "acc_input": Field(0x124, 4, 2), "acc_has_no_output": Field(0x124, 6, 1),
    "microblock": Field(0x124, 8, 3),
    "table": Field(0x125, 5, 3), "is_unclipped": Field(0x125, 12, 1),
    "weights_are_fast": Field(0x12E, 0, 1),
    "weights_are_sparse": Field(0x12E, 4, 1),
    "weight2_base": address(0x92), "weight2_length": word(0x93),
    "weight3_base": address(0x94), "weight3_length": word(0x95),
    "scalar": word(0x27),
    **{f"{name}_{field}": place
       for name, code in [("ofm", 0x24), ("ifm", 0x25), ("ifm2", 0x26)]
       for field, place in {"shift": Field(LONG | code, 0, 6),
                            "early_bits": Field(LONG | code, 6, 5),
                            "rounding": Field(LONG | code, 13, 3),
                            "multiplier": word(code, 31)}.items()},
    **{f"resize_{axis}_{field}": place for at, axis in enumerate("xy")
       for field, place in {"numerator_m1": Field(0x12A + at, 0, 11),
                            "offset": Field(0x12C + at, 0, 12),
                            "step": Field(LONG | 0x96 + at, 0, 4),
                            "step_rest": word(0x96 + at, 11)}.items()},
    "dma_src_is_indexed": Field(0x130, 11, 1),
    "dma_dst_is_indexed": Field(0x131, 11, 1),
    "dma_src_stride0": address(0x33), "dma_src_stride1": address(0x34),
    "dma_dst_stride0": address(0x35), "dma_dst_stride1": address(0x36),
    "dma_index_region": Field(0x134, 0, 3), "dma_index_base": address(0x37),
    "dma_index_max": word(0x38, 31), "dma_index_skip": address(0x39)}


def as_signed(value: int, bits: int) -> int:
    half = 1 << bits - 1
    return (value + half) % (2 * half) - half


class Registers:
    def __init__(self, npu: Npu) -> None:
        self.npu = npu
        self.fields = U85 if npu.is_u85 else U55_AND_U65
        self.known = {field.code for field in self.fields.values()}
        self.values: dict[int, int] = {}

    def set(self, command: Command) -> None:
        if command.code not in self.known:
            raise NotModelled(f"the register {command.code:#x}")
        self.values[command.code] = command.bits

    def __getitem__(self, name: str) -> int:
        code, low, width = self.fields[name]
        if code not in self.values:
            # It holds whatever the network before has left in it.
            raise Fault(f"it reads the register {name}, which was never set")
        return self.values[code] >> low & (1 << width) - 1

    def is_set(self, name: str) -> bool:
        return name in self.fields and self.fields[name].code in self.values

    def flag(self, name: str) -> int:
        """A field that is 0 on an NPU that lacks it."""
        return self[name] if name in self.fields else 0

    def address(self, name: str) -> int:
        """It is signed, since a stride may run backwards."""
        bits = self[name]
        return as_signed(bits >> 16 | (bits & 0xFF) << 32,
                         32 if self.npu.is_u55 else 40)

    def setting(self, name: str, value: int) -> Command:
        """The other fields of the register stay as they are."""
        code, low, _ = self.fields[name]
        return Command(code, self.values[code] ^ (self[name] ^ value) << low)

    def setting_address(self, name: str, value: int) -> Command:
        return Command(self.fields[name].code,
                       value >> 32 & 0xFF | (value & 0xFFFFFFFF) << 16)
