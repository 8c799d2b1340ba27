// The C++ functions that a rule can call. A `Native` holds all that is known of
// one: its PDLL signature, its body, the roles of its arguments and its traits.
// A program adds its own to `RuleOptions::natives`:
//
//     options.natives.addConstraint("FitsInRegister", fitsInRegister);

#ifndef TOSA_REWRITE_NATIVES_NATIVE_H
#define TOSA_REWRITE_NATIVES_NATIVE_H

#include "Support/SymInt.h"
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

/// What an argument or a result of a native stands for. The loader checks the
/// literals that a rule puts there.
enum class Role {
  Any,
  // Names, alone or in an array.
  Word,
  OpName,
  /// Of the first argument, as is the next.
  AttributeName,
  OperandName,
  ElementKind,
  Function,
  Reduction,
  Relation,
  Change,
  /// A dictionary of `atol` and `rtol`.
  ErrorBound,
  // Texts of named axes.
  AxesToRead,
  AxesToMake,
  Arrangement,
  // Texts of arithmetic, and the dictionary of the names in them.
  Formula,
  Condition,
  Comprehension,
  Sizes,
  // Each of these is read together with the argument before it.
  /// It is compared with that.
  Peer,
  /// An array of such.
  Choices,
  /// It is looked up in that.
  Key,
  /// A case of that enum.
  Case,
  /// The type, or the default, of the parameter that is named there.
  ParameterType,
  ParameterDefault,
  /// A new value whose type may be open yet.
  Draft,
  // Only results.
  /// The op of the first argument, or a copy of it.
  Subject,
  /// The array of the two arguments, or of all their entries.
  Pair,
  Union,
  /// One of the arguments after the first.
  Choice,
};

/// What the loader, the explorer and the prover know of a native beyond its
/// signature. They ask for a trait, and never for a native by its name.
enum class Trait {
  // The words of the rule language. The loader reads them, and none is called.
  /// It only says something about its rule, and is no step of the match.
  IsNote,
  /// The first two operands of its op match in either order.
  Commutes,
  /// It stands for some value of a list, or for each value in turn.
  TakesSome,
  TakesEach,
  /// It keeps, or it drops, the values of a list that match a pattern.
  KeepsMatches,
  DropsMatches,
  /// It matches a value, or an attribute, with a pattern.
  BindsValue,
  BindsAttribute,
  /// It collects one value for each of those that a `TakesEach` stands for.
  Collects,
  /// Its second argument is lines of text, each of which becomes a call.
  HasLines,
  /// Its first argument may be missing from an alternative of the pattern.
  FallsBack,
  /// `--trace` and `--why-not` print its argument.
  Shows,
  // A rule that calls one of these has the field of `Rule` with that name.
  MayHelp,
  MayHurt,
  KeepsApart,
  Infers,
  MakesFunctions,

  // What it gives of its first argument.
  GivesType,
  GivesExtents,
  /// All the operands of its op, or those that the second argument names.
  GivesOperands,
  /// The one operand that the second argument names.
  GivesOperand,
  GivesSublist,
  /// The value of a list at the position that the second argument gives.
  GivesEntry,
  /// How many values it has.
  GivesCount,
  /// The values that feed it through the ops that the second argument names.
  GivesValuesAbove,
  /// The first operand of its op if the second argument names that, and else
  /// itself.
  LooksPast,

  // What holds of its first argument, unless it declines.
  /// It is a constant, or even a splat.
  NeedsConstant,
  NeedsSplat,
  /// Its op is among those that the second argument names.
  NeedsOpName,
  /// Some or all of its users are.
  NeedsUserName,
  /// It equals the second argument.
  NeedsEqual,
  /// It is the third argument, arranged as the fourth says.
  NeedsArrangement,

  /// It gives the dictionary among its arguments with one more field, which the
  /// second argument names.
  AddsField,

  /// It gives its first argument, which is a new op, one more region.
  AddsRegion,

