// Reads and makes the attributes that rules compute with: scalars, and lists
// of integers.

#ifndef TOSA_REWRITE_NATIVES_NUMBERS_H
#define TOSA_REWRITE_NATIVES_NUMBERS_H

#include "Support/Symbolic.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/BuiltinTypes.h"

#include <optional>

namespace tosa_rewrite {

using IntList = llvm::SmallVector<int64_t, 8>;

/// Lists hold shapes and per-channel parameters; the cap keeps weights out.
constexpr int64_t maxListLength = 1 << 18;

/// Holds every value of a signed or unsigned type of up to 64 bits.
constexpr unsigned wideBits = 128;

/// The value of an integer scalar, `wideBits` wide. Signless types are signed,
/// except `i1`.
std::optional<llvm::APInt> asWideInt(mlir::Attribute attr);
std::optional<int64_t> asInt(mlir::Attribute attr);

/// The text of a string, or nothing. The loader makes strings of `@names`.
llvm::StringRef asName(mlir::Attribute attr);

/// Reads `[1, 2]`, `array<i32: 1, 2>`, and integer contents and arrays alike.
std::optional<IntList> asList(mlir::Attribute attr);

/// Like `asList`, and reads an integer as a list of one.
std::optional<IntList> asListOrInt(mlir::Attribute attr);

/// These three also read terms, where those above read only numbers.
std::optional<SymInt> asSymInt(mlir::Attribute attr);
std::optional<SymList> asSymList(mlir::Attribute attr);
std::optional<SymList> asSymListOrInt(mlir::Attribute attr);
inline bool isInteger(mlir::Attribute attr) {
  return mlir::isa<mlir::IntegerAttr>(formOf(attr));
}

/// Of a list that has no terms.
inline IntList numbersIn(llvm::ArrayRef<SymInt> list) {
  return llvm::map_to_vector<8>(list, std::mem_fn(&SymInt::clamped));
}

/// Whether the two are one attribute.
SymInt areSame(mlir::Attribute a, mlir::Attribute b);

/// The scalar of `type` with this value, or null if it does not fit.
mlir::Attribute fitInt(SymInt value, mlir::Type type);
/// Integers and lists have 64 bits, unless a rule asks for another type.
mlir::Attribute makeInt(mlir::MLIRContext *context, SymInt value);
mlir::Attribute makeCondition(mlir::MLIRContext *context, SymInt holds);
mlir::Attribute makeSymList(mlir::MLIRContext *context,
                            llvm::ArrayRef<SymInt> values);
mlir::Attribute makeList(mlir::MLIRContext *context,
                         llvm::ArrayRef<int64_t> values);

/// The scalar of `type` with exactly the value of `scalar`, or null.
mlir::Attribute convertExactly(mlir::Attribute scalar, mlir::Type type);

/// The type in which the elements of `type` are stored: `i8` for a tensor that
/// is quantized to eight bits.
mlir::Type storageTypeOf(mlir::Type type);

} // namespace tosa_rewrite

#endif
