// An array is only described until its elements are needed, and then has those
// that computing each step at once would give.

#include "Fixture.h"

#include <random>

using namespace mlir;
using namespace tosa_rewrite;

namespace {
using LazyArrayTest = Fixture;

TEST_F(LazyArrayTest, ComputesNothingUntilItIsRead) {
  Attribute huge = call("PositionsIn", {attr("[1000000, 1000000]")});
  Attribute sum = call("Add", {call("Mul", {huge, attr("3")}), huge});
  Attribute diagonal =
      call("View", {sum, attr("[4]"), attr("[1000001]"), attr("0")});
  ASSERT_TRUE(sum && diagonal);
  EXPECT_LT(workspace.countCellsRead(), 10U);
  EXPECT_FALSE(arrayBehind(sum)->isAffordable());
  EXPECT_FALSE(call("Convert", {sum, Type(IntegerType::get(&context, 64))}));

  Cell last;
  ASSERT_TRUE(arrayBehind(sum)->read(999999999999, 1, &last));
  EXPECT_EQ(last.integer, 4 * 999999999999);
  EXPECT_LT(workspace.countCellsRead(), 100U);
}

TEST_F(LazyArrayTest, DeclinesOnlyWhereAnElementIsRead) {
  Attribute positions = call("PositionsIn", {attr("[3]")});
  LazyArray *quotients = arrayBehind(call("Div", {attr("6"), positions}));
  ASSERT_TRUE(quotients);
  Cell cell;
  EXPECT_TRUE(quotients->read(2, 1, &cell) && cell.integer == 3);
  EXPECT_FALSE(quotients->read(0, 1, &cell));
  EXPECT_FALSE(call("View", {positions, attr("[2]"), attr("[3]"), attr("0")}));
}

TEST_F(LazyArrayTest, AgreesWithComputingEachStep) {
  std::mt19937 random(testing::UnitTest::GetInstance()->random_seed());
  for (int round = 0; round < 100; ++round) {
    // Rows are longer than one run of cells, and end within the next.
    int64_t rows = 2 + static_cast<int64_t>(random() % 3),
            columns = 400 + static_cast<int64_t>(random() % 300);
    Attribute lazy = call("PositionsIn", {makeList(&context, {rows, columns})});
    auto eager = llvm::to_vector<8>(llvm::seq(rows * columns));
    for (int step = 0; step < 6; ++step) {
      IntList before = eager;
      switch (random() % 3) {
      case 0:
        lazy = call("View", {lazy, makeList(&context, {columns, rows}),
                             makeList(&context, {1, columns}), attr("0")});
        for (auto [position, entry] : llvm::enumerate(eager))
          entry = before[position % rows * columns + position / rows];
        std::swap(rows, columns);
        break;
      case 1:
        // One array is read twice.
        lazy = call("Sub", {call("Mul", {lazy, attr("5")}), lazy});
        for (int64_t &entry : eager)
          entry *= 4;
        break;
      default:
        lazy = call("Sub",
                    {lazy, call("Reduce", {attr("\"min\""), lazy, attr("1")})});
        for (auto [position, entry] : llvm::enumerate(eager))
          entry -= *llvm::min_element(
              ArrayRef(before).slice(position / columns * columns, columns));
      }
      ASSERT_TRUE(lazy);
    }
    ASSERT_TRUE(asList(lazy) == eager) << "in round " << round;
    workspace.finishOp();
  }
}
} // namespace
