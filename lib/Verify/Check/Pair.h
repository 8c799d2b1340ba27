// A function before and after rewriting. The judge runs both sides on the same
// inputs with `run`, and has `compare` say whether the outcomes agree within
// the tolerance.

#ifndef TOSA_REWRITE_VERIFY_CHECK_PAIR_H
#define TOSA_REWRITE_VERIFY_CHECK_PAIR_H

#include "Verify/Check/Finding.h"
#include "Verify/Execute/Executor.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace tosa_rewrite::check {

struct Side {
  mlir::func::FuncOp function;
  /// The module that has its symbols.
  mlir::Operation *scope;
};

/// What came of one run.
struct Outcome {
  /// The results, and then the state.
  Tensors outputs;
  Stop stop;
  std::string reason;
  uint64_t work;
  std::vector<TermId> requirements;
  Incidents incidents;
};

struct Comparison {
  size_t elementsCompared = 0;
  /// Those of them that are not NaN, which hides whatever went into it.
  size_t numbersCompared = 0;
  std::optional<std::string> difference;
  Difference largestPassed;
  /// That of bounding the rounding errors.
  uint64_t work = 0;
};

/// Whether the elements at `index` are as near as `tolerance` asks.
bool agree(const Tensor &before, const Tensor &after, size_t index,
           const Tolerance &tolerance);

class Pair {
public:
  Pair(Side before, Side after);

  /// The arguments, and then the state.
  llvm::ArrayRef<mlir::Type> inputTypes() const { return types; }
  Outcome run(const Side &side, llvm::ArrayRef<Tensor> inputs,
              Deadline deadline, Terms *terms = nullptr) const;
  /// `expected` has run to its end, and `actual` too unless that is the fault.
  Comparison compare(const Outcome &expected, const Outcome &actual,
                     llvm::ArrayRef<Tensor> inputs,
                     const CheckOptions &options) const;

  Side before, after;
  /// Whether outcomes have their incidents, which a claim is judged by.
  bool notesIncidents = false;

private:
  Outcome run(Executor &executor, const Side &side,
              llvm::ArrayRef<Tensor> inputs) const;
  /// The results of `side`, with their rounding errors.
  Tensors runWithErrors(const Side &side, llvm::ArrayRef<Tensor> inputs,
                        Deadline deadline, uint64_t &work) const;
  std::string nameOf(llvm::StringRef kind, size_t number, size_t count) const;

  llvm::SmallVector<mlir::Type> types;
  std::vector<std::string> stateNames;
};

} // namespace tosa_rewrite::check

#endif
