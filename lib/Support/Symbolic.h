// Attributes and types that hold the prover's terms. With them a proof can hand
// a native an unknown list, or a tensor of unknown extents, as an ordinary
// argument.
//
// Code that is to run in proofs reads a tensor's shape with `extentsOf`, and
// makes a tensor with `makeTensorType`. It asks what kind of attribute it has
// of `formOf(attr)`. Outside a proof, these are just the usual accessors.

#ifndef TOSA_REWRITE_SUPPORT_SYMBOLIC_H
#define TOSA_REWRITE_SUPPORT_SYMBOLIC_H

#include "Support/SymInt.h"
#include "mlir/IR/BuiltinTypes.h"

namespace tosa_rewrite {

/// `attr` itself, unless it is a scalar or a list with terms in it. Then it is
/// an attribute of the same kind and type, with zeros in their place.
mlir::Attribute formOf(mlir::Attribute attr);

/// The reverse: `form` with those `entries` that are terms. Null for null.
mlir::Attribute withTerms(mlir::Attribute form, llvm::ArrayRef<SymInt> entries);

/// Puts the terms of `attr` into `entries`, which were read from its form.
void fillInTerms(mlir::Attribute attr, llvm::MutableArrayRef<SymInt> entries);

/// For code that has no answer for terms. If `attr` is a scalar or a list with
/// some, the proof learns that the answer says nothing.
bool refuseTerms(mlir::Attribute attr);

/// Whether it has a term anywhere within it.
bool hasTerms(mlir::Attribute attr);
bool hasTerms(mlir::Type type);

/// Of a ranked tensor, with -1 for a dynamic extent.
std::optional<SymList> extentsOf(mlir::Type type);
mlir::RankedTensorType makeTensorType(llvm::ArrayRef<SymInt> extents,
                                      mlir::Type element);
/// The terms of a tensor are kept as its encoding. This gives any other.
mlir::Attribute encodingOf(mlir::RankedTensorType type);
SymInt areSame(mlir::Type a, mlir::Type b);

} // namespace tosa_rewrite

#endif
