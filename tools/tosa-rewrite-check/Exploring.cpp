#include "tosa-rewrite-check/Exploring.h"

#include "Verify/Explore/Starts.h"
#include "Verify/Prove/AllShapes.h"
#include "support/Diagnostics.h"
#include "support/Files.h"
#include "support/Progress.h"
#include "tosa-rewrite-check/Results.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace tosa_rewrite::explore;
using llvm::formatv;
namespace cl = llvm::cl;
namespace json = llvm::json;

namespace tosa_rewrite::check {

constexpr unsigned maxFirings = 10000000;

namespace {
cl::opt<unsigned> firings(
    "firings", cl::value_desc("n"), cl::cat(toolOptions()),
    cl::desc("With --explore: the firings to judge of each rule (default: 200 "
             "to 6000, by the number of rules); 0 only proves"));
cl::opt<bool> loose("loose", cl::cat(toolOptions()),
                    cl::desc("With --explore: also make what MLIR takes and "
                             "TOSA 1.0 lacks, such as i64"));
cl::opt<bool>
    inexact("inexact", cl::cat(toolOptions()),
            cl::desc("With --explore: judge every rule as fast-math"));
// `tosa-rewrite-test --write-tests` asks for its graphs by this.
cl::opt<Goal> goal("find-case", cl::ReallyHidden,
                   cl::values(clEnumValN(Goal::FiringCase, "firing", ""),
                              clEnumValN(Goal::GuardCase, "guard", "")));
} // namespace

bool hasExploringFlags() {
  return firings.getNumOccurrences() != 0 || loose || inexact;
}

static StringRef verdictOf(const Exploration &found) {
  if (found.counterexample)
    return "refuted";
  if (found.holdsForAllShapes && (found.firings != 0 || found.graphs == 0))
    return "proved for all shapes";
  if (found.firings != 0)
    return "explored";
  if (found.graphs == 0 && found.guardCause.empty())
    return "not proved";
  return found.unjudged != 0 ? "could not judge" : "never fired";
}

static std::string spellRanks(const std::set<int64_t> &ranks) {
  if (ranks.size() > 2 && *ranks.rbegin() - *ranks.begin() + 1 ==
                              static_cast<int64_t>(ranks.size()))
    return formatv("ranks {0} to {1}", *ranks.begin(), *ranks.rbegin());
  return formatv("rank{0} {1}", ranks.size() == 1 ? "" : "s",
                 llvm::make_range(ranks.begin(), ranks.end()));
}

static std::string boundsOf(const Exploration &found) {
  return proof::boundsOfProof.str() +
         (found.restsOnMeanings ? "; it assumes that your dialect's verifier "
                                  "takes the ops that the rule makes"
                                : "");
}

static std::string explain(const Subject &subject) {
  const Exploration &found = subject.found;
  if (const auto &example = found.counterexample)
    return example->explanation +
           (example->needsToBeAlone
                ? "\n  other rules win on it, so run it with --only-rule=" +
                      subject.rule->name
                : "");
  if (found.graphs == 0 && found.guardCause.empty())
    return found.holdsForAllShapes ? boundsOf(found)
           : found.whyNotForAllShapes.empty()
               ? "a proof needs --prove, and an exact rule"
               : found.whyNotForAllShapes;
  if (found.firings == 0 && found.unjudged != 0)
    return found.obstacle;
  if (found.firings == 0)
    return (found.guardCause.empty()
                ? "no valid graph has the ops that it matches"
                : formatv("in {0} graphs it got no further than {1}: {2}",
                          found.graphs, found.guardPlace, found.guardCause)
                      .str()) +
           "\n  give a model or a test on which it fires";
  std::string text = formatv("{0} firing(s)", found.firings);
  if (!found.holdsForAllShapes)
    text += formatv(", {0} proved at their own shapes", found.proved);
  if (!found.types.empty())
    text += formatv("; {0}; {1}{2}", llvm::join(found.types, ", "),
                    spellRanks(found.ranks),
                    found.sawDynamic ? "; dynamic extents" : "");
  text += describePassed(found.largestPassed);
  if (found.holdsForAllShapes)
    text += "\n  " + boundsOf(found);
  if (!found.whyNotForAllShapes.empty())
    text += "\n  no proof for all shapes: " + found.whyNotForAllShapes;
  return text;
}

static void print(const Subject &subject) {
  std::string explanation = explain(subject);
  showProgress("");
  llvm::outs() << subject.rule->place() << ": " << subject.rule->name << ": "
               << verdictOf(subject.found) << (explanation.empty() ? "" : ": ")
               << explanation << '\n';
  if (const auto &example = subject.found.counterexample)
    for (StringRef line : llvm::split(StringRef(example->model).rtrim(), '\n'))
      llvm::outs() << "    " << line << '\n';
  llvm::outs().flush();
}

static LogicalResult writeJson(ArrayRef<Subject> subjects, raw_ostream &os) {
  json::Array rules;
  for (const Subject &subject : subjects) {
    const Exploration &found = subject.found;
    json::Object rule{{"name", subject.rule->name},
                      {"place", json::fixUTF8(subject.rule->place())},
                      {"verdict", verdictOf(found)},
                      {"reason", json::fixUTF8(explain(subject))},
                      {"firings", found.firings},
                      {"proved", found.proved},
                      {"largest_passed", passedToJson(found.largestPassed)},
                      {"types", json::Array(found.types)},
                      {"ranks", json::Array(found.ranks)}};
    if (found.counterexample)
      rule["counterexample"] = json::fixUTF8(found.counterexample->model);
    json::Array cases;
    for (const Case &each : found.cases)
      cases.push_back(json::Object{{"model", json::fixUTF8(each.model)},
                                   {"flags", each.flags}});
    if (goal != Goal::Counterexample)
      rule["cases"] = std::move(cases);
    rules.push_back(std::move(rule));
  }
  os << formatv("{0:2}\n",
                json::Value(json::Object{{"format_version", 1},
                                         {"functions", json::Array()},
                                         {"rules", json::Array()},
                                         {"explored", std::move(rules)}}));
  return success();
}

namespace {
class Explorer {
public:
  Explorer(Toolkit &toolkit, const ExploreRequest &request)
      : toolkit(toolkit), request(request) {}

