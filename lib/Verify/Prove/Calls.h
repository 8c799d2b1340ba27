// Calls a native on symbols.
//
// Where it can, the prover runs the native itself: on known arguments, or on
// unknown ones if the native has the trait `TakesUnknowns`. What cannot be
// written over `SymInt`s is restated here: floats, arrays, and the natives that
// grow the graph or add to it. `test/unit/RestatedNativesTest.cpp` holds each
// restatement to its original.

#ifndef TOSA_REWRITE_VERIFY_PROVE_CALLS_H
#define TOSA_REWRITE_VERIFY_PROVE_CALLS_H

#include "Natives/Native.h"
#include "Verify/Prove/Graph.h"
#include "llvm/ADT/StringMap.h"

namespace tosa_rewrite::proof {

struct Call {
  Graph &graph;
  Path &path;
  llvm::StringRef name;
  const Native &native;
  llvm::ArrayRef<Symbol> arguments;
  bool isNegated = false;

  const Symbol &operator[](size_t index) const { return arguments[index]; }
  Symbol unknown() const { return Unknown{"`" + name.str() + "`"}; }
  /// The result, or for a predicate the boolean that says whether it holds. A
  /// path on which the native declines is dropped.
  Symbol run() const;
  /// Runs the native itself. Nothing if it gives an array.
  std::optional<Symbol> runOriginal(llvm::ArrayRef<Symbol> given) const;
};

/// No argument is `Unknown`. It gives nothing where the original is to run.
using Restatement = std::function<std::optional<Symbol>(const Call &)>;
using Restatements = llvm::StringMap<Restatement>;

const Restatements &restatements();
void restateArithmetic(Restatements &table);
void restateArrays(Restatements &table);
void restateAxes(Restatements &table);
void restateLists(Restatements &table);
void restateOps(Restatements &table);

/// The ops of TOSA 1.0 among those that a name, or an array of names, gives.
llvm::SmallVector<const spec::Operator *> kindsNamedIn(mlir::Attribute names);
/// Takes the leaf `result` to be a new leaf, arranged as `text` says. Gives
/// that leaf and the sizes, or null.
std::pair<Node *, mlir::Attribute> assumeArranged(Graph &graph, Node &result,
                                                  llvm::StringRef text);
Symbol reduce(const Call &call);
/// The elements of `array`, for a native that computes them in a guard. Those
/// that decline are then assumed away.
SymbolicArray computedNow(Graph &graph, SymbolicArray array);
/// The elements of a scalar or an array in the type `to`. Unless `isExact`,
/// they round.
Symbol convert(const Call &call, const Symbol &source, mlir::Type to,
               bool isExact);

} // namespace tosa_rewrite::proof

#endif
