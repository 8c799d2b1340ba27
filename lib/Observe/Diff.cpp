#include "Observe/Diff.h"

#include "Natives/Describe.h"
#include "Natives/Families.h"
#include "Observe/OpText.h"
#include "Observe/Places.h"
#include "mlir/IR/AsmState.h"
#include "llvm/ADT/StringSet.h"

using namespace mlir;

namespace tosa_rewrite {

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
      if (op->getNumResults() != 1 || !inlineContentsOf(op->getResult(0)))
        lines.push_back({symbol ? "@" + symbol.str() : "",
                         opText(op, [&](Value each) { return nameOf(each); }),
                         placeOf(op->getLoc())});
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

void Diff::finish(ModuleOp module, raw_ostream &os) {
  std::vector<Line> after = linesOf(module);
  llvm::StringSet<> had, has;
  for (const Line &line : before)
    had.insert(line.function + line.text);
  for (const Line &line : after)
    has.insert(line.function + line.text);
  auto old = before.begin(), now = after.begin();
  while (old != before.end() || now != after.end()) {
    bool isFirst = true;
    auto printChanged = [&](auto &line, auto end, char mark,
                            const llvm::StringSet<> &other) {
      for (; line != end && !other.contains(line->function + line->text);
           ++line) {
        if (std::exchange(isFirst, false))
          os << "@@ " << line->place << ' ' << line->function << '\n';
        os << mark << ' ' << line->text << '\n';
      }
      line += line != end ? 1 : 0;
    };
    printChanged(old, before.end(), '-', has);
    printChanged(now, after.end(), '+', had);
  }
  names.clear();
}

} // namespace tosa_rewrite
