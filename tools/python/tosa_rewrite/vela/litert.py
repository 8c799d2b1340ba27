"""A script that runs the converter or LiteRT, either of which may abort."""

import sys

import numpy


def convert(model: str, target: str) -> None:
    import tosa_converter_for_tflite as converter
    converter.tflite_flatbuffer_to_tosa_mlir(
        model, target, converter.TosaConverterOutputFormat.Bytecode)


def run(model: str, inputs: str, target: str) -> None:
    """Each array has a first axis of samples."""
    from ai_edge_litert.interpreter import Interpreter, OpResolverType
    interpreter = Interpreter(
        model, experimental_op_resolver_type=OpResolverType.BUILTIN_REF)
    interpreter.allocate_tensors()
    results = []
    for sample in zip(*numpy.load(inputs).values()):
        for end, values in zip(interpreter.get_input_details(), sample):
            interpreter.set_tensor(end["index"], values)
        interpreter.invoke()
        results.append([interpreter.get_tensor(end["index"])
                        for end in interpreter.get_output_details()])
    numpy.savez(target, *map(numpy.stack, zip(*results)))


if __name__ == "__main__":
    if sys.argv[1] == "convert":
        convert(*sys.argv[2:])
    else:
        run(*sys.argv[2:])
