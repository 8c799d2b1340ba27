// Runs functions by the TOSA 1.0 specification. It shares no arithmetic with
// the natives, so that a fault in one shows against the other.

#ifndef TOSA_REWRITE_VERIFY_EXECUTE_EXECUTOR_H
#define TOSA_REWRITE_VERIFY_EXECUTE_EXECUTOR_H

#include "Verify/Execute/Arithmetic.h"
#include "Verify/Execute/Incidents.h"
#include "mlir/IR/Operation.h"

#include <map>

namespace tosa_rewrite::check {

using Tensors = llvm::SmallVector<Tensor, 1>;

class Executor;

/// One op, as it is run.
struct Invocation {
  Executor &on;
  mlir::Operation *op;
  Tensors operands;

  const Tensor &operator[](size_t index) const { return operands[index]; }
  /// Of the first result.
  mlir::Type element() const;
  /// Zero if the op lacks it.
  int64_t integer(llvm::StringRef attribute) const;
  Extents integers(llvm::StringRef attribute) const;
  Extents numbers(size_t operand) const;
  bool ignoresNaN() const;
};

/// What each op computes, by its name.
class Meanings {
public:
  using Meaning = std::function<Tensors(const Invocation &)>;

  void addGeneral(llvm::StringRef name, Meaning meaning) {
    table[name] = std::move(meaning);
  }
  void add(llvm::StringRef name,
           std::function<Tensor(const Invocation &)> meaning);
  static const Meaning *of(mlir::Operation *op);

private:
  llvm::StringMap<Meaning> table;
};

void addElementwiseOps(Meanings &meanings);
void addMovementOps(Meanings &meanings);
void addShapeOps(Meanings &meanings);
void addWindowOps(Meanings &meanings);
void addReductionOps(Meanings &meanings);
void addControlOps(Meanings &meanings);
void addScalarOps(Meanings &meanings);
void addTensorOps(Meanings &meanings);

class Executor : public Arithmetic {
public:
  /// Symbols are looked up from `scope`.
  Executor(mlir::Operation *scope, Deadline deadline, Terms *terms = nullptr)
      : Arithmetic(scope->getContext(), deadline, terms), scope(scope) {}

  /// Gives the operands of the terminator that leaves it.
  Tensors run(mlir::Region &region, llvm::ArrayRef<Tensor> arguments);
  Tensors call(llvm::StringRef function, llvm::ArrayRef<Tensor> arguments);
  Tensor constant(mlir::Attribute contents);
  bool isTrue(const Tensor &condition);
  /// For an op that is still there once all meanings are expanded.
  void haltAtUnknown(mlir::Operation &op);

  mlir::Operation *scope;
  /// Variables and mutable globals, by name.
  std::map<std::string, Tensor> state;
  /// Whether `pow` takes any numbers, as the front ends suppose that it does.
  bool powersAsInC = false;
  /// Whether each tensor gets its `errors`.
  bool boundsErrors = false;
  /// Whether an op gives f64 in the place of any float.
  bool computesInDouble = false;
  /// If set, each op is noted in it.
  std::optional<Incidents> incidents;

private:
  void execute(mlir::Operation &op);
  void bind(mlir::ValueRange variables, llvm::ArrayRef<Tensor> tensors);
  Tensors take(mlir::Operation &op);

  llvm::DenseMap<mlir::Value, Tensor> values;
  uint64_t blocksRun = 0;
  unsigned depth = 0;
};

} // namespace tosa_rewrite::check

#endif
