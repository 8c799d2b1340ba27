#include "Support/SymInt.h"

using namespace mlir;

namespace tosa_rewrite {

using Number = SymInt::Number;

static thread_local Unknowns *innermost = nullptr;

Unknowns::Unknowns() : outer(std::exchange(innermost, this)) {}

Unknowns::~Unknowns() { innermost = outer; }

Unknowns *Unknowns::current() { return innermost; }

/// The sum of two such numbers still fits 128 bits.
static Number saturate(Number number) {
  constexpr Number limit = (Number{1} << 126) - 1;
  return std::clamp(number, -limit, limit);
}

static Number multiply(Number a, Number b) {
  constexpr Number huge = Number{1} << 126;
  Number product = 0;
  if (__builtin_mul_overflow(a, b, &product))
    product = (a < 0) == (b < 0) ? huge : -huge;
  return saturate(product);
}

SymInt SymInt::apply(Op op, SymInt a, SymInt b, SymInt c) {
  if (a.termId != 0 || b.termId != 0 || c.termId != 0)
    return innermost->apply(op, a, b, c);
  Number x = a.value, y = b.value;
  // clang-format off
  switch (op) {
  case Op::Add: return saturate(x + y);
  case Op::Sub: return saturate(x - y);
  case Op::Mul: return multiply(x, y);
  case Op::Div: return y == 0 ? 0 : x / y;
  case Op::Min: return std::min(x, y);
  case Op::Max: return std::max(x, y);
  case Op::ShiftLeft: return multiply(x, Number{1} << (y & 63));
  case Op::ShiftRight: return x >> (y & 63);
  case Op::And: return x & y;
  case Op::Or: return x | y;
  case Op::Xor: return x ^ y;
  case Op::Equal: return x == y;
  case Op::Less: return x < y;
  case Op::Select: return x != 0 ? b : c;
  }
  // clang-format on
  llvm_unreachable("unknown operation");
}

SymInt::operator bool() const {
  return termId == 0 ? value != 0 : innermost->decide(*this);
}

bool require(SymInt condition) {
  return condition.term() == 0 ? condition.number() != 0
                               : innermost->require(condition);
}

SymInt allOf(ArrayRef<SymInt> list, function_ref<SymInt(SymInt)> holds) {
  SymInt all = true;
  for (SymInt entry : list)
    all = all & holds(entry);
  return all;
}

SymInt allEqual(ArrayRef<SymInt> a, ArrayRef<SymInt> b) {
  SymInt all = a.size() == b.size();
  for (auto [left, right] : llvm::zip(a, b))
    all = all & (left == right);
  return all;
}

SymInt productOf(ArrayRef<SymInt> list) {
  SymInt product = 1;
  for (SymInt factor : list)
    product = product * factor;
  return product;
}

SymInt isIndexInto(SymInt position, size_t length) {
  return length == 0 ? SymInt(false) : (0 <= position) & (position < length);
}

SymInt allDistinct(ArrayRef<SymInt> list) {
  // A list of numbers may be too long to compare each pair.
  if (llvm::none_of(list, std::mem_fn(&SymInt::term))) {
    auto numbers = llvm::map_to_vector(list, std::mem_fn(&SymInt::number));
    llvm::sort(numbers);
    return llvm::unique(numbers) == numbers.end();
  }
  SymInt all = true;
  for (auto [position, entry] : llvm::enumerate(list))
    for (SymInt earlier : list.take_front(position))
      all = all & (entry != earlier);
  return all;
}

SymInt isPermutation(ArrayRef<SymInt> list) {
  return allDistinct(list) & allOf(list, [&](SymInt entry) {
           return isIndexInto(entry, list.size());
         });
}

SymInt entryAt(ArrayRef<SymInt> list, SymInt position) {
  if (std::optional<int64_t> known = position.known())
    return list[*known];
  SymInt found = list.back();
  for (auto [index, entry] : llvm::enumerate(list.drop_back()))
    found = ifElse(position == index, entry, found);
  return found;
}

void setEntry(MutableArrayRef<SymInt> list, SymInt position, SymInt value) {
  if (std::optional<int64_t> known = position.known()) {
    list[*known] = value;
    return;
  }
  for (auto [index, entry] : llvm::enumerate(list))
    entry = ifElse(position == index, value, entry);
}

} // namespace tosa_rewrite
