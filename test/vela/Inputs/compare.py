"""Runs Vela and its stand-in with these arguments, and holds the second to the
first. Prints the ops of the result, and the stand-in's last line."""

import csv
import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy
from ai_edge_litert import schema_py_generated as schema

words = sys.argv[1:]
split = words.index("--") if "--" in words else len(words)
vela = Path(os.environ["TOSA_REWRITE_VENV"], "bin/vela")


def run(folder, *command):
    shutil.rmtree(folder, ignore_errors=True)
    text = subprocess.run([*command, "--output-dir", folder], check=True,
                          stdout=subprocess.PIPE, text=True).stdout
    files = sorted(Path(folder).iterdir())
    [summary] = Path(folder).glob("*_summary_*.csv")
    [row] = csv.DictReader(summary.read_text().splitlines())
    return text, files, row


def interface(file):
    if file.suffix == ".npz":
        fields = numpy.load(file, allow_pickle=True)
        return {name: str(fields[name].tolist()) for name in fields
                if name.endswith(("_shape", "_elem_size", "_quantization"))
                and name.startswith(("input", "output"))}, ["raw"]
    model = schema.ModelT.InitFromPackedBuf(file.read_bytes(), 0)
    main = model.subgraphs[0]

    def end(index):
        tensor = main.tensors[index]
        scales = tensor.quantization or schema.QuantizationParametersT()
        return str([tensor.name, tensor.type, tensor.shape, scales.scale,
                    scales.zeroPoint])

    metadata = {each.name: model.buffers[each.buffer].data.tobytes()
                for each in model.metadata}
    offsets = numpy.frombuffer(metadata.pop(b"OfflineMemoryAllocation"), "<i4")
    metadata.pop(b"tosa_rewrite_version", None)
    assert offsets[2] == len(offsets[3:]) == sum(
        len(each.tensors) for each in model.subgraphs)
    names = {code: name for name, code in vars(schema.BuiltinOperator).items()}
    codes = [model.operatorCodes[op.opcodeIndex] for op in main.operators]
    on_npu = [op for op, code in zip(main.operators, codes)
              if code.customCode == b"ethos-u"]
    assert len({tuple(op.inputs[1:4]) for op in on_npu}) <= 1
    assert not any(offsets[3 + op.inputs[2]] for op in on_npu)
    return [
        metadata, [*map(end, main.inputs)], [*map(end, main.outputs)],
        [(each.signatureKey, port.name, end(port.tensorIndex))
         for each in model.signatureDefs or []
         for port in each.inputs + each.outputs]
    ], [names[max(code.builtinCode, code.deprecatedBuiltinCode)]
        for code in codes]


_, own_files, own = run("own", vela, *words[:split])
text, files, ours = run("ours", "tosa-rewrite-vela", *words[:split],
                        *words[split + 1:])
assert [file.name for file in files] == [file.name for file in own_files]
assert ours.keys() == own.keys()
assert float(ours["sram_memory_used"]) <= float(own["sram_memory_used"])
[(own_ends, own_ops), (ends, ops)] = [
    interface(file) for file in own_files + files
    if file.suffix in (".npz", ".tflite")]
assert ends == own_ends
assert "with the CPU's" in text or (
    ops == own_ops and
    float(ours["cycles_total"]) <= float(own["cycles_total"]))
own_size, size = [file.stat().st_size for file in own_files + files
                  if file.suffix in (".npz", ".tflite")]
assert size <= own_size + 4096 + sum(
    int(word.partition("=")[2]) for word in words if "extra-weights" in word)
if "kept Vela's own" in text.splitlines()[-1]:
    assert all(a.read_bytes() == b.read_bytes()
               for a, b in zip(files, own_files) if a.suffix != ".xml")
else:
    assert f" {round(float(ours['cycles_total'])):,} cycles" in text
    assert any(b"tosa_rewrite_version" in file.read_bytes() for file in files)
Path("printed").write_text(text)
print(*ops)
print(text.splitlines()[-1])
