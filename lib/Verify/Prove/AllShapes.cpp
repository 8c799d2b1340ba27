#include "Verify/Prove/AllShapes.h"

#include "Verify/Check/Query.h"
#include "Verify/Prove/ExtentQueries.h"
#include "Verify/Prove/Interpreter.h"
#include "llvm/ADT/StringSet.h"

using namespace mlir;

namespace tosa_rewrite::proof {

constexpr size_t maxPaths = 400000, maxQuestions = 4000,
                 maxQuestionsAtOnce = 64, maxQueriesSolved = 100;
constexpr std::chrono::milliseconds patience{10000};

namespace {
/// A path is settled in two halves, which share no unknown: its elements, and
/// its extents. Most paths repeat the questions of an earlier one.
class Prover {
public:
  Prover(const MatchPlan &plan, const MeaningPlans &meanings,
         const NativeTable &natives, MLIRContext &context)
      : interpreter(plan, meanings, natives), context(context) {}

  std::optional<std::string> run(check::Deadline deadline) {
    Forks forks;
    size_t paths = 0;
    do {
      Path path(context, forks);
      interpreter.run(path);
      if (!path.isDropped)
        settle(path);
      if (++paths > maxPaths || asked.size() > maxQuestions ||
          solved > maxQueriesSolved)
        return "it has too many cases";
      if (std::chrono::steady_clock::now() > deadline)
        return "it did not finish in time";
    } while (!obstacle && forks.advance());
    flush();
    if (!obstacle && !isPossible)
      return "it matches no graph of TOSA 1.0";
    return obstacle;
  }

private:
  /// Adds the assumptions that bear on the variables of the query.
  static void addAssumptions(check::QueryBuilder &builder, Path &path) {
    std::vector<TermId> rest;
    llvm::copy_if(path.assumptions, std::back_inserter(rest), [&](TermId each) {
      return path.domainOf(each) == Domain::Elements;
    });
    auto bears = [&](TermId assumption) {
      check::QueryBuilder own(path.terms);
      own.add(assumption);
      return llvm::any_of(
          llvm::make_second_range(own.query.variables), [&](TermId variable) {
            return llvm::is_contained(
                llvm::make_second_range(builder.query.variables), variable);
          });
    };
    for (auto next = llvm::find_if(rest, bears); next != rest.end();
         next = llvm::find_if(rest, bears)) {
      builder.query.assumptions.push_back(builder.add(*next));
      rest.erase(next);
    }
  }

  /// Why the claim is not proved, or nothing.
  std::string settleElements(Path &path, const Path::Claim &claim) {
    return differsOnlyWithin(path, claim.left, claim.right) ? ""
                                                            : ask(path, claim);
  }

  /// Whether the two are one step on operands that are equal, which spares the
  /// solver that step.
  bool differsOnlyWithin(Path &path, TermId left, TermId right) {
    check::Expression a = path.terms[left], b = path.terms[right];
    if (a.op != b.op || a.format != b.format || a.op >= Primitive::Constant)
      return false;
    // A constant of the rule may stand for an unknown that a guard has pinned.
    auto isLeaf = [&](TermId term) {
      return path.terms[term].op >= Primitive::Constant;
    };
    auto likeness = [&](TermId x, TermId y) {
      return x == y ? 3 : static_cast<int>(isLeaf(x) == isLeaf(y));
    };
    if (check::commutes(a.op) &&
        likeness(a.operands[0], b.operands[1]) +
                likeness(a.operands[1], b.operands[0]) >
            likeness(a.operands[0], b.operands[0]) +
                likeness(a.operands[1], b.operands[1]))
      std::swap(b.operands[0], b.operands[1]);
    return llvm::all_of(llvm::zip(a.operands, b.operands), [&](auto pair) {
      auto [x, y] = pair;
      return x == y || (path.terms[x].format == path.terms[y].format &&
                        settleElements(path, {x, y, "no"}).empty());
    });
  }

