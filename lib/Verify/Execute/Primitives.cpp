#include "Verify/Execute/Primitives.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

#include <algorithm>
#include <cmath>

using namespace llvm;

namespace tosa_rewrite::check {

// A product must round before it is added.
#pragma STDC FP_CONTRACT OFF

Scalar roundTo(FloatFormat format, double number) {
  if (format == &APFloat::IEEEsingle()) {
    number = static_cast<float>(number);
  } else if (format != &APFloat::IEEEdouble()) {
    APFloat value(number);
    bool isInexact = false;
    value.convert(*format, APFloat::rmNearestTiesToEven, &isInexact);
    number = value.convertToDouble();
  }
  return bit_cast<Scalar>(std::isnan(number) ? std::nan("") : number);
}

Scalar decodeReal(FloatFormat format, uint64_t bits) {
  if (format == &APFloat::IEEEsingle())
    return roundTo(format, bit_cast<float>(static_cast<uint32_t>(bits)));
  APInt encoded(APFloat::getSizeInBits(*format), bits, /*isSigned=*/false,
                /*implicitTrunc=*/true);
  return roundTo(&APFloat::IEEEdouble(),
                 APFloat(*format, encoded).convertToDouble());
}

static Scalar wrap(uint64_t value, Scalar width) {
  return SignExtend64(value, std::clamp<Scalar>(width, 1, 64));
}

static Scalar scale(Scalar value, uint64_t multiplier, Scalar shift,
                    bool roundsTwice) {
  shift &= 63;
  uint64_t round = (uint64_t{1} << shift) >> 1;
  if (roundsTwice && shift > 31)
    round += value >= 0 ? Scalar{1} << 30 : -(Scalar{1} << 30);
  return static_cast<Scalar>(value * multiplier + round) >> shift;
}

/// Keeps the bits that a double would drop as one, so that it rounds once.
static double stickyReal(Scalar value) {
  constexpr Scalar dropped = 0x7ff;
  if (!isInt<53>(value) && (value & dropped) != 0)
    value = (value & ~dropped) | (dropped + 1);
  return static_cast<double>(value);
}

// NOLINTNEXTLINE(readability-function-size): one line for each primitive.
void evaluate(Primitive op, FloatFormat format,
              ArrayRef<ArrayRef<Scalar>> operands,
              MutableArrayRef<Scalar> results) {
  ArrayRef<Scalar> as = operands.front(), cs = operands.back(),
                   bs = operands[operands.size() / 2];
  auto map = [&](auto function) {
    size_t a = as.size() != 1, b = bs.size() != 1, c = cs.size() != 1;
    for (size_t i = 0; i != results.size(); ++i)
      results[i] =
          static_cast<Scalar>(function(as[i * a], bs[i * b], cs[i * c]));
  };
  auto two = [&](auto function) {
    map([&](Scalar a, Scalar b, Scalar) { return function(a, b); });
  };
  auto reals = [&](auto function) {
    two([&](Scalar a, Scalar b) {
      return roundTo(format, function(realOf(a), realOf(b)));
    });
  };
  auto real = [&](double (*function)(double)) {
    reals([&](double a, double) { return function(a); });
  };
  using P = Primitive;
  // clang-format off
  switch (op) {
  case P::Add: return two(std::plus<uint64_t>());
  case P::Sub: return two(std::minus<uint64_t>());
  case P::Mul: return two(std::multiplies<uint64_t>());
  case P::And: return two(std::bit_and<>());
  case P::Or: return two(std::bit_or<>());
  case P::Xor: return two(std::bit_xor<>());
  case P::Equal: return two(std::equal_to<>());
  case P::Less: return two(std::less<>());
  case P::Max: return two([](Scalar a, Scalar b) { return std::max(a, b); });
  case P::Min: return two([](Scalar a, Scalar b) { return std::min(a, b); });
  case P::ShiftLeft: return two([](uint64_t a, Scalar b) { return a << (b & 63); });
  case P::ShiftRight: return two([](Scalar a, Scalar b) { return a >> (b & 63); });
  case P::Wrap: return two(wrap);
  case P::Fits: return two([](Scalar a, Scalar b) { return wrap(a, b) == a; });
  case P::LeadingZeros: return two([](uint32_t a, Scalar) { return countl_zero(a); });
  case P::Select: return map([](Scalar a, Scalar b, Scalar c) { return a ? b : c; });
  case P::Div:
    return two([](Scalar a, Scalar b) -> uint64_t {
      if (b == -1)
        return -static_cast<uint64_t>(a);
      return b == 0 ? 0 : a / b;
    });
  case P::Scale:
  case P::ScaleRoundingTwice:
    return map([&](Scalar a, Scalar b, Scalar c) { return scale(a, b, c, op != P::Scale); });
  case P::ToInteger:
    return two([](Scalar a, Scalar) {
      return std::isnan(realOf(a)) ? 0 : std::nearbyint(std::clamp(realOf(a), -0x1p62, 0x1p62));
    });
  case P::FromInteger:
    return two([&](Scalar a, Scalar) {
      return roundTo(format, format == &APFloat::IEEEdouble() ? static_cast<double>(a) : stickyReal(a));
    });
  case P::RealEqual: return two([](Scalar a, Scalar b) { return realOf(a) == realOf(b); });
  case P::RealLess: return two([](Scalar a, Scalar b) { return realOf(a) < realOf(b); });
  case P::RealAdd: return reals(std::plus<>());
  case P::RealSub: return reals(std::minus<>());
  case P::RealMul: return reals(std::multiplies<>());
  case P::RealDiv: return reals(std::divides<>());
  case P::Pow: return reals([](double a, double b) { return std::pow(std::abs(a), b); });
  case P::RealNegate: return real([](double a) { return -a; });
  case P::Convert: return real([](double a) { return a; });
  case P::Sigmoid: return real([](double a) { return 1 / (1 + std::exp(-a)); });
  case P::Rsqrt: return real([](double a) { return 1 / std::sqrt(a); });
  case P::RealAbs: return real(std::fabs);
  case P::Ceil: return real(std::ceil);
  case P::Floor: return real(std::floor);
  case P::Sqrt: return real(std::sqrt);
  case P::Exp: return real(std::exp);
  case P::Log: return real(std::log);
  case P::Tanh: return real(std::tanh);
  case P::Erf: return real(std::erf);
  case P::Sin: return real(std::sin);
  case P::Cos: return real(std::cos);
  default: llvm_unreachable("only terms have this primitive");
  }
  // clang-format on
}

/// All sums of a row advance together, which vectorizes and keeps their order.
template <typename Number, typename Load, typename Step, typename Store>
static void accumulate(ArrayRef<Scalar> left, ArrayRef<Scalar> right,
                       size_t length, Scalars &results, Load load, Step step,
                       Store store) {
  size_t count = right.size() / length;
  std::vector<Number> columns(right.size()), sums;
  for (size_t n : seq(count))
    for (size_t k : seq(length))
      columns[k * count + n] = static_cast<Number>(load(right[n * length + k]));
  for (; !left.empty(); left = left.drop_front(length)) {
    sums.assign(count, 0);
    for (size_t k : seq(length)) {
      auto factor = static_cast<Number>(load(left[k]));
      const Number *column = &columns[k * count];
      for (size_t n = 0; n != count; ++n)
        sums[n] = step(sums[n], factor, column[n]);
    }
    for (Number sum : sums)
      results.push_back(store(sum));
  }
}

void multiplyRows(FloatFormat format, ArrayRef<Scalar> left,
                  ArrayRef<Scalar> right, size_t length, Scalars &results) {
  auto step = [](auto sum, auto a, auto b) { return sum + a * b; };
  auto same = [](auto number) { return static_cast<Scalar>(number); };
  auto round = [&](double number) { return roundTo(format, number); };
  if (!format)
    return accumulate<uint64_t>(left, right, length, results, same, step, same);
  if (format == &APFloat::IEEEsingle())
    return accumulate<float>(left, right, length, results, realOf, step, round);
  accumulate<double>(
      left, right, length, results, realOf,
      [&](double sum, double a, double b) {
        return realOf(round(sum + realOf(round(a * b))));
      },
      round);
}

} // namespace tosa_rewrite::check
