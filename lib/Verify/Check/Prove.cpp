#include "Verify/Check/Prove.h"

#include "Verify/Check/Query.h"
#include "Verify/Check/Sums.h"

using namespace mlir;

namespace tosa_rewrite::check {

constexpr size_t maxQueriesSolved = 256, maxAssumptionsForVariable = 12;
constexpr int64_t maxUnknowns = 1 << 24;

namespace {
class Prover {
public:
  Prover(const Pair &pair, ArrayRef<Tensor> witness,
         const CheckOptions &options)
      : pair(pair), witness(witness), options(options) {}

  Proof run() {
    if (!makeUnknowns())
      return {"its inputs are too large", {}};
    Outcome before = pair.run(pair.before, unknowns, options.deadline, &terms);
    Outcome after = pair.run(pair.after, unknowns, options.deadline, &terms);
    for (Outcome *side : {&before, &after})
      if (side->stop != Stop::None)
        return {side->reason, {}};
    collectGoals(before, after);
    if (terms.hasIntegerSums() && !goals.empty())
      for (auto &[left, right] : goals) {
        left = sums.normalize(left);
        right = sums.normalize(right);
      }
    if (!goals.empty())
      indexAssumptions(before.requirements);
    for (auto [left, right] : goals)
      if (left != right && !isAssumed(left, right) && !settle(left, right))
        break;
    return proof;
  }

private:
  /// Makes a variable for each element. Those of the largest input come last,
  /// because a term is anchored at its latest variable.
  bool makeUnknowns() {
    unknowns.resize(witness.size());
    firstUnknowns.resize(witness.size());
    auto order = llvm::to_vector(llvm::seq(witness.size()));
    llvm::sort(order, [&](size_t a, size_t b) {
      return std::pair(witness[a].size(), a) < std::pair(witness[b].size(), b);
    });
    int64_t total = 0;
    for (size_t number : order) {
      const Tensor &model = witness[number];
      total += model.size();
      if (total > maxUnknowns)
        return false;
      Scalars ids(model.size());
      FloatFormat format = formatOf(model.element);
      Interval range = rangeOfElement(model.element);
      for (Scalar &id : ids)
        id = terms.variable(format, range);
      firstUnknowns[number] = ids.empty() ? 0 : ids.front();
      unknowns[number] =
          Tensor::of(model.element, model.shape, std::move(ids), true);
    }
    return true;
  }

  /// Each element is the same, and the result needs no more than the original.
  void collectGoals(Outcome &before, Outcome &after) {
    Machine machine(pair.before.scope->getContext(), options.deadline, &terms);
    for (auto [old, now] : llvm::zip_equal(before.outputs, after.outputs)) {
      Tensor lefts = machine.toTerms(old), rights = machine.toTerms(now);
      for (auto [left, right] :
           llvm::zip_equal(lefts.scalars(), rights.scalars()))
        if (left != right)
          goals.emplace_back(left, right);
    }
    truth = terms.constant(nullptr, 1);
    llvm::sort(before.requirements);
    for (TermId requirement : after.requirements)
      if (!llvm::binary_search(before.requirements, requirement))
        goals.emplace_back(requirement, truth);
  }

  void indexAssumptions(ArrayRef<TermId> requirements) {
    for (TermId requirement : requirements) {
      TermId term =
          terms.hasIntegerSums() ? sums.normalize(requirement) : requirement;
      assumptions.emplace_back(terms[term].anchor, term);
    }
    llvm::sort(assumptions);
    assumptions.erase(llvm::unique(assumptions), assumptions.end());
  }

  bool isAssumed(TermId left, TermId right) const {
    return right == truth &&
           llvm::binary_search(assumptions,
                               std::pair(terms[left].anchor, left));
  }

  /// Adds some of the assumptions on the query's variables. Leaving one out is
  /// sound, and only makes the query harder to prove.
  void addAssumptions(QueryBuilder &builder) const {
    for (TermId variable :
         llvm::to_vector(llvm::make_second_range(builder.query.variables))) {
      auto each =
          llvm::lower_bound(assumptions, std::pair(variable, TermId{0}));
      for (size_t count = 0;
           count != maxAssumptionsForVariable && each != assumptions.end() &&
           each->first == variable;
           ++count)
        builder.query.assumptions.push_back(builder.add(each++->second));
    }
  }

