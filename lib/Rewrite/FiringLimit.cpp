#include "Rewrite/FiringLimit.h"

#include "llvm/ADT/SetVector.h"

using namespace mlir;

namespace tosa_rewrite {

constexpr uint64_t baseLimit = 10000, limitPerOp = 32;

void FiringLimit::startFunction(size_t opCount) {
  inFunction = 0;
  functionLimit = baseLimit + limitPerOp * opCount;
  latest = {};
}

LogicalResult FiringLimit::count(const Firing &firing) {
  latest[inFunction++ % latest.size()] = firing.rule;
  uint64_t everywhere = options.maxRewrites || options.stopAfter ? ++total : 0;
  if (options.maxRewrites ? everywhere <= *options.maxRewrites
                          : inFunction <= functionLimit)
    return success();

  llvm::SetVector<const Rule *> suspects(latest.begin(), latest.end());
  suspects.remove(nullptr);
  MLIRContext *context = firing.root->getContext();
  InFlightDiagnostic error = emitError(firing.rule->locate(context));
  error << "the rules reach no fixed point within "
        << options.maxRewrites.value_or(functionLimit)
        << " rewrites; still firing: ";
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
