// Formulas on named sizes: what they compute, and where a mistake is placed.

#include "Natives/Formula.h"
#include "Fixture.h"

using namespace mlir;
using namespace tosa_rewrite;

namespace {
class FormulaTest : public Fixture {
protected:
  std::optional<int64_t> valueOf(StringRef text) {
    std::optional<Formula> formula = Formula::parse(text);
    EXPECT_TRUE(formula) << text.str();
    if (!formula)
      return std::nullopt;
    Attribute sizes = attr("{a = 7, b = 2, zero = 0}");
    std::optional<SymInt> value =
        formula->evaluate([&](StringRef name) { return sizeIn(sizes, name); });
    return value ? value->known() : std::nullopt;
  }
};

TEST_F(FormulaTest, ComputesAsTheManualSays) {
  for (auto [text, value] : std::initializer_list<std::pair<StringRef, int>>{
           {"a - b - 1", 4},
           {"1 + a * b", 15},
           {"a / b * b", 6},
           {"-a / b", -4},
           {"-a % b", 1},
           {"ceil(a, b)", 4},
           {"ceil(-a, b)", -3},
           {"min(a, b, 5) + max(a, b)", 9},
           {"1 < b <= 2", 1},
           {"1 < a <= 2", 0},
           {"not a == b", 1},
           {"a == 7 or b == 7 and zero == 7", 1},
           {"a < b implies zero == 1", 1},
           {"a > b implies zero == 1", 0},
           {"if a > b then a else b + 1", 7}})
    EXPECT_EQ(valueOf(text), value) << text.str();
}

TEST_F(FormulaTest, DeclinesOnlyWhereADivisorDecides) {
  EXPECT_EQ(valueOf("a / zero"), std::nullopt);
  EXPECT_EQ(valueOf("a % -b"), std::nullopt);
  EXPECT_EQ(valueOf("a * 4611686018427387904 > 0"), std::nullopt);
  EXPECT_EQ(valueOf("unknown + 1"), std::nullopt);
  EXPECT_EQ(valueOf("if zero > 0 then a / zero else b"), 2);
  EXPECT_EQ(valueOf("zero == 0 or a / zero > 1"), 1);
}

TEST_F(FormulaTest, PlacesEachMistakeAtItsColumn) {
  for (auto [text, offset] :
       std::initializer_list<std::pair<StringRef, size_t>>{
           {"a +", 3}, {"a b", 2}, {"a && b", 2}, {"if a then b", 11}}) {
    Notation::Mistake mistake;
    EXPECT_FALSE(Formula::parse(text, &mistake)) << text.str();
    EXPECT_EQ(mistake.offset, offset) << text.str() << ": " << mistake.cause;
  }
}
} // namespace
