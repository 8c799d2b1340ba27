"""Each word of the vocabulary has a use in a rule, or a test."""
import re
import sys
from pathlib import Path

root = Path(sys.argv[1])
DECLARATION = r"(?ms)^(?:Constraint|Rewrite) (\w+)(.*?)(?=^[CR]\w+ |\Z)"


def code(*globs):
    return "\n".join(re.sub("//.*", "", file.read_text())
                     for glob in globs for file in sorted(root.glob(glob)))


rules = code("patterns/[!i]*/**/*.pdll")
words = dict(re.findall(DECLARATION, code("patterns/include/*/*.pdll")))
tested = set()
pending = re.findall(r"\w+", rules + code("docs/*/rules/*.pdll",
                                          "test/*/*.test"))
while pending:
    if (word := pending.pop()) in words and word not in tested:
        tested.add(word)
        pending += re.findall(r"\w+", words[word])
assert tested == words.keys(), words.keys() - tested
