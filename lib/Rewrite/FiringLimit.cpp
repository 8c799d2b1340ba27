#include "Rewrite/FiringLimit.h"

#include "mlir/IR/DialectResourceBlobManager.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;

namespace tosa_rewrite {

/// The limit for a function is a base plus a multiple of its size. A loop at
/// one op of a large function would take long to reach that, so each op also
/// has a smaller limit of its own.
constexpr uint64_t baseFirings = 10000, baseBytes = 32 << 20;
constexpr uint64_t functionMultiple = 32, opMultiple = 2;

static uint64_t sizeOf(Attribute attr) {
  return TypeSwitch<Attribute, uint64_t>(attr)
      .Case<DenseIntOrFPElementsAttr, DenseArrayAttr>(
          [](auto dense) { return dense.getRawData().size(); })
      .Case(
          [](DenseResourceElementsAttr each) { return each.getData().size(); })
      .Case([](StringAttr text) { return text.size(); })
      .Case([](ArrayAttr array) {
        uint64_t size = 0;
        for (Attribute each : array)
          size += sizeof each + sizeOf(each);
        return size;
      })
      .Default(uint64_t{0});
}

static uint64_t sizeOf(Operation *op, bool withAttributes) {
  uint64_t size = sizeof(Operation) + op->getNumOperands() * sizeof(OpOperand);
  for (Type type : op->getResultTypes())
    if (auto tensor = dyn_cast<RankedTensorType>(type))
      size += sizeof(int64_t) * tensor.getRank();
  if (!withAttributes)
    return size;
  NamedAttrList all(op->getRawDictionaryAttrs());
  if (op->getPropertiesStorageSize() != 0)
    op->getName().populateInherentAttrs(op, all);
  for (NamedAttribute each : all)
    size += sizeOf(each.getValue());
  return size;
}

void FiringLimit::startFunction(ArrayRef<Operation *> ops) {
  inFunction = made = givenSize = largeFolds = 0;
  opCount = ops.size();
  for (Operation *op : ops)
    givenSize += sizeOf(op, /*withAttributes=*/op->getNumOperands() == 0);
  latest = {};
}

static bool computes(Operation *op) { return op->getNumOperands() != 0; }

void FiringLimit::noteRemoved(Operation *op) {
  balance -= computes(op) ? 1 : 0;
}

/// Whether the firing leaves fewer ops than there have yet been, which a loop
/// cannot go on doing.
bool FiringLimit::makesProgress(const Firing &firing, uint64_t size) {
  constexpr uint64_t small = 1024, maxOpsAsked = 16;
  if (balance < lowestBalance)
    atOp = 0;
  lowestBalance = std::min(lowestBalance, balance);
  balance += llvm::count_if(firing.created, computes);
  return size > small &&
         balance - llvm::count_if(firing.dyingOps(maxOpsAsked), computes) <
             lowestBalance &&
         ++largeFolds <= opMultiple * opCount;
}

LogicalResult FiringLimit::count(const Firing &firing) {
  latest[inFunction++ % latest.size()] = firing.rule;
  uint64_t everywhere = options.maxRewrites || options.stopAfter ? ++total : 0;
  uint64_t size = 0;
  for (Operation *op :
       llvm::concat<Operation *const>(firing.created, firing.modified))
    op->walk([&](Operation *part) { size += sizeOf(part, true); });
  if (makesProgress(firing, size))
    size = 0;

  auto within = [&](uint64_t limit) {
    return stop(firing,
                "reach no fixed point within " + Twine(limit) + " rewrites");
  };
  if (options.maxRewrites && everywhere > *options.maxRewrites)
    return within(*options.maxRewrites);
  if (!options.maxRewrites && ++atOp > baseFirings + opCount / opMultiple)
    return within(atOp - 1);
  if (!options.maxRewrites &&
      inFunction > baseFirings + functionMultiple * opCount)
    return within(inFunction - 1);
  // `--max-rewrites` raises the limit on growth too, but not so far that a rule
  // could keep doubling an op.
  uint64_t base =
      baseBytes +
      1024 * std::min<uint64_t>(options.maxRewrites.value_or(0), 1 << 22);
  madeAtOp += size;
  made += size;
  if (madeAtOp > base + opMultiple * givenSize ||
      made > 2 * base + functionMultiple * givenSize)
    return stop(firing,
                "reach no fixed point and grow the IR without end, by " +
                    Twine(std::max(made, madeAtOp) >> 20) + " MB so far");
  return success();
}

LogicalResult FiringLimit::stop(const Firing &firing, const Twine &symptom) {
  llvm::SetVector<const Rule *> suspects(latest.begin(), latest.end());
  suspects.remove(nullptr);
  MLIRContext *context = firing.root->getContext();
  InFlightDiagnostic error = emitError(firing.rule->locate(context));
  error << "the rules " << symptom << "; still firing: ";
  llvm::interleaveComma(suspects, error, [&](const Rule *rule) {
    error << "'" << rule->name << "'";
  });
  error << "; if they do not loop, raise --max-rewrites";
  for (const Rule *rule : suspects)
    if (rule != firing.rule)
      error.attachNote(rule->locate(context))
          << "'" << rule->name << "' is here";
  error.attachNote(firing.root->getLoc())
      << "the last rewrite was of this " << firing.root->getName();
  return error;
}

} // namespace tosa_rewrite