  Answer ask(QueryBuilder &builder) {
    if (builder.isTooLarge())
      return {
          Answer::Kind::Unknown, {}, "an element depends on too many others"};
    std::string key = builder.query.key();
    if (auto known = answers.find(key); known != answers.end())
      return known->second;
    if (std::chrono::steady_clock::now() > options.deadline ||
        solved > maxQueriesSolved)
      return {Answer::Kind::Unknown, {}, "it needs too many queries"};
    std::optional<Answer> answer = enumerate(builder.query, terms);
    if (!answer && options.patience.count() == 0)
      return {Answer::Kind::Unknown, {}, "it needs the solver"};
    if (!answer) {
      ++solved;
      answer = solve(builder.query, terms, options.patience);
    }
    return answers[key] = *answer;
  }

  /// Tries the query with each term that the two sides share replaced by a
  /// variable. That is much smaller, and mostly enough.
  bool holdsWhateverIsShared(TermId left, TermId right) {
    QueryBuilder other(terms);
    other.add(right);
    llvm::SmallDenseSet<TermId, 16> shared;
    shared.insert_range(other.termsAdded());
    QueryBuilder builder(terms, &shared);
    builder.query.left = builder.add(left);
    shared.clear();
    builder.query.right = builder.add(right);
    return llvm::any_of(llvm::make_second_range(builder.query.variables),
                        [&](TermId term) { return !terms.isOpaque(term); }) &&
           ask(builder).kind == Answer::Kind::Holds;
  }

  bool settle(TermId left, TermId right) {
    QueryBuilder builder(terms);
    builder.query.left = builder.add(left);
    builder.query.right = builder.add(right);
    addAssumptions(builder);
    if (right != truth && !hasFewCases(builder.query) &&
        holdsWhateverIsShared(left, right))
      return true;
    Answer answer = ask(builder);
    proof.obstacle = answer.reason;
    if (answer.kind == Answer::Kind::Fails)
      proof = {"it rests on " + describeOpaque(builder.query).str() +
                   ", which the solver cannot look into",
               inputsWith(builder.query, answer.values)};
    return answer.kind == Answer::Kind::Holds;
  }

  /// What may make the solver's answer differ from a run on its values.
  StringRef describeOpaque(const Query &query) const {
    for (TermId term : llvm::make_second_range(query.variables))
      if (terms[term].op == Primitive::Dot)
        return "a long sum";
    for (TermId term : llvm::make_second_range(query.variables))
      if (terms[term].op == Primitive::Lookup)
        return "a gather or a table whose indices and entries are both unknown";
    return "a function such as exp";
  }

  std::vector<Tensor> inputsWith(const Query &query,
                                 ArrayRef<Scalar> values) const {
    std::vector<Tensor> inputs;
    for (auto [model, first] : llvm::zip(witness, firstUnknowns)) {
      Scalars scalars = model.scalars();
      for (auto [term, value] :
           llvm::zip(llvm::make_second_range(query.variables), values))
        if (term >= first && term - first < scalars.size())
          scalars[term - first] = decodeLike(model, value);
      inputs.push_back(
          Tensor::of(model.element, model.shape, std::move(scalars)));
    }
    return inputs;
  }

  static Scalar decodeLike(const Tensor &model, Scalar value) {
    return formatOf(model.element) ? value : decode(model.element, value);
  }

  const Pair &pair;
  ArrayRef<Tensor> witness;
  const CheckOptions &options;
  Terms terms;
  SumNormalizer sums{terms};
  std::vector<Tensor> unknowns;
  std::vector<TermId> firstUnknowns;
  TermId truth = 0;
  /// Terms that must be equal.
  std::vector<std::pair<TermId, TermId>> goals;
  /// What the original requires, after its anchor.
  std::vector<std::pair<TermId, TermId>> assumptions;
  llvm::StringMap<Answer> answers;
  size_t solved = 0;
  Proof proof;
};
} // namespace

Proof prove(const Pair &pair, ArrayRef<Tensor> witness,
            const CheckOptions &options) {
  return Prover(pair, witness, options).run();
}

} // namespace tosa_rewrite::check
