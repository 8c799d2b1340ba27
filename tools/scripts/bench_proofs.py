#!/usr/bin/env python3
"""Prints how many firings on each front end's model are proved, and how long
that takes. Other flags go to the checker. Exits with status 1 on a refutation.
"""

import argparse
import json
import subprocess
import sys
import time
from collections import Counter

from common import TOOL, models, print_head, print_row


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--models", default="*", help="a glob of their names")
    options, flags = parser.parse_known_args()
    print_head("Model", "Firings", "Proved", "Refuted", "Seconds")
    total = Counter[str]()
    for model in models("frontends", pattern=options.models):
        start = time.perf_counter()
        text = subprocess.run(
            [f"{TOOL}-check", "--prove", "--report-json=-", *flags, model],
            stdout=subprocess.PIPE, text=True).stdout
        verdicts = Counter(
            firing["verdict"]
            for function in json.loads(text[text.index("\n{"):])["functions"]
            for firing in function["firings"])
        total += verdicts
        print_row(model.stem, verdicts.total(), verdicts["proved"],
                  verdicts["refuted"], f"{time.perf_counter() - start:.0f}")
    print_row("Total", total.total(), total["proved"], total["refuted"], "")
    return int(total["refuted"] > 0)


if __name__ == "__main__":
    sys.exit(main())
