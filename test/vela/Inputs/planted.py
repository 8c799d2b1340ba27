"""Changes one register for one op of a stream, in each way that must change
the result, and expects a fault or other values every time."""

import io
from collections import Counter
from dataclasses import replace

import numpy

import project  # noqa: F401
from forking import compile_with_vela
from tflite_ops import network_of
from tosa_rewrite.npu import Fault, NotModelled, run, stream
from tosa_rewrite.npu.registers import Registers
from tosa_rewrite.npu.stream import Command, Stream

LAYERS = ["CONV_2D", "DEPTHWISE_CONV_2D", "ADD", "CONV_2D", "FULLY_CONNECTED"]


def changes(registers, code):
    """Gives the kind of each fault, and a command that plants it."""
    def moved(name, by):
        return registers.setting_address(name, registers.address(name) + by)

    def changed(name, value):
        field = registers.fields[name]
        return Command(field.code, registers.values[field.code] ^
                       (registers[name] ^ value) << field.low)

    for name in ("ifm", "ofm"):
        if not registers.flag(f"{name}_storage"):
            yield "address", moved(f"{name}_base0", 16)
            if registers["ofm_height_m1"]:
                yield "stride", moved(f"{name}_stride_y", 16)
    if code in (stream.CONV, stream.DEPTHWISE):
        yield "address", moved("scale0_base", 16)
        yield "address", moved("weight0_base", 16)
        yield "padding", changed("pad_left", registers["pad_left"] ^ 1)
        yield "padding", changed("pad_top", registers["pad_top"] ^ 1)
        yield "rounding", changed("ofm_rounding",
                                  4 if registers.npu.is_u85 else 1)


def with_commands(fields, program, commands):
    payload = replace(program, commands=commands).pack()
    file = io.BytesIO()
    numpy.savez(file, **{**fields,
                         "cmd_data": numpy.frombuffer(payload, "u1")})
    return file.getvalue()


def is_caught(model, inputs, expected):
    try:
        return not numpy.array_equal(run(model, inputs), expected)
    except Fault:
        return True


counts = Counter()
for seed, npu in enumerate(["u55-128", "u65-512", "u85-256"] * 2):
    source = network_of(LAYERS, seed)
    model = compile_with_vela(source, ".tflite", [
        f"--accelerator-config=ethos-{npu}", "--output-format=raw"])
    fields = dict(numpy.load(io.BytesIO(model), allow_pickle=True))
    inputs = [numpy.random.default_rng(0).integers(
        -128, 128, (8, *fields["input_shape"][0]), "i1")]
    expected = run(model, inputs)
    assert (expected[0].ravel() == run(source, inputs)[0].ravel()).all()
    program = Stream.parse(fields["cmd_data"].tobytes())
    commands, registers = program.commands, Registers(program.npu)
    for at, command in enumerate(commands):
        if command.sets_register:
            registers.set(command)
        elif stream.CONV <= command.code <= stream.ELEMENTWISE:
            for kind, change in changes(registers, command.code):
                undo = Command(change.code, registers.values[change.code])
                assert is_caught(with_commands(fields, program, [
                    *commands[:at], change, command, undo, *commands[at + 1:]
                ]), inputs, expected), (npu, seed, at, kind, change)
                counts[kind] += 1

    # A command that the interpreter does not know is no fault of the file's.
    try:
        run(with_commands(fields, program, [Command(0x1F), *commands]), inputs)
        raise AssertionError("an unknown command has run")
    except NotModelled as error:
        assert "0x1f" in str(error), error

assert len(counts) == 4 and min(counts.values()) > 20, counts
print(dict(counts))
