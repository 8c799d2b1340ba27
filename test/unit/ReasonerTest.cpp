// Holds what the prover is sure of to all the values of a few small unknowns.

#include "Fixture.h"
#include "Verify/Prove/Path.h"

#include <random>

using namespace tosa_rewrite;
using namespace tosa_rewrite::proof;

namespace {
constexpr int64_t least = -1, most = 5;
constexpr size_t unknownCount = 4;

/// The same function of numbers, and of terms.
using Function = std::function<SymInt(llvm::ArrayRef<SymInt>)>;

class ReasonerTest : public Fixture {
protected:
  Function number(unsigned depth) {
    size_t index = random() % unknownCount;
    int64_t constant = 1 + static_cast<int64_t>(random() % 3);
    if (depth == 0 || random() % 5 == 0) {
      bool isConstant = random() % 4 == 0;
      return [=](auto x) { return isConstant ? SymInt(constant) : x[index]; };
    }
    Function a = number(depth - 1), b = number(depth - 1);
    size_t kind = random() % 8;
    return [=](auto x) {
      // The first unknown is positive.
      SymInt divisor = index % 2 == 0 ? x[0] : constant;
      switch (kind) {
      case 0:
        return a(x) + b(x);
      case 1:
        return a(x) - b(x);
      case 2:
        return a(x) * b(x);
      case 3:
        return a(x) * divisor + b(x);
      case 4:
        return a(x) / divisor;
      case 5:
        return a(x) % divisor;
      case 6:
        return greaterOf(a(x), b(x));
      default:
        return ifElse(x[index] == 1, a(x), b(x));
      }
    };
  }

  Function condition(unsigned depth = 2) {
    Function a = number(depth), b = number(depth - 1);
    size_t kind = random() % 7;
    if (kind == 6)
      return
          [p = condition(1), q = condition(1)](auto x) { return p(x) | q(x); };
    return [=](auto x) {
      if (kind < 2)
        return a(x) == b(x);
      if (kind == 2)
        return a(x) != b(x);
      return kind == 3 ? a(x) < b(x) : a(x) >= b(x);
    };
  }

  static std::vector<SymList> solutionsOf(llvm::ArrayRef<Function> given) {
    std::vector<SymList> all{{}};
    for (size_t index : llvm::seq(unknownCount))
      for (const SymList &start : std::exchange(all, {}))
        for (int64_t value = lowOf(index); value <= most; ++value)
          all.emplace_back(start).push_back(value);
    llvm::erase_if(all, [&](const SymList &x) {
      return llvm::any_of(
          given, [&](const Function &holds) { return holds(x).known() == 0; });
    });
    return all;
  }

  static int64_t lowOf(size_t index) {
    return std::max(least, 1 - static_cast<int64_t>(index));
  }

  std::mt19937 random{
      static_cast<unsigned>(testing::UnitTest::GetInstance()->random_seed())};
};

TEST_F(ReasonerTest, WhatIsSureHoldsOfEverySolution) {
  constexpr int rounds = 400, questions = 12;
  int sure = 0;
  for (int round = 0; round < rounds && !HasFailure(); ++round) {
    std::vector<Function> given, proved;
    while (given.size() < 1U + round % 4)
      given.push_back(condition());
    {
      Forks forks;
      FactStore store;
      Path path(context, forks, store);
      SymList x;
      for (size_t index : llvm::seq(unknownCount))
        x.push_back(path.unknownIndex(lowOf(index)));
      path.reasons = true;
      for (const Function &each : given)
        path.assume(each(x));
      for (int count = 0; count < questions; ++count)
        if (Function claim = condition();
            path.isSure(claim(x)) || path.isDropped)
          proved.push_back(claim);
    }
    std::vector<SymList> solutions = solutionsOf(given);
    sure += solutions.empty() ? 0 : static_cast<int>(proved.size());
    for (const Function &claim : proved)
      EXPECT_TRUE(llvm::all_of(
          solutions, [&](const SymList &x) { return claim(x).known() == 1; }))
          << "in round " << round;
  }
  EXPECT_GT(sure, rounds);
}
} // namespace
