#include "Observe/Diff.h"

#include "Natives/Describe.h"
#include "Natives/Families.h"
#include "Observe/OpText.h"
#include "Pipeline/Warnings.h"
#include "Support/Places.h"
#include "mlir/IR/AsmState.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringSet.h"

using namespace mlir;

namespace tosa_rewrite {

constexpr size_t maxLinesOfOneKind = 8;

static std::string gistOf(Operation *op, StringRef text) {
  if (op->getNumResults() == 0)
    return text.str();
  std::string gist = text.rsplit(" : ").first.str();
  llvm::raw_string_ostream os(gist);
  for (Type type : op->getResultTypes())
    os << ' ' << getElementTypeOrSelf(type);
  return gist;
}

/// Small constants are shown where they are used, so merging them is no change.
static Attribute inlineContentsOf(Value value) {
  constexpr int64_t maxElements = 8;
  auto dense = dyn_cast_if_present<DenseElementsAttr>(contentsOf(value));
  return dense && (dense.isSplat() || dense.getNumElements() <= maxElements)
             ? dense
             : Attribute();
}

std::string Diff::nameOf(Value value) {
  if (Attribute contents = inlineContentsOf(value))
    return describe(contents);
  auto [entry, isNew] = names.try_emplace(value);
  if (isNew)
    entry->second = "%new" + std::to_string(newNames++);
  return entry->second;
}

std::vector<Diff::Line> Diff::linesOf(ModuleOp module) {
  std::vector<Line> lines;
  for (Operation &top : module.getOps()) {
    auto symbol =
        top.getAttrOfType<StringAttr>(SymbolTable::getSymbolAttrName());
    top.walk<WalkOrder::PreOrder>([&](Operation *op) {
      if (op->getNumResults() == 1 && inlineContentsOf(op->getResult(0)))
        return;
      std::string text = opText(op, [&](Value each) { return nameOf(each); });
      lines.push_back(
          {symbol ? "@" + symbol.str() : "", text,
           isa<UnknownLoc>(op->getLoc()) ? "" : placeOf(op->getLoc()) + " ",
           bytesOfConstant(op), gistOf(op, text)});
    });
  }
  return lines;
}

void Diff::start(ModuleOp module) {
  names.clear();
  AsmState state(module, OpPrintingFlags().assumeVerified());
  auto name = [&](ValueRange values) {
    for (Value value : values) {
      llvm::raw_string_ostream os(names[value]);
      value.printAsOperand(os, state);
    }
  };
  module.walk([&](Block *block) {
    name(block->getArguments());
    for (Operation &op : *block)
      name(op.getResults());
  });
  before = linesOf(module);
}

void Diff::didFire(const Firing &firing) {
  for (auto [old, value] : llvm::zip(firing.replaced, firing.replacements))
    if (names.contains(old))
      names.try_emplace(value, names.lookup(old));
}

void Diff::willRemove(Operation *op) {
  for (Value result : op->getResults())
    names.erase(result);
}

/// The keys of the lines of a side.
template <typename Line>
static llvm::StringSet<> keysOf(const std::vector<Line> &lines,
                                std::string Line::*text) {
  llvm::StringSet<> keys;
  for (const Line &line : lines)
    keys.insert(line.function + line.*text);
  return keys;
}

void Diff::sumUpConstants(std::array<std::vector<Line>, 2> &sides,
                          raw_ostream &os) {
  std::array<uint64_t, 2> counts{}, bytes{};
  for (size_t side : {0, 1}) {
    llvm::StringSet<> others = keysOf(sides[1 - side], &Line::text);
    for (const Line &line : sides[side])
      if (line.bytes != 0 && !others.contains(line.function + line.text)) {
        ++counts[side];
        bytes[side] += line.bytes;
      }
  }
  if (counts[0] + counts[1] <= maxLinesOfOneKind)
    return;
  os << "@@ constants\n";
  for (size_t side : {0, 1}) {
    os << llvm::formatv("{0} {1:N} constant(s) of {2:N} bytes\n", "-+"[side],
                        counts[side], bytes[side]);
    llvm::erase_if(sides[side], [](const Line &line) { return line.bytes; });
  }
}

void Diff::sumUpExtents(std::array<std::vector<Line>, 2> &sides,
                        raw_ostream &os) {
  llvm::StringSet<> texts = keysOf(sides[0], &Line::text),
                    gists = keysOf(sides[0], &Line::gist);
  size_t count = llvm::count_if(sides[1], [&](const Line &line) {
    return gists.contains(line.function + line.gist) &&
           !texts.contains(line.function + line.text);
  });
  if (count <= maxLinesOfOneKind)
    return;
  os << llvm::formatv("@@ extents\n~ {0:N} ops have only other extents\n",
                      count);
  llvm::StringSet<> present = keysOf(sides[1], &Line::gist);
  for (std::vector<Line> &lines : sides)
    for (Line &line : lines)
      if (gists.contains(line.function + line.gist) &&
          present.contains(line.function + line.gist))
        line.text = line.gist;
}

void Diff::finish(ModuleOp module, raw_ostream &os) {
  std::array<std::vector<Line>, 2> sides{std::move(before), linesOf(module)};
  sumUpConstants(sides, os);
  sumUpExtents(sides, os);
  llvm::StringSet<> had = keysOf(sides[0], &Line::text),
                    has = keysOf(sides[1], &Line::text);
  auto old = sides[0].begin(), now = sides[1].begin();
  while (old != sides[0].end() || now != sides[1].end()) {
    bool isFirst = true;
    auto printChanged = [&](auto &line, auto end, char mark,
                            const llvm::StringSet<> &other) {
      for (; line != end && !other.contains(line->function + line->text);
           ++line) {
        if (std::exchange(isFirst, false))
          os << "@@ " << line->place << line->function << '\n';
        os << mark << ' ' << line->text << '\n';
      }
      line += line != end ? 1 : 0;
    };
    printChanged(old, sides[0].end(), '-', has);
    printChanged(now, sides[1].end(), '+', had);
  }
  names.clear();
}

} // namespace tosa_rewrite
