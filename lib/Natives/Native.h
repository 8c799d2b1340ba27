// The C++ functions that a rule can call, with their PDLL signatures.

#ifndef TOSA_REWRITE_NATIVES_NATIVE_H
#define TOSA_REWRITE_NATIVES_NATIVE_H

#include "mlir/IR/PatternMatch.h"

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <utility>

namespace tosa_rewrite {

using NativeKind = mlir::PDLValue::Kind;

using ValueList = llvm::SmallVector<mlir::Value>;
/// How a native returns a `ValueRange`.
using MaybeValues = std::optional<ValueList>;

/// What a PDLL declaration says of a native.
struct Signature {
  /// A `Rewrite` runs after the match; a `Constraint` is part of it.
  bool isRewrite = false;
  llvm::SmallVector<NativeKind> parameters;
  llvm::SmallVector<NativeKind, 1> results;

  /// In PDLL's words: `Constraint DimOf(Value, Attr) -> Attr`.
  std::string spell(llvm::StringRef name) const;
};

struct Native {
  Signature signature;
  mlir::PDLConstraintFunction call;
  /// For `--why-not`. A native with a result gives the noun for it ("extent").
  /// A predicate says how it failed, with `{0}` and `{1}` for its first and
  /// last arguments, and `{2}` for the noun of the first.
  std::string wording;
};

/// Follows the name of a shipped declaration that a rule file has taken for
/// one of its own.
constexpr llvm::StringLiteral shadowedSuffix = "__shipped";

/// Natives by name. Each is a plain function of `Attribute`, `Type`, `Value`,
/// `Operation *`, `TypeRange` and `ValueRange`. It returns one of the first
/// four, `MaybeValues` or `bool`, and declines with null, nothing or false.
/// Threads may share it.
class NativeTable {
public:
  /// The natives that `tosa-rewrite.pdll` declares.
  static NativeTable standard();

  template <typename Result, typename... Args>
  void addConstraint(llvm::StringRef name, Result (*function)(Args...),
                     llvm::StringRef wording = "") {
    add<Result, Args...>(name, /*isRewrite=*/false, wording,
                         [function](mlir::PatternRewriter &, Args... args) {
                           return function(args...);
                         });
  }

  /// A rewrite that declines is reported as a mistake in the calling rule.
  template <typename Result, typename... Args>
  void addRewrite(llvm::StringRef name,
                  Result (*function)(mlir::PatternRewriter &, Args...)) {
    add<Result, Args...>(name, /*isRewrite=*/true, "", function);
  }

  /// Declares a word that the loader reads, and that is never called.
  void addMarker(llvm::StringRef name, Signature signature) {
    natives[name.str()].signature = std::move(signature);
  }

  const Native *lookup(llvm::StringRef name) const;
  auto begin() const { return natives.begin(); }
  auto end() const { return natives.end(); }

private:
  template <typename T> static constexpr NativeKind kindOf() {
    if constexpr (std::is_same_v<T, mlir::Attribute>)
      return NativeKind::Attribute;
    else if constexpr (std::is_same_v<T, mlir::Type>)
      return NativeKind::Type;
    else if constexpr (std::is_same_v<T, mlir::Value>)
      return NativeKind::Value;
    else if constexpr (std::is_same_v<T, mlir::Operation *>)
      return NativeKind::Operation;
    else if constexpr (std::is_same_v<T, mlir::TypeRange>)
      return NativeKind::TypeRange;
    else {
      static_assert(std::is_same_v<T, mlir::ValueRange> ||
                        std::is_same_v<T, MaybeValues>,
                    "not a PDL kind");
      return NativeKind::ValueRange;
    }
  }

  template <typename... Args, typename Function, size_t... Indices>
  static auto unpack(const Function &function, mlir::PatternRewriter &rewriter,
                     llvm::ArrayRef<mlir::PDLValue> values,
                     std::index_sequence<Indices...>) {
    return function(rewriter, values[Indices].template cast<Args>()...);
  }

  template <typename Result, typename... Args, typename Function>
  void add(llvm::StringRef name, bool isRewrite, llvm::StringRef wording,
           Function function) {
    constexpr bool hasResult = !std::is_same_v<Result, bool>;
    Native &native = natives[name.str()];
    native.signature = {isRewrite, {kindOf<Args>()...}, {}};
    if constexpr (hasResult)
      native.signature.results.push_back(kindOf<Result>());
    native.wording = wording.str();
    native.call = [function](mlir::PatternRewriter &rewriter,
                             mlir::PDLResultList &results,
                             llvm::ArrayRef<mlir::PDLValue> values) {
      for (const mlir::PDLValue &value : values)
        if (!value)
          return mlir::failure();
      Result result = unpack<Args...>(function, rewriter, values,
                                      std::index_sequence_for<Args...>());
      if (!result)
        return mlir::failure();
      if constexpr (std::is_same_v<Result, MaybeValues>)
        results.push_back(mlir::ValueRange(*result));
      else if constexpr (hasResult)
        results.push_back(result);
      return mlir::success();
    };
  }

  std::map<std::string, Native, std::less<>> natives;
};

} // namespace tosa_rewrite

#endif
