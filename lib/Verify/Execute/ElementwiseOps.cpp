// The TOSA ops that compute each element alone.

#include "Verify/Execute/Executor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"

#include <cmath>

using namespace mlir;

namespace tosa_rewrite::check {

using P = Primitive;
using Call = const Invocation &;

static Tensor subtract(Call op) {
  if (formatOf(op.element()))
    return op.on.apply(P::RealSub, op.element(), op.operands);
  return op.on.narrowTo(op.element(), op.on.apply(P::Sub, op.operands));
}

static Tensor multiply(Call op) {
  Executor &on = op.on;
  Tensor shift = on.reshape(op[2], {});
  on.requireWithin(shift, 0, op[0].element.isInteger(32) ? 63 : 0);
  if (!op[0].element.isInteger(32) ||
      (!shift.isSymbolic && llvm::is_contained(shift.scalars(), 0)))
    return on.multiply(op.element(), op[0], op[1]);
  Tensor scaled = on.apply(P::Scale, {op[0], op[1], shift});
  Tensor wrapped = on.wrapTo(op.element(), scaled);
  on.require(on.apply(
      P::Or, {on.isEqual(shift, on.integer(0)), on.isEqual(scaled, wrapped)}));
  return wrapped;
}

static Tensor absolute(Call op) {
  if (formatOf(op.element()))
    return op.on.apply(P::RealAbs, op.element(), op[0]);
  Tensor negated = op.on.apply(P::Sub, {op.on.integer(0), op[0]});
  return op.on.narrowTo(op.element(), op.on.apply(P::Max, {op[0], negated}));
}

static Tensor negate(Call op) {
  Executor &on = op.on;
  if (formatOf(op.element()))
    return on.apply(P::RealNegate, op.element(), op[0]);
  Tensor value =
      on.apply(P::Sub, {on.reshape(on.wrapTo(op.element(), op[2]), {}),
                        on.center(op[0], op[1])});
  return widthOf(op.element()) < 32 ? on.saturateTo(op.element(), value)
                                    : on.narrowTo(op.element(), value);
}

static Tensor powerAsInC(Call op) {
  Executor &on = op.on;
  auto real = [&](P primitive, ArrayRef<Tensor> operands) {
    return on.apply(primitive, op.element(), operands);
  };
  auto isWhole = [&](const Tensor &number) {
    return on.isEqual(number, real(P::Floor, number));
  };
  Tensor magnitude = real(P::Pow, op.operands),
         half = real(P::RealMul, {op[1], on.number(op.element(), 0.5)}),
         ofNegative = on.select(isWhole(op[1]),
                                on.select(isWhole(half), magnitude,
                                          real(P::RealNegate, magnitude)),
                                on.number(op.element(), NAN));
  return on.select(on.isLess(op[0], on.number(op.element(), 0)), ofNegative,
                   magnitude);
}

static Tensor power(Call op) {
  Executor &on = op.on;
  Tensor zero = on.number(op.element(), 0),
         infinity = on.number(op.element(), HUGE_VAL);
  if (!on.expect(formatOf(op.element()), "needs floats"))
    return zero;
  if (on.powersAsInC)
    return powerAsInC(op);
  on.require(on.isAtMost(zero, op[0]));
  on.require(on.apply(P::Or, {on.isLess(zero, op[0]), on.isLess(zero, op[1])}));
  for (const Tensor &operand : op.operands)
    on.require(
        on.isLess(on.apply(P::RealAbs, op.element(), operand), infinity));
  return on.apply(P::Pow, op.element(), op.operands);
}

static Tensor shift(Call op, P direction, bool asUnsigned) {
  Executor &on = op.on;
  on.requireWithin(op[1], 0, widthOf(op.element()) - 1);
  Tensor value = on.extend(op[0], asUnsigned);
  // A multiplier of one leaves the rounding.
  return on.wrapTo(op.element(),
                   op.integer("round")
                       ? on.apply(P::Scale, {value, on.integer(1), op[1]})
                       : on.apply(direction, {value, op[1]}));
}

static Tensor clamp(Call op) {
  Executor &on = op.on;
  auto bound = [&](StringRef name) {
    return on.convert(op.element(), on.constant(op.op->getAttr(name)));
  };
  Tensor low = bound("min_val"), high = bound("max_val");
  on.expect(on.isTrue(on.isAtMost(low, high)), "has bounds out of order");
  return on.clamp(op[0], low, high, op.ignoresNaN());
}

static Tensor table(Call op) {
  Executor &on = op.on;
  bool isNarrow = widthOf(op[0].element) == 8;
  on.expect(op[1].size() == (isNarrow ? 256 : 513),
            "has a table of the wrong length");
  Tensor value = on.extend(op[0], false);
  auto entry = [&](const Tensor &index, Scalar offset) {
    Tensor indices = on.apply(P::Add, {index, on.integer(offset)});
    return on.reshape(on.lookup(on.reshape(op[1], {1, op[1].size()}),
                                on.reshape(indices, {1, indices.size()})),
                      op[0].shape);
  };
  if (isNarrow)
    return on.wrapTo(op.element(), entry(value, 128));
  Tensor index = on.apply(P::ShiftRight, {value, on.integer(7)});
  Tensor base = entry(index, 256),
         slope = on.apply(P::Sub, {entry(index, 257), base});
  on.require(on.apply(P::Fits, {slope, on.integer(16)}));
  Tensor fraction = on.apply(P::And, {value, on.integer(127)});
  return on.add(op.element(), on.apply(P::Mul, {base, on.integer(128)}),
                on.apply(P::Mul, {slope, fraction}));
}

static Tensor rescale(Call op) {
  Executor &on = op.on;
  auto real = cast<tosa::RescaleOp>(op.op);
  bool fromUnsigned = real.getInputUnsigned(),
       toUnsigned = real.getOutputUnsigned();
  if (real.getRoundingMode() == tosa::RoundingMode::INEXACT_ROUND)
    on.halt(Stop::Unsupported, "rounds as its implementation likes");
  on.expect(
      !(fromUnsigned && (toUnsigned || widthOf(op.element()) > 16)) &&
          !((fromUnsigned || toUnsigned) && widthOf(op[0].element) > 16) &&
          !(toUnsigned && widthOf(op.element()) > 16),
      "cannot be unsigned at these types");
  auto perChannel = [&](const Tensor &factors) {
    return real.getPerChannel() ? factors : on.reshape(factors, {});
  };
  Tensor multiplier = perChannel(op[1]), shift = perChannel(op[2]);
  Tensor value =
      on.apply(P::Sub, {on.extend(op[0], fromUnsigned),
                        on.reshape(on.extend(op[3], fromUnsigned), {})});
  Type i32 = IntegerType::get(op.op->getContext(), 32);
  if (real.getScale32()) {
    value =
        on.scale32(value, multiplier, shift,
                   real.getRoundingMode() == tosa::RoundingMode::DOUBLE_ROUND);
  } else {
    on.requireWithin(multiplier, 0, INT16_MAX);
    on.requireWithin(shift, 2, 62);
    value = on.narrowTo(i32, on.apply(P::Scale, {value, multiplier, shift}));
  }
  value = on.add(i32, value, on.reshape(on.extend(op[4], toUnsigned), {}));
  Type range = IntegerType::get(op.op->getContext(), widthOf(op.element()),
                                toUnsigned ? IntegerType::Unsigned
                                           : IntegerType::Signless);
  return on.extend(on.saturateTo(range, value), isUnsigned(op.element()));
}

static void addPrimitives(Meanings &meanings, bool forReals,
                          ArrayRef<std::pair<StringRef, P>> primitives) {
  for (auto [name, primitive] : primitives)
    meanings.add(("tosa." + name).str(), [forReals,
                                          primitive = primitive](Call op) {
      op.on.expect(forReals ==
                       (formatOf(op.element()) && formatOf(op[0].element)),
                   "is not defined for these types");
      op.on.expect(primitive != P::LeadingZeros || op.element().isInteger(32),
                   "is defined only for i32");
      return op.on.apply(primitive, op.element(), op.operands);
    });
}

void addElementwiseOps(Meanings &meanings) {
  addPrimitives(meanings, true,
                {{"ceil", P::Ceil},
                 {"floor", P::Floor},
                 {"exp", P::Exp},
                 {"log", P::Log},
                 {"tanh", P::Tanh},
                 {"sigmoid", P::Sigmoid},
                 {"erf", P::Erf},
                 {"sin", P::Sin},
                 {"cos", P::Cos},
                 {"rsqrt", P::Rsqrt}});
  addPrimitives(meanings, false,
                {{"bitwise_and", P::And},
                 {"bitwise_or", P::Or},
                 {"bitwise_xor", P::Xor},
                 {"logical_and", P::And},
                 {"logical_or", P::Or},
                 {"logical_xor", P::Xor},
                 {"clz", P::LeadingZeros}});
  meanings.add("tosa.sub", subtract);
  meanings.add("tosa.mul", multiply);
  meanings.add("tosa.abs", absolute);
  meanings.add("tosa.negate", negate);
  meanings.add("tosa.pow", power);
  meanings.add("tosa.clamp", clamp);
  meanings.add("tosa.table", table);
  meanings.add("tosa.rescale", rescale);
  meanings.add("tosa.add",
               [](Call op) { return op.on.add(op.element(), op[0], op[1]); });
  meanings.add("tosa.intdiv",
               [](Call op) { return op.on.divide(op[0], op[1]); });
  meanings.add("tosa.reciprocal", [](Call op) {
    return op.on.divide(op.on.number(op.element(), 1), op[0]);
  });
  meanings.add("tosa.maximum", [](Call op) {
    return op.on.extreme(true, op[0], op[1], op.ignoresNaN());
  });
  meanings.add("tosa.minimum", [](Call op) {
    return op.on.extreme(false, op[0], op[1], op.ignoresNaN());
  });
  meanings.add("tosa.equal",
               [](Call op) { return op.on.isEqual(op[0], op[1]); });
  meanings.add("tosa.greater",
               [](Call op) { return op.on.isLess(op[1], op[0]); });
  meanings.add("tosa.greater_equal",
               [](Call op) { return op.on.isAtMost(op[1], op[0]); });
  meanings.add("tosa.select",
               [](Call op) { return op.on.select(op[0], op[1], op[2]); });
  meanings.add("tosa.logical_not", [](Call op) { return op.on.invert(op[0]); });
  meanings.add("tosa.bitwise_not", [](Call op) {
    return op.on.wrapTo(op.element(),
                        op.on.apply(P::Xor, {op[0], op.on.integer(-1)}));
  });
  meanings.add("tosa.logical_left_shift",
               [](Call op) { return shift(op, P::ShiftLeft, false); });
  meanings.add("tosa.logical_right_shift",
               [](Call op) { return shift(op, P::ShiftRight, true); });
  meanings.add("tosa.arithmetic_right_shift",
               [](Call op) { return shift(op, P::ShiftRight, false); });
  meanings.add("tosa.cast", [](Call op) {
    // The specification leaves the integer that a NaN becomes unpredictable.
    if (formatOf(op[0].element) && !formatOf(op.element()) &&
        !op.element().isInteger(1))
      op.on.require(op.on.isNumber(op[0]));
    bool widens = op.integer("input_unsigned") && !formatOf(op[0].element);
    return op.on.convert(op.element(),
                         widens ? op.on.extend(op[0], true) : op[0]);
  });
  meanings.add("tosa.apply_scale", [](Call op) {
    auto mode = cast<tosa::ApplyScaleOp>(op.op).getRoundingMode();
    return op.on.narrowTo(
        op.element(), op.on.scale32(op[0], op[1], op[2],
                                    mode == tosa::RoundingMode::DOUBLE_ROUND));
  });
}

} // namespace tosa_rewrite::check
