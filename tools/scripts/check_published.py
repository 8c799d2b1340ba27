#!/usr/bin/env python3
"""Takes each published .tflite through Arm's converter, `ethos-u` and Vela,
and has the checker compare the result with what the converter wrote.

Arguments are other folders of models. Exits with status 1 if a step fails.
"""

import sys
import tempfile
from pathlib import Path

import arm
from common import TOOL, models, print_head, print_row


def judge(model: Path, folder: Path) -> str:
    given, result = arm.convert(model, folder / "in.mlirbc"), folder / "o.tosa"
    try:
        arm.run(TOOL, "--recipe=ethos-u", "--batch=1", "--io=quantized", given,
                "-o", result)
        arm.run(f"{TOOL}-check", given, f"--against={result}", "--trials=1")
    except arm.Refused as refusal:
        return "FAILED: " + " ".join(str(refusal).split())[:200]
    cycles = arm.cycles(result, "ethos-u85-256")
    return f"{cycles:,} cycles" if cycles else "FAILED: Vela refuses it"


def main() -> int:
    print_head("Model", "On an ethos-u85-256")
    verdicts = []
    for model in models(*sys.argv[1:] or ["published"], pattern="*.tflite"):
        with tempfile.TemporaryDirectory() as scratch:
            verdicts.append(judge(model, Path(scratch)))
        print_row(model.stem, verdicts[-1])
    return int(not verdicts or any("FAILED" in each for each in verdicts))


if __name__ == "__main__":
    sys.exit(main())
