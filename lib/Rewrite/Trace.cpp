#include "Rewrite/Trace.h"

#include "Natives/Describe.h"
#include "Rewrite/Places.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;

namespace tosa_rewrite {

constexpr size_t maxOpsShown = 12;

namespace {
/// MLIR's printer would number the whole function again for every firing.
class OpPrinter {
public:
  explicit OpPrinter(raw_ostream &os) : os(os) {}

  void print(ValueRange values) {
    llvm::interleaveComma(values, os, [&](Value value) {
      if (auto argument = dyn_cast<BlockArgument>(value))
        os << "%arg" << argument.getArgNumber();
      else
        os << '%' << numbers.try_emplace(value, numbers.size()).first->second;
    });
  }

  void print(char mark, Operation *op) {
    os << "  " << mark << ' ';
    print(op->getResults());
    os << (op->getNumResults() ? " = " : "") << op->getName() << '(';
    print(op->getOperands());
    os << ')';
    if (DictionaryAttr attributes = op->getAttrDictionary();
        !attributes.empty()) {
      os << " {";
      llvm::interleaveComma(attributes, os, [&](NamedAttribute each) {
        os << each.getName().strref() << " = " << describe(each.getValue());
      });
      os << '}';
    }
    os << (op->getNumResults() ? " : " : "");
    llvm::interleaveComma(op->getResultTypes(), os);
    os << '\n';
  }

private:
  raw_ostream &os;
  DenseMap<Value, unsigned> numbers;
};
} // namespace

/// The removed ops, the ops that die with them, and the producers of both.
static void printBefore(const Firing &firing, OpPrinter &printer) {
  llvm::SetVector<Operation *> dying(llvm::from_range, firing.removed);
  llvm::SetVector<Operation *> kept;
  if (!dying.contains(firing.root))
    kept.insert(firing.root);
  for (size_t i = 0; i < dying.size(); ++i) {
    for (Value operand : dying[i]->getOperands()) {
      Operation *producer = operand.getDefiningOp();
      if (!producer || dying.size() + kept.size() >= maxOpsShown)
        continue;
      bool dies = llvm::all_of(producer->getUsers(), [&](Operation *user) {
        return dying.contains(user);
      });
      (dies ? dying : kept).insert(producer);
    }
  }
  for (Operation *op : kept)
    if (!dying.contains(op))
      printer.print(' ', op);
  for (Operation *op : llvm::reverse(dying))
    printer.print('-', op);
}

void Trace::didFire(const Firing &firing) {
  std::string text;
  llvm::raw_string_ostream buffer(text);
  buffer << placeOf(firing.root->getLoc()) << ": " << firing.rule->name << " ("
         << firing.rule->place() << ")\n";
  OpPrinter printer(buffer);
  printBefore(firing, printer);
  for (Operation *op : firing.created)
    printer.print('+', op);
  for (Operation *op : firing.modified)
    printer.print('+', op);
  if (!firing.replacements.empty()) {
    buffer << "  => ";
    printer.print(firing.replacements);
    buffer << '\n';
  }
  os << text;
}

} // namespace tosa_rewrite
