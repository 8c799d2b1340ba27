// What a rule's variables hold while the graph is unknown.

#ifndef TOSA_REWRITE_VERIFY_PROVE_SYMBOL_H
#define TOSA_REWRITE_VERIFY_PROVE_SYMBOL_H

#include "Verify/Prove/Path.h"

#include <variant>

namespace tosa_rewrite::proof {

struct Node;
struct Symbol;

/// The prover cannot follow what made it. A guard on it is taken to pass, which
/// can only leave more to prove.
struct Unknown {
  std::string cause;
};

struct Scalar {
  mlir::Type type;
  Expr value;
};

/// A list as an op holds it: an `array<...>`, or else dense contents.
struct Spelled {
  List entries;
  mlir::Type element;
  bool isArray;
};

/// The element that `index` is in a tensor of this `shape`.
struct Position {
  List index, shape;
  /// If so, the tensor that is read has that many elements, but its own shape.
  bool isReshaped = false;
};

struct SymbolicArray {
  mlir::Type element;
  List shape;
  std::function<Expr(const Position &)> at;
  /// The constant, if it holds just that one's elements.
  Node *source = nullptr;
  /// Most natives read the contents of a constant as a list, or else as an
  /// array.
  bool isContents = false;
};

struct TypeSymbol {
  mlir::Type element;
  /// Of a tensor: its extents, with -1 for a dynamic one.
  std::optional<List> declared = {};
  /// Of a `!tosa.shape`.
  std::optional<size_t> length = {};
};

using Nodes = llvm::SmallVector<Node *>;
using Tuple = std::vector<Symbol>;

/// A node stands for an op and for its result alike.
struct Symbol : std::variant<Unknown, mlir::Attribute, Scalar, List, Spelled,
                             SymbolicArray, Tuple, TypeSymbol, Node *, Nodes> {
  using variant::variant;

  template <typename T> const T *as() const { return std::get_if<T>(this); }
  /// Each is null, or nothing, for a symbol of another kind.
  mlir::Attribute attribute() const;
  Node *node() const;
  std::optional<Nodes> nodes() const;
  std::optional<Scalar> scalar(Path &path) const;
  std::optional<List> list(Path &path) const;
  /// Only if it is spelled so.
  std::optional<List> listAs(mlir::Type element, bool isArray,
                             Path &path) const;
  /// Also takes one integer.
  std::optional<List> entries(Path &path) const;
  /// Also takes a scalar or a list.
  std::optional<SymbolicArray> array(Path &path) const;
};

Symbol symbolOf(mlir::Type type, Path &path);

/// The number of the element, in row-major order.
Expr offsetOf(const Position &position, Path &path);
/// `position` as an index into `shape`. A reshape on the way must keep that.
List indexIn(const Position &position, llvm::ArrayRef<Expr> shape, Path &path);
/// Where an operand of this shape is read, whose last axes broadcast.
Position broadcastTo(llvm::ArrayRef<Expr> index, llvm::ArrayRef<Expr> shape);

} // namespace tosa_rewrite::proof

#endif
