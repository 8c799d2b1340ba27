"""`tosa_rewrite.npu.run`, as docs/running.md describes it."""

from pathlib import Path

import numpy
from ai_edge_litert.interpreter import Interpreter, OpResolverType

import project  # noqa: F401
from forking import compile_with_vela
from tosa_rewrite import npu, rewrite

random = numpy.random.default_rng(0)


def in_litert(name, inputs):
    interpreter = Interpreter(
        name, experimental_op_resolver_type=OpResolverType.BUILTIN_REF)
    interpreter.allocate_tensors()
    for end, values in zip(interpreter.get_input_details(), inputs):
        interpreter.set_tensor(end["index"], values)
    interpreter.invoke()
    return [interpreter.get_tensor(end["index"])
            for end in interpreter.get_output_details()]


def compiled(name, size, *flags):
    return compile_with_vela(Path(name).read_bytes(), Path(name).suffix,
                             [f"--accelerator-config=ethos-{size}", *flags])


def require_equal(found, expected):
    assert len(found) == len(expected)
    for ours, theirs in zip(found, expected):
        assert ours.dtype == theirs.dtype
        assert numpy.array_equal(ours.ravel(), theirs.ravel())


def require_error(kind, words, *arguments):
    try:
        npu.run(*arguments)
    except npu.RunError as error:
        assert type(error) is kind and words in str(error), repr(error)
    else:
        raise AssertionError(words)


image = random.integers(-128, 128, (1, 64, 64, 3), "i1")
small = random.integers(-128, 128, (1, 8, 8, 16), "i1")
for size in ("u55-32", "u65-512", "u85-256", "u85-2048"):
    for name, inputs, flags in [
            ("classifier.tflite", [image.astype("f4") / 20], []),
            ("hybrid.tflite", [image], ["--optimise=Size"]),
            ("heads.tflite", [small, image], ["--output-format=raw"]),
            ("heads.tflite", [small, image],
             ["--separate-io-regions", "--cop-format=COP2"])]:
        require_equal(npu.run(compiled(name, size, *flags), inputs),
                      in_litert(name, inputs))

# Each of several samples takes its own branch.
Path("branches.tosa").write_bytes(rewrite("""
func.func @main(%c: tensor<1xi1>, %x: tensor<4xi32>) -> tensor<4xi32> {
  %0 = tosa.cond_if %c (%a = %x) : tensor<1xi1> (tensor<4xi32>)
      -> tensor<4xi32> {
  ^bb0(%a: tensor<4xi32>):
    %1 = tosa.add %a, %a : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
    tosa.yield %1 : tensor<4xi32>
  } else {
  ^bb0(%a: tensor<4xi32>):
    %1 = tosa.abs %a : (tensor<4xi32>) -> tensor<4xi32>
    tosa.yield %1 : tensor<4xi32>
  }
  return %0 : tensor<4xi32>
}""", disable="*", emit="tosa").model)
numbers = numpy.array([[1, -2, 3, -4]] * 2, "i4")
require_equal(
    npu.run(compiled("branches.tosa", "u85-256", "--output-format=raw"),
            [numpy.array([[True], [False]]), numbers]),
    [numpy.stack([2 * numbers[0], abs(numbers[1])])])

file = Path("hybrid_vela.tflite")
file.write_bytes(compiled("hybrid.tflite", "u55-128"))
[both] = npu.run(file, [numpy.stack([image, -image])])
require_equal([both[1]], in_litert("hybrid.tflite", [-image]))
assert npu.run(file, [image[None]])[0].shape == (1, *both.shape[1:])

require_error(npu.RunError, "damaged", bytearray(file.read_bytes()[:99]), [])
require_error(npu.RunError, "the model takes int8", file, [small])
require_error(npu.RunError, "has 1 input(s)", file, [])
require_error(npu.RunError, "neither a .tflite nor", b"", [])
require_error(npu.NotModelled, "Boxes", compiled("custom.tflite", "u55-128"),
              [image])
require_error(npu.Fault, "never written",
              compiled("mirrored.tflite", "u85-256"), [small[:, :4, :4, :4]])