  std::string ask(Path &path, const Path::Claim &claim) {
    check::QueryBuilder builder(path.terms);
    builder.query.left = builder.add(claim.left);
    builder.query.right = builder.add(claim.right);
    addAssumptions(builder, path);
    auto [entry, isNew] = answers.try_emplace(builder.query.key());
    // The key does not hold the entries of a table.
    if (isNew || llvm::any_of(builder.query.steps, [](auto &step) {
          return step.op == Primitive::Lookup;
        })) {
      std::optional<check::Answer> answer =
          enumerate(builder.query, path.terms);
      solved += answer ? 0 : 1;
      entry->second =
          answer ? *answer : solve(builder.query, path.terms, patience);
    }
    return entry->second.kind == check::Answer::Kind::Fails
               ? claim.otherwise
               : entry->second.reason;
  }

  void settle(Path &path) {
    std::string failure = path.obstacle;
    std::vector<std::pair<SymInt, std::string>> aboutExtents;
    SymInt all = true;
    for (const Path::Claim &claim : path.claims) {
      auto domain =
          static_cast<Domain>(static_cast<int>(path.domainOf(claim.left)) |
                              static_cast<int>(path.domainOf(claim.right)));
      if (!failure.empty())
        break;
      if (domain == Domain::Elements)
        failure = settleElements(path, claim);
      else if (domain == Domain::Both)
        failure = "it mixes elements with extents";
      else
        all = all &
              aboutExtents
                  .emplace_back(path.read(claim.left) == path.read(claim.right),
                                claim.otherwise)
                  .first;
    }
    if (failure.empty() && !isPossible)
      isPossible = canHappen(path);
    // What fails does no harm on a path that no graph takes.
    if (!failure.empty())
      aboutExtents = {{all = false, failure}};
    if (all.known() == 1)
      return;
    std::string question = askAboutExtents(path, all);
    if (question.empty())
      obstacle = "it does more than arithmetic on extents";
    else if (asked.insert(question).second)
      queue(path, std::move(question), aboutExtents);
  }

  bool canHappen(Path &path) {
    std::string question = askAboutExtents(path, false);
    return impossible.insert(question).second &&
           answerAll(question).front() == "sat";
  }

  void queue(Path &path, std::string question,
             ArrayRef<std::pair<SymInt, std::string>> claims) {
    pending.push_back(std::move(question));
    auto &parts = pendingParts.emplace_back();
    for (const auto &[claim, otherwise] : claims)
      parts.emplace_back(askAboutExtents(path, claim), otherwise);
    // Small cases come first, and show most faults.
    if (pending.size() >=
        std::min<size_t>(maxQuestionsAtOnce, 1 + asked.size() / 4))
      flush();
  }

  /// A question that gets no `unsat` is asked again, claim by claim.
  void flush() {
    for (size_t next = 0; !obstacle && next < pending.size();) {
      std::vector<std::string> results =
          answerAll(ArrayRef(pending).drop_front(next));
      next += results.size();
      if (results.back() == "unsat")
        continue;
      const auto &parts = pendingParts[next - 1];
      if (parts.size() > 1)
        results = answerAll(llvm::to_vector(llvm::make_first_range(parts)));
      if (results.back() == "sat")
        obstacle = parts[parts.size() > 1 ? results.size() - 1 : 0].second;
      else if (results.back() != "unsat")
        obstacle = results.back();
    }
    pending.clear();
    pendingParts.clear();
  }

  Interpreter interpreter;
  MLIRContext &context;
  llvm::StringMap<check::Answer> answers;
  llvm::StringSet<> asked, impossible;
  std::vector<std::string> pending;
  /// For each of those, a question for each of its claims, and what to say.
  std::vector<std::vector<std::pair<std::string, std::string>>> pendingParts;
  /// Whether some graph takes some path, without which all would be proved.
  bool isPossible = false;
  size_t solved = 0;
  std::optional<std::string> obstacle;
};
} // namespace

std::optional<std::string> proveForAllShapes(const MatchPlan &plan,
                                             const MeaningPlans &meanings,
                                             const NativeTable &natives,
                                             MLIRContext &context,
                                             check::Deadline deadline) {
  return Prover(plan, meanings, natives, context).run(deadline);
}

} // namespace tosa_rewrite::proof
