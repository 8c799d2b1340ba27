// What the natives give for symbols, as their declarations say. A model may
// assume what must hold for its native not to decline. That of a predicate
// gives the condition under which it holds.

#ifndef TOSA_REWRITE_VERIFY_PROVE_MODELS_H
#define TOSA_REWRITE_VERIFY_PROVE_MODELS_H

#include "Verify/Prove/Graph.h"
#include "llvm/ADT/StringMap.h"

namespace tosa_rewrite::proof {

/// No argument is `Unknown`.
struct Call {
  Graph &graph;
  Path &path;
  llvm::StringRef name;
  llvm::ArrayRef<Symbol> arguments;
  bool isNegated;

  const Symbol &operator[](size_t index) const { return arguments[index]; }
  Symbol unknown() const { return Unknown{"`" + name.str() + "`"}; }
  Symbol holds(Expr condition) const {
    return Scalar{mlir::IntegerType::get(&path.context, 1), condition};
  }
  Symbol integer(Expr value) const;
  /// The argument as one integer, if it is known.
  std::optional<size_t> count(size_t index) const;
  /// Null unless the argument is a tensor.
  Node *tensor(size_t index) const;
};

using Model = std::function<Symbol(const Call &)>;
using Models = llvm::StringMap<Model>;

void addGraphModels(Models &models);
void addListModels(Models &models);
void addNumberModels(Models &models);

/// Whether two attributes or two types are one. Nothing if that is not known.
std::optional<Expr> areSame(const Symbol &a, const Symbol &b, Path &path,
                            bool isNegated = false);
/// A new op. `Unknown` if it is none that the prover knows.
Symbol createOp(Graph &graph, llvm::StringRef name, Nodes operands,
                decltype(Node::attributes) attributes, const TypeSymbol &type);

} // namespace tosa_rewrite::proof

#endif
