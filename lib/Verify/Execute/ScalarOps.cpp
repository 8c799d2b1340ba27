// The ops of `arith` and `math` that front ends leave beside TOSA.

#include "Verify/Execute/Executor.h"
#include "mlir/Dialect/Arith/IR/Arith.h"

using namespace mlir;

namespace tosa_rewrite::check {

using P = Primitive;
using Call = const Invocation &;

static Tensor compareIntegers(Call op) {
  Executor &on = op.on;
  StringRef name =
      arith::stringifyCmpIPredicate(cast<arith::CmpIOp>(op.op).getPredicate());
  // Flipping the sign bit puts unsigned numbers in signed order.
  auto ordered = [&](const Tensor &value) {
    return on.apply(P::Xor, {on.extend(value, false),
                             on.integer(name[0] == 'u' ? INT64_MIN : 0)});
  };
  Tensor a = ordered(op[0]), b = ordered(op[1]);
  if (name.size() == 2)
    return name == "eq" ? on.isEqual(a, b) : on.invert(on.isEqual(a, b));
  if (name[1] == 'g')
    std::swap(a, b);
  return name[2] == 't' ? on.isLess(a, b) : on.isAtMost(a, b);
}

static Tensor compareReals(Call op) {
  Executor &on = op.on;
  StringRef name =
      arith::stringifyCmpFPredicate(cast<arith::CmpFOp>(op.op).getPredicate());
  StringRef relation = name.drop_front();
  auto holdsIf = [&](bool isListed, const Tensor &a, const Tensor &b) {
    return on.apply(
        P::Or,
        {a, on.apply(P::And, {b, on.integer(isListed || name == "true")})});
  };
  auto isIn = [&](ArrayRef<StringRef> relations) {
    return llvm::is_contained(relations, relation);
  };
  Tensor isOrdered = on.apply(P::And, {on.isNumber(op[0]), on.isNumber(op[1])});
  Tensor result = holdsIf(name[0] == 'u', on.integer(0), on.invert(isOrdered));
  result =
      holdsIf(isIn({"lt", "le", "ne", "rd"}), result, on.isLess(op[0], op[1]));
  result =
      holdsIf(isIn({"gt", "ge", "ne", "rd"}), result, on.isLess(op[1], op[0]));
  return holdsIf(isIn({"eq", "le", "ge", "rd"}), result,
                 on.isEqual(op[0], op[1]));
}

void addScalarOps(Meanings &meanings) {
  const std::pair<StringRef, P> primitives[] = {
      {"arith.addi", P::Add},        {"arith.subi", P::Sub},
      {"arith.muli", P::Mul},        {"arith.andi", P::And},
      {"arith.ori", P::Or},          {"arith.xori", P::Xor},
      {"arith.shli", P::ShiftLeft},  {"arith.shrsi", P::ShiftRight},
      {"arith.maxsi", P::Max},       {"arith.minsi", P::Min},
      {"arith.addf", P::RealAdd},    {"arith.subf", P::RealSub},
      {"arith.mulf", P::RealMul},    {"arith.divf", P::RealDiv},
      {"arith.negf", P::RealNegate}, {"arith.select", P::Select},
      {"math.absf", P::RealAbs},     {"math.ceil", P::Ceil},
      {"math.floor", P::Floor},      {"math.sqrt", P::Sqrt},
      {"math.rsqrt", P::Rsqrt},      {"math.exp", P::Exp},
      {"math.log", P::Log},          {"math.tanh", P::Tanh},
      {"math.erf", P::Erf},          {"math.sin", P::Sin},
      {"math.cos", P::Cos}};
  for (auto [name, primitive] : primitives)
    meanings.add(name, [primitive = primitive](Call op) {
      Tensor result = op.on.apply(primitive, op.element(), op.operands);
      return formatOf(op.element()) ? result
                                    : op.on.wrapTo(op.element(), result);
    });
  auto addConversions = [&](ArrayRef<StringRef> names, bool asUnsigned) {
    for (StringRef name : names)
      meanings.add(name, [asUnsigned](Call op) {
        Tensor value = op.on.extend(op[0], asUnsigned);
        return formatOf(op.element()) ? op.on.convert(op.element(), value)
                                      : op.on.wrapTo(op.element(), value);
      });
  };
  addConversions(
      {"arith.extsi", "arith.trunci", "arith.sitofp", "arith.index_cast"},
      false);
  addConversions({"arith.extui", "arith.uitofp", "arith.index_castui"}, true);
  for (StringRef name : {"arith.extf", "arith.truncf"})
    meanings.add(name,
                 [](Call op) { return op.on.convert(op.element(), op[0]); });
  meanings.add("arith.constant",
               [](Call op) { return op.on.constant(op.op->getAttr("value")); });
  meanings.add("arith.divsi",
               [](Call op) { return op.on.divide(op[0], op[1]); });
  meanings.add("arith.cmpi", compareIntegers);
  meanings.add("arith.cmpf", compareReals);
}

} // namespace tosa_rewrite::check
