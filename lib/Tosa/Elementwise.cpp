// The definitions of the operators that compute each element alone.

#include "Tosa/Definitions.h"

#include "mlir/Dialect/Tosa/IR/TosaOps.h"

#include <cfloat>
#include <cmath>

using namespace mlir;

namespace tosa_rewrite::spec {

using Numbers = ArrayRef<double>;
using Wide = SymInt::Number;

static bool fitsWord(double value) {
  return value >= INT32_MIN && value <= INT32_MAX;
}

static void requireWithin(Inspection &op, size_t operand, int64_t low,
                          int64_t high, StringRef what) {
  const Constant *values = op.constant(operand);
  op.require(!values || values->isWithin(static_cast<double>(low),
                                         static_cast<double>(high)),
             "has a " + what + " outside " + Twine(low) + " to " + Twine(high));
}

static void requireNoOverflow(Inspection &op, size_t count,
                              function_ref<double(Numbers)> compute) {
  op.require(op.element(0) != I32 ||
                 !op.failsOnConstants(
                     count, [&](Numbers x) { return fitsWord(compute(x)); }),
             "overflows on its constants");
}

void checkZeroPoint(Inspection &op, size_t operand) {
  if (op.element(operand) != I8)
    op.errorIf(!op.holds(operand, 0).value_or(true),
               "has a zero point other than 0 for " +
                   nameOf(op.element(operand)));
}

void elementwise(Inspection &op) {
  if (!op.isStatic)
    return;
  SymList whole(op.shape(0));
  for (size_t operand : llvm::seq<size_t>(1, op.op->getNumOperands())) {
    if (op.kind.operand(operand).isConstant)
      continue;
    if (op.errorIf(op.shape(operand).size() != whole.size(),
                   "has operands of different ranks"))
      return;
    for (auto [extent, own] : llvm::zip(whole, op.shape(operand))) {
      if (op.errorIf((extent != own) & (extent != 1) & (own != 1),
                     "has operands that do not broadcast"))
        return;
      extent = greaterOf(extent, own);
    }
  }
  op.gives(whole);
}

void absolute(Inspection &op) {
  elementwise(op);
  requireNoOverflow(op, 1, [](Numbers x) { return std::abs(x[0]); });
}

void negate(Inspection &op) {
  elementwise(op);
  checkZeroPoint(op, 1);
  checkZeroPoint(op, 2);
  requireNoOverflow(op, 1, [](Numbers x) { return -x[0]; });
}

void clamp(Inspection &op) {
  elementwise(op);
  op.errorIf(!op.isAtMost("min_val", "max_val"),
             "has bounds that are NaN or out of order");
}

void table(Inspection &op) {
  elementwise(op);
  int64_t length = op.element(0) == I8 ? 256 : 513;
  if (op.isStatic)
    op.require(op.shape(1)[0] == length,
               "needs a table of " + Twine(length) + " entries");
}

static void checkRescaleSide(Inspection &op, size_t zeroPoint,
                             bool isUnsigned) {
  if (op.element(zeroPoint) != I16 || !isUnsigned)
    return checkZeroPoint(op, zeroPoint);
  op.errorIf(!(op.holds(zeroPoint, 0).value_or(true) |
               op.holds(zeroPoint, INT16_MIN).value_or(true)),
             "has a zero point other than 0 or 32768 for unsigned i16");
}

/// Whether a constant input is too large for its scale.
static bool overflowsScale(Inspection &op) {
  if (!op.isStatic || op.isFaulty() || !op.constant(0) || !op.constant(1) ||
      !op.constant(2) || !op.constant(3))
    return false;
  const Constant &input = *op.constant(0), &multipliers = *op.constant(1),
                 &shifts = *op.constant(2);
  bool isUnsigned = op.flag("input_unsigned"), isScale32 = op.flag("scale32");
  auto read = [&](double stored) {
    return isUnsigned && stored < 0
               ? stored +
                     std::ldexp(1, static_cast<int>(widthOf(op.element(0))))
               : stored;
  };
  size_t channels = std::max(multipliers.numbers.size(), shifts.numbers.size());
  for (size_t index : llvm::seq(std::max(input.numbers.size(), channels))) {
    auto value =
        static_cast<Wide>(read(input[index]) - read((*op.constant(3))[0]));
    Wide half = Wide{1} << static_cast<int>(shifts[index % channels] - 1);
    Wide scaled =
        (value * static_cast<Wide>(multipliers[index % channels]) + half) >>
        static_cast<int>(shifts[index % channels]);
    if (isScale32 ? value < -half || value >= half
                  : !fitsWord(static_cast<double>(scaled)))
      return true;
  }
  return false;
}

void rescale(Inspection &op) {
  elementwise(op);
  bool fromUnsigned = op.flag("input_unsigned"),
       toUnsigned = op.flag("output_unsigned"), isScale32 = op.flag("scale32");
  checkRescaleSide(op, 3, fromUnsigned);
  checkRescaleSide(op, 4, toUnsigned);
  op.errorIf(fromUnsigned && toUnsigned, "is unsigned on both sides");
  op.errorIf((fromUnsigned || toUnsigned) &&
                 std::max(op.element(0), op.resultElement()) > I16,
             "is unsigned, with a side of more than 16 bits");
  op.errorIf(op.element(1) != (isScale32 ? I32 : I16),
             "has a multiplier of another width than scale32 says");
  op.errorIf(isScale32 && op.element(0) == I48, "has scale32 with i48");
  tosa::RoundingMode mode =
      cast<tosa::RoundingModeAttr>(op.attribute("rounding_mode")).getValue();
  if (mode == tosa::RoundingMode::DOUBLE_ROUND) {
    op.errorIf(!isScale32, "has DOUBLE_ROUND without scale32");
    op.needs(ExtDoubleRound, " for DOUBLE_ROUND");
  } else if (mode == tosa::RoundingMode::INEXACT_ROUND) {
    op.needs(ExtInexactRound, " for INEXACT_ROUND");
  }
  requireWithin(op, 1, 0, INT32_MAX, "multiplier");
  requireWithin(op, 2, 2, 62, "shift");
  bool isPerChannel = op.flag("per_channel");
  if (!op.isStatic || op.errorIf(isPerChannel && op.shape(0).empty(),
                                 "is per_channel at rank 0"))
    return;
  SymInt channels = isPerChannel ? op.shape(0).back() : 1;
  op.errorIf(op.shape(1)[0] != channels,
             "has " + Twine(op.shape(1)[0].clamped()) + " scales, and needs " +
                 Twine(channels.clamped()));
  op.require(!overflowsScale(op), "overflows on its constants");
}

void sum(Inspection &op) {
  elementwise(op);
  requireNoOverflow(op, 2, [](Numbers x) { return x[0] + x[1]; });
}

void difference(Inspection &op) {
  elementwise(op);
  requireNoOverflow(op, 2, [](Numbers x) { return x[0] - x[1]; });
}

void product(Inspection &op) {
  elementwise(op);
  requireWithin(op, 2, 0, op.element(0) == I32 ? 63 : 0, "shift");
  const Constant *bits = op.constant(2);
  // With no shift, the product wraps.
  if (bits && bits->isWithin(1, 63))
    requireNoOverflow(
        op, 2, [amount = static_cast<int>((*bits)[0])](Numbers x) {
          Wide whole = static_cast<Wide>(x[0]) * static_cast<Wide>(x[1]);
          return static_cast<double>((whole + (Wide{1} << (amount - 1))) >>
                                     amount);
        });
}

void quotient(Inspection &op) {
  elementwise(op);
  const Constant *divisors = op.constant(1);
  bool hasZero = divisors && divisors->least <= 0 && divisors->greatest >= 0 &&
                 llvm::is_contained(divisors->numbers, 0);
  op.require(!hasZero, "divides by zero");
  if (!hasZero)
    requireNoOverflow(op, 2, [](Numbers x) { return x[0] / x[1]; });
}

void power(Inspection &op) {
  elementwise(op);
  const Constant *bases = op.constant(0), *exponents = op.constant(1);
  op.require(!bases || bases->isWithin(0, DBL_MAX),
             "has a base that is negative or not finite");
  op.require(!exponents || exponents->isWithin(-DBL_MAX, DBL_MAX),
             "has an exponent that is not finite");
  op.require(
      !op.failsOnConstants(2, [](Numbers x) { return x[0] != 0 || x[1] > 0; }),
      "raises zero to a power that is not positive");
}

void shift(Inspection &op) {
  elementwise(op);
  requireWithin(op, 1, 0, widthOf(op.element(0)) - 1, "shift");
}

} // namespace tosa_rewrite::spec