  int run() {
    if (failed(load()) ||
        failed(forEachModel([&](ModuleOp module, Stages &stages) {
          collectStarts(module, stages, subjects, options);
        })))
      return couldNotJudge;
    setActivity("exploring the rules");
    SmallVector<Subject *> idle;
    explore::explore(pipeline, subjects, options, [&](Subject &subject) {
      if (!parts.empty() && !subject.found.counterexample &&
          subject.found.firings == 0 && subject.found.graphs != 0)
        idle.push_back(&subject);
      else
        print(subject);
    });
    if (!idle.empty())
      std::ignore = forEachModel([&](ModuleOp module, Stages &stages) {
        exploreInPlace(module, stages, idle, options);
      });
    for (const Subject *subject : idle)
      print(*subject);
    return conclude();
  }

private:
  LogicalResult load() {
    if (firings > maxFirings)
      return printError("--firings must be at most " + Twine(maxFirings));
    if (failed(toolkit.withContext([&](MLIRContext &context) {
          pipeline = toolkit.pipeline(context);
          return success(pipeline && Stages::prepare(pipeline, context));
        })))
      return failure();
    toolkit.rewriteOptions().choices =
        std::make_shared<Choices>(Choices{{}, /*firesAll=*/true});
    options = {request.checking,
               toolkit.rewriteOptions(),
               firings.getNumOccurrences() == 0
                   ? std::nullopt
                   : std::optional<size_t>(firings),
               loose,
               inexact,
               request.timeForProof,
               [&](MLIRContext &context) { toolkit.prepare(context); }};
    options.goal = goal;
    subjects = listSubjects(*pipeline, options.rewriting);
    options.showProgress = [&](const Rule &rule, size_t done, size_t percent) {
      showProgress(formatv("rule {0} of {1}, {2}: {3}%", done + 1,
                           subjects.size(), rule.name, percent));
    };
    if (subjects.empty())
      return printError("there is no rule to explore");
    return success(llvm::all_of(request.models, [&](const std::string &path) {
      std::unique_ptr<llvm::MemoryBuffer> input = openInput(path);
      return input && succeeded(forEachPart(std::move(input), splitInput,
                                            [&](auto part) {
                                              parts.push_back(std::move(part));
                                              return success();
                                            }));
    }));
  }

  LogicalResult forEachModel(function_ref<void(ModuleOp, Stages &)> visit) {
    setActivity("reading and rewriting the models");
    for (const auto &source : parts) {
      std::unique_ptr<Model> model = toolkit.read(source);
      DiagnosticPrinter printer(*source, model->context);
      model->emitDiagnostics();
      if (!model->module)
        return failure();
      visit(*model->module, *Stages::prepare(pipeline, model->context));
    }
    return success();
  }

  LogicalResult save() const {
    for (const Subject &subject : subjects)
      if (const auto &example = subject.found.counterexample;
          example && !request.testFolder.empty() &&
          failed(
              saveTest(toolkit.outputs, request.testFolder, subject.rule->name,
                       explain(subject) +
                           (example->flags.empty() ? "" : "\ncheck-flags: ") +
                           example->flags,
                       example->model)))
        return failure();
    return request.reportPath.empty()
               ? success()
               : toolkit.outputs.write(
                     request.reportPath,
                     [&](raw_ostream &os) { return writeJson(subjects, os); });
  }

  int conclude() const {
    std::map<StringRef, size_t> counts;
    size_t total = 0;
    for (const Subject &subject : subjects) {
      ++counts[verdictOf(subject.found)];
      total += subject.found.firings;
    }
    size_t proved = counts["proved for all shapes"],
           explored = counts["explored"] + proved, refuted = counts["refuted"];
    if (subjects.size() > 1)
      llvm::outs() << formatv(
          "{0} firings judged: {1} rule(s) proved for all shapes, {2} only "
          "explored, {3} refuted, {4} neither\n",
          total, proved, explored - proved, refuted,
          subjects.size() - explored - refuted);
    bool isSaved = succeeded(save()) && succeeded(toolkit.outputs.commit());
    if (refuted != 0)
      return differs;
    return isSaved && explored == subjects.size() ? 0 : couldNotJudge;
  }

  Toolkit &toolkit;
  const ExploreRequest &request;
  ExploreOptions options;
  std::shared_ptr<const Pipeline> pipeline;
  std::vector<Subject> subjects;
  std::vector<std::shared_ptr<llvm::SourceMgr>> parts;
};
} // namespace

int exploreRules(Toolkit &toolkit, const ExploreRequest &request) {
  return Explorer(toolkit, request).run();
}

} // namespace tosa_rewrite::check
