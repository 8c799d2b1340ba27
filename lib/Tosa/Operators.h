// The table of TOSA 1.0's operators. For each it has the operands and results,
// the combinations of element types that it takes, and its definition. Look one
// up with `findOperator`.

#ifndef TOSA_REWRITE_TOSA_OPERATORS_H
#define TOSA_REWRITE_TOSA_OPERATORS_H

#include "Tosa/Target.h"

#include <vector>

namespace tosa_rewrite::spec {

class Inspection;

/// An operand or a result. It is written as in `const weight B[o..c]`.
struct Port {
  /// Of an operand, as the dialect has it, but with `input` for `input1`.
  llvm::StringRef name;
  /// `A` to `D` are the columns of the operator's rows. `S` is a shape, and `*`
  /// a tensor of any type.
  char column = '*';
  /// A character for each axis. A letter is one extent throughout the operator,
  /// `1` is that extent, and `.` is any. `*` is any rank, and `+` any but 0.
  llvm::StringRef axes = "*";
  /// Only the `dynamic` extension takes anything but a constant.
  bool isConstant = false;

  bool hasColumn() const { return column >= 'A' && column <= 'D'; }
  bool hasFixedRank() const { return axes != "*" && axes != "+"; }
};

/// One combination of element types.
struct Row {
  llvm::SmallVector<Element, 4> columns;
  Features needs;
};

struct Operator {
  llvm::StringRef name;
  llvm::SmallVector<Port> operands, results;
  /// The last operand, and the last result, may come any number of times.
  bool takesList = false, givesList = false;
  /// The column of the attribute `acc_type`, or 0.
  char accumulator = 0;
  std::vector<Row> rows;
  /// Reports what else is wrong, and gives the shape of the results.
  void (*inspect)(Inspection &) = nullptr;

  const Port &operand(size_t index) const {
    return operands[std::min(index, operands.size() - 1)];
  }
  /// `input1` is `input` too.
  std::optional<size_t> findOperand(llvm::StringRef name) const;
  const Port &result(size_t index) const {
    return results[std::min(index, results.size() - 1)];
  }
};

llvm::ArrayRef<Operator> operators();
/// The value that an op's attribute of this name has where it is not written.
/// Null if MLIR always writes it, or if it has no default.
mlir::Attribute defaultOf(mlir::StringAttr name);
/// By a name such as `tosa.add`. Null for any other.
const Operator *findOperator(llvm::StringRef name);

} // namespace tosa_rewrite::spec

#endif
