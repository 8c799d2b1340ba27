#include "Verify/Prove/Referee.h"

#include "Verify/Prove/ExtentQueries.h"

using namespace mlir;

namespace tosa_rewrite::proof {

constexpr size_t maxQuestions = 4000, maxQuestionsAtOnce = 64,
                 maxQueriesSolved = 100;
constexpr std::chrono::milliseconds patience{10000};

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
std::string Referee::settleElements(Path &path, const Path::Claim &claim) {
  return differsOnlyWithin(path, claim.left, claim.right) ? ""
                                                          : ask(path, claim);
}

/// Whether the two are one step on operands that are equal, which spares the
/// solver that step.
bool Referee::differsOnlyWithin(Path &path, TermId left, TermId right) {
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
  if (check::commutes(a.op) && likeness(a.operands[0], b.operands[1]) +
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

std::string Referee::ask(Path &path, const Path::Claim &claim) {
  check::QueryBuilder builder(path.terms);
  builder.query.left = builder.add(claim.left);
  builder.query.right = builder.add(claim.right);
  addAssumptions(builder, path);
  if (isLate())
    return "it did not finish in time";
  auto [entry, isNew] = aboutElements.try_emplace(builder.query.key());
  // The key does not hold the entries of a table.
  if (isNew || llvm::any_of(builder.query.steps, [](auto &step) {
        return step.op == Primitive::Lookup;
      })) {
    std::optional<check::Answer> answer = enumerate(builder.query, path.terms);
    solved += answer ? 0 : 1;
    entry->second =
        answer ? *answer : solve(builder.query, path.terms, patience);
  }
  return entry->second.kind == check::Answer::Kind::Fails
             ? claim.otherwise
             : entry->second.reason;
}

Referee::Doubts Referee::doubtsAboutExtents(Path &path) {
  Doubts doubts;
  for (const Path::Claim &claim : path.claims)
    if (path.domainOf(claim) <= Domain::Extents)
      if (SymInt holds = path.read(claim.left) == path.read(claim.right);
          !path.isSure(holds))
        doubts.push_back({holds, claim.otherwise});
  return doubts;
}

/// What only the solver could show of extents. What fails does no harm on a
/// path that no graph takes, so it becomes the claim that none does.
Referee::Doubts Referee::doubtsOf(Path &path, Effort effort) {
  std::string cause = path.obstacle;
  Doubts doubts = cause.empty() ? doubtsAboutExtents(path) : Doubts();
  if (path.reasons)
    path.reasoner();
  if (path.isDropped)
    return {};
  if (effort == Effort::Quick && !doubts.empty())
    return doubts;
  std::optional<Path::Claim> failing;
  for (const Path::Claim &claim : path.claims) {
    if (!cause.empty() || path.domainOf(claim) <= Domain::Extents)
      continue;
    failing = claim;
    cause = path.domainOf(claim) == Domain::Elements
                ? settleElements(path, claim)
                : "it mixes elements with extents";
  }
  return cause.empty() ? doubts : Doubts{{false, cause, failing}};
}

const std::string &Referee::answer(const std::string &question) {
  std::string &known = aboutExtents[question];
  if (known.empty() && isLate())
    known = "it did not finish in time";
  if (known.empty())
    known = question.empty() ? "it does more than arithmetic on extents"
                             : answerAll(question).front();
  return known;
}

bool Referee::proves(Path &path, SymInt condition) {
  return answer(askAboutExtents(path, condition)) == "unsat";
}

bool Referee::canHappen(Path &path) {
  constexpr int64_t small = 300;
  return answer(askAboutExtents(path, false, small)) == "sat" ||
         answer(askAboutExtents(path, false)) == "sat";
}

bool Referee::isLate() const {
  return std::chrono::steady_clock::now() > deadline;
}

bool Referee::isOverworked() const {
  return aboutExtents.size() > maxQuestions || solved > maxQueriesSolved;
}

SymInt Referee::allOf(const Doubts &doubts) {
  SymInt all = true;
  for (const Doubt &doubt : doubts)
    all = all & doubt.claim;
  return all;
}

bool Referee::clears(Path &path, const Doubt &doubt) {
  if (proves(path, doubt.claim))
    return true;
  if (didDoubt)
    didDoubt(doubt.aboutElements.value_or(
        Path::Claim{path.idOf(doubt.claim), path.idOf(true), ""}));
  return false;
}

std::string Referee::judge(Path &path, Effort effort) {
  Doubts doubts = doubtsOf(path, effort);
  if (effort == Effort::Full && doubts.size() > 1 &&
      proves(path, allOf(doubts)))
    return "";
  for (const Doubt &doubt : doubts)
    if (effort == Effort::Quick || !clears(path, doubt))
      return doubt.otherwise;
  return "";
}

void Referee::judgeLater(Path &path) {
  putOff(path, doubtsOf(path, Effort::Full));
}

void Referee::establish(Path &path) {
  if (path.isOver())
    return;
  Doubts doubts = doubtsAboutExtents(path);
  putOff(path, doubts);
  llvm::erase_if(path.claims, [&](const Path::Claim &claim) {
    return path.domainOf(claim) <= Domain::Extents;
  });
  for (const Doubt &doubt : doubts)
    path.assume(doubt.claim);
}

void Referee::putOff(Path &path, const Doubts &doubts) {
  if (didDoubt && !path.isDropped)
    for (const Doubt &doubt : doubts)
      clears(path, doubt);
  if (doubts.empty() || path.isDropped || failure)
    return;
  std::string question = askAboutExtents(path, allOf(doubts));
  if (question.empty()) {
    failure = {answer(question), path.forksTaken()};
    return;
  }
  auto [known, isNew] = aboutExtents.try_emplace(question);
  if (!isNew && (known->second.empty() || known->second == "unsat"))
    return;
  pending.push_back({std::move(question), {}, path.forksTaken()});
  for (const Doubt &doubt : doubts)
    pending.back().parts.emplace_back(askAboutExtents(path, doubt.claim),
                                      doubt.otherwise);
  // Small cases come first, and show most faults.
  if (pending.size() >=
      std::min<size_t>(maxQuestionsAtOnce, 1 + aboutExtents.size() / 4))
    flush();
}

/// A question that gets no `unsat` is asked again, claim by claim.
void Referee::flush() {
  auto questions =
      llvm::map_to_vector(pending, std::mem_fn(&Pending::question));
  for (size_t next = 0; !failure && next < pending.size();) {
    std::vector<std::string> results =
        answerAll(ArrayRef(questions).drop_front(next));
    next += results.size();
    if (results.back() == "unsat")
      continue;
    const auto &[whole, parts, forks] = pending[next - 1];
    if (parts.size() > 1)
      results = answerAll(llvm::to_vector(llvm::make_first_range(parts)));
    if (results.back() == "sat")
      failure = {parts[parts.size() > 1 ? results.size() - 1 : 0].second,
                 forks};
    else if (results.back() != "unsat")
      failure = {results.back(), forks};
  }
  pending.clear();
}

} // namespace tosa_rewrite::proof
