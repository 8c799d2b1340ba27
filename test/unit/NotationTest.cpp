// The notation for axes: what it takes, where it places a mistake, and whether
// an arrangement moves each element to where the text says.

#include "Fixture.h"
#include "Natives/Axes.h"
#include "llvm/ADT/StringExtras.h"

#include <random>

using namespace mlir;
using namespace tosa_rewrite;

/// The axes in this order, with brackets around some runs of them.
static std::string groupAxes(ArrayRef<int64_t> order, std::mt19937 &random) {
  std::string text = "(";
  for (int64_t axis : order)
    text += (text.size() > 1 && random() % 2 == 0 ? ") (a" : " a") +
            llvm::itostr(axis);
  return text + ")";
}

namespace {
using NotationTest = Fixture;

TEST_F(NotationTest, PlacesEachMistakeAtItsColumn) {
  struct Case {
    StringRef text;
    Role role;
    size_t offset;
    StringRef cause;
  };
  for (const Case &each : std::initializer_list<Case>{
           {"a (b c", Role::AxesToRead, 2, "not closed"},
           {"a b) c", Role::AxesToRead, 3, "closes nothing"},
           {"(a (b c))", Role::AxesToRead, 3, "cannot hold another"},
           {"a b a", Role::AxesToRead, 4, "named twice"},
           {"a -> a", Role::AxesToRead, 2, "no '->'"},
           {"a _", Role::AxesToMake, 2, "only for a whole extent"},
           {"a b", Role::Arrangement, 3, "expected '->'"},
           {"a b -> a", Role::Arrangement, 2, "not on the right"},
           {"a -> a z", Role::Arrangement, 7, "not on the left"},
           {"a 2 -> a", Role::Arrangement, 2, "only 1 needs no name"},
           {"k=2 -> k=3", Role::Arrangement, 9, "another extent"},
           {"2a", Role::AxesToRead, 0, "start with a digit"}}) {
    Notation::Mistake mistake;
    EXPECT_FALSE(Notation::parse(each.text, each.role, &mistake));
    EXPECT_EQ(mistake.offset, each.offset) << each.text.str();
    EXPECT_TRUE(StringRef(mistake.cause).contains(each.cause)) << mistake.cause;
  }
}

TEST_F(NotationTest, NamesTheExtentsThatFit) {
  auto name = [&](StringRef extents, StringRef text, StringRef sizes) {
    return call("NameAxes",
                {attr(extents), Attribute(StringAttr::get(&context, text)),
                 attr(sizes)});
  };
  EXPECT_EQ(name("[2, 12, 5]", "n (h i) _", "{i = 3}"),
            attr("{h = 4, i = 3, n = 2}"));
  EXPECT_EQ(name("[2, 3, 4, 5]", "n ... c", "{}"), attr("{c = 5, n = 2}"));
  EXPECT_EQ(name("[0, 3]", "top bottom", "{}"), attr("{bottom = 3, top = 0}"));
  EXPECT_FALSE(name("[2, 13]", "n (h i)", "{i = 3}"));
  EXPECT_FALSE(name("[2, 12]", "n (h i)", "{}"));
  EXPECT_FALSE(name("[-1, 12]", "n c", "{}"));
  EXPECT_FALSE(name("[2, 12]", "n c", "{n = 3}"));
}

TEST_F(NotationTest, ArrangesEachElementAsTheTextSays) {
  std::mt19937 random(testing::UnitTest::GetInstance()->random_seed());
  for (int round = 0; round < 300; ++round) {
    IntList extents(1 + random() % 5);
    NamedAttrList sizes;
    for (auto [axis, extent] : llvm::enumerate(extents))
      sizes.append(
          "a" + llvm::utostr(axis),
          makeInt(&context, extent = static_cast<int64_t>(1 + random() % 3)));
    auto order =
        llvm::to_vector(llvm::seq(static_cast<int64_t>(extents.size())));
    std::string from = groupAxes(order, random);
    llvm::shuffle(order.begin(), order.end(), random);
    std::string text = from + " -> " + groupAxes(order, random);
    Attribute all = sizes.getDictionary(&context);
    Attribute shape =
        call("ShapeFrom", {all, Attribute(StringAttr::get(&context, from))});
    std::optional<IntList> arranged = asList(
        call("Arranged", {call("PositionsIn", {shape}),
                          Attribute(StringAttr::get(&context, text)), all}));

    IntList strides = rowMajorStrides(extents), expected{0};
    for (int64_t axis : order)
      for (int64_t start : std::exchange(expected, {}))
        for (int64_t index : llvm::seq(extents[axis]))
          expected.push_back(start + index * strides[axis]);
    ASSERT_TRUE(arranged == expected) << text;
    workspace.finishOp();
  }
}
} // namespace
