// What a rule's variables hold while the graph is unknown. Attributes and types
// are the ordinary ones, with terms in them. Arrays, values and ops have forms
// of their own, since no attribute or op could stand for all that they may be.

#ifndef TOSA_REWRITE_VERIFY_PROVE_SYMBOL_H
#define TOSA_REWRITE_VERIFY_PROVE_SYMBOL_H

#include "Natives/Numbers.h"
#include "Verify/Prove/Path.h"

#include <map>
#include <variant>

namespace tosa_rewrite::proof {

struct Node;

/// The prover cannot follow what made it. A guard on it is taken to pass, which
/// can only leave more to prove.
struct Unknown {
  std::string cause;
};

struct Scalar {
  mlir::Type type;
  SymInt value;

  /// Null for an integer that is known not to fit its type.
  mlir::Attribute asAttribute() const;
};

/// The element that `index` is in a tensor of this `shape`.
struct Position {
  SymList index, shape;
  /// If so, the tensor that is read has that many elements, but its own shape.
  bool isReshaped = false;

  /// The only element of a tensor of rank 1.
  static Position only() { return {{0}, {1}}; }
  /// Where an operand of this `shape` is read, whose last axes broadcast to
  /// the extents of the `whole`.
  static Position broadcast(llvm::ArrayRef<SymInt> index,
                            llvm::ArrayRef<SymInt> whole,
                            llvm::ArrayRef<SymInt> shape);

  Position reshaped() const { return {index, shape, /*isReshaped=*/true}; }
  /// The number of the element, in row-major order.
  SymInt offset() const;
  /// Whether the two are one element of the tensor that both read.
  SymInt isAt(const Position &other) const;
  /// As an index into a tensor of these `extents`, which is the one that is
  /// read.
  SymList indexIn(llvm::ArrayRef<SymInt> extents, Path &path) const;
};

struct SymbolicArray {
  mlir::Type element;
  SymList shape;
  std::function<SymInt(const Position &)> at;
  /// The constant, if it holds just that one's elements.
  Node *source = nullptr;
  /// Most natives read the contents of a constant as a list, or else as an
  /// array, by their type and their size. The prover does not follow those.
  bool isContents = false;
  /// Whether it is made of lists and scalars. A proof reads any other array at
  /// one position only.
  bool isListed = false;

  /// All its elements, if it is a short listed array of integers.
  std::optional<SymList> entries() const;
};

using Nodes = llvm::SmallVector<Node *>;

struct Symbol;
/// A dictionary that has an array among its fields.
using Record = std::shared_ptr<const std::map<std::string, Symbol>>;

/// A node stands for an op and for its result alike.
struct Symbol : std::variant<Unknown, mlir::Attribute, mlir::Type,
                             SymbolicArray, Record, Node *, Nodes> {
  using variant::variant;

  template <typename T> const T *as() const { return std::get_if<T>(this); }
  /// Each is null, or nothing, for a symbol of another kind.
  mlir::Attribute attribute() const {
    return as<mlir::Attribute>() ? *as<mlir::Attribute>() : nullptr;
  }
  mlir::Type type() const {
    return as<mlir::Type>() ? *as<mlir::Type>() : nullptr;
  }
  Node *node() const;
  std::optional<Nodes> nodes() const;
  std::optional<Scalar> scalar(Path &path) const;
  /// Also takes a scalar, a list, and contents that are one of those.
  std::optional<SymbolicArray> array(Path &path) const;
};

} // namespace tosa_rewrite::proof

#endif