  // How the prover may call it.
  /// Its body computes with `SymInt`s, so the integers in its arguments and
  /// their types may be unknown. Of a value or an op, it reads only the type.
  TakesUnknowns,
  /// With that, it also reads the name and the operands of the op behind its
  /// first argument.
  ReadsOp,
  /// It is a rewrite that declines only to say that the rule does not fire.
  MayDecline,
  /// Its result depends on the run, and not only on its arguments.
  ReadsParameters,
};

struct Native {
  Signature signature;
  mlir::PDLConstraintFunction call;
  /// For `--why-not`. A native with a result gives the noun for it ("extent").
  /// A predicate says how it failed, with `{0}` and `{1}` for its first and
  /// last arguments, and `{2}` for the noun of the first.
  std::string wording;
  /// Of the first arguments, and of the result.
  llvm::SmallVector<Role, 2> roles = {};
  Role resultRole = Role::Any;
  llvm::SmallVector<Trait, 4> traits = {};

  Native &takes(std::initializer_list<Role> arguments) {
    roles = arguments;
    return *this;
  }
  Native &gives(Role result) {
    resultRole = result;
    return *this;
  }
  Native &with(std::initializer_list<Trait> more) {
    traits.append(more);
    return *this;
  }
  bool has(Trait trait) const { return llvm::is_contained(traits, trait); }
  Role roleOf(size_t argument) const {
    return argument < roles.size() ? roles[argument] : Role::Any;
  }
};

/// Takes the result of `Native::call`, outside the bytecode.
struct NativeResults : mlir::PDLResultList {
  NativeResults() : PDLResultList(1) {}
  /// Null for a predicate.
  mlir::PDLValue first() const {
    return results.empty() ? nullptr : results[0];
  }
};

/// Follows the name of a shipped declaration that a rule file has taken for
/// one of its own.
constexpr llvm::StringLiteral shadowedSuffix = "__shipped";

/// Natives by name. Each is a plain function of `Attribute`, `Type`, `Value`,
/// `Operation *`, `TypeRange` and `ValueRange`. It returns one of the first
/// four, `MaybeValues` or `bool`, and declines with null, nothing or false. A
/// predicate that takes unknowns returns its condition as a `SymInt`. Threads
/// may share it.
class NativeTable {
public:
  /// The natives that `tosa-rewrite.pdll` declares.
  static NativeTable standard();

  template <typename Result, typename... Args>
  Native &addConstraint(llvm::StringRef name, Result (*function)(Args...),
                        llvm::StringRef wording = "") {
    return add<Result, Args...>(
        name, /*isRewrite=*/false, wording,
        [function](mlir::PatternRewriter &, Args... args) {
          return function(args...);
        });
  }

  /// A rewrite that declines is reported as a mistake in the calling rule.
  template <typename Result, typename... Args>
  Native &addRewrite(llvm::StringRef name,
                     Result (*function)(mlir::PatternRewriter &, Args...)) {
    return add<Result, Args...>(name, /*isRewrite=*/true, "", function);
  }

  /// Declares a word that the loader reads, and that is never called.
  Native &addMarker(llvm::StringRef name, Signature signature) {
    return natives[name.str()] = {std::move(signature), nullptr, ""};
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
  Native &add(llvm::StringRef name, bool isRewrite, llvm::StringRef wording,
              Function function) {
    constexpr bool hasResult = !llvm::is_one_of<Result, bool, SymInt>::value;
    Native &native = natives[name.str()] = {};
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
      if constexpr (std::is_same_v<Result, SymInt>)
        return mlir::success(require(result));
      else if (!result)
        return mlir::failure();
      if constexpr (std::is_same_v<Result, MaybeValues>)
        results.push_back(mlir::ValueRange(*result));
      else if constexpr (hasResult)
        results.push_back(result);
      return mlir::success();
    };
    return native;
  }

  std::map<std::string, Native, std::less<>> natives;
};

/// The standard native of this name, shadowed or not. Null for any other name.
const Native *findStandardNative(llvm::StringRef name);

} // namespace tosa_rewrite

#endif
