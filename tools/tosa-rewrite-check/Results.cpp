#include "tosa-rewrite-check/Results.h"

#include "Support/Places.h"
#include "support/Diagnostics.h"
#include "support/Toolkit.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace mlir;
namespace json = llvm::json;

namespace tosa_rewrite::check {

StringRef Results::wordFor(Verdict verdict) const {
  switch (verdict) {
  case Verdict::Proved:
    return "proved";
  case Verdict::ProvedAtSizes:
    return "proved at some sizes";
  case Verdict::Same:
    return proves ? "only sampled" : "same";
  case Verdict::Different:
    return proves ? "refuted" : "different";
  case Verdict::Unjudged:
    return "could not judge";
  case Verdict::Skipped:
    break;
  }
  return "skipped";
}

/// Converters leave a function without a place.
static std::string placeOf(func::FuncOp function) {
  return isa<UnknownLoc>(function.getLoc())
             ? inputPath
             : tosa_rewrite::placeOf(function.getLoc());
}

static void print(const Gap &gap, size_t position) {
  llvm::outs() << "  output " << position;
  if (!gap.name.empty()) {
    printEscapedString(gap.name, llvm::outs() << " '");
    llvm::outs() << '\'';
  }
  llvm::outs() << llvm::format(": largest difference %g, largest value %g; ",
                               gap.largestDifference, gap.largestValue)
               << gap.elementsThatDiffer << " of " << gap.elements
               << " elements differ";
  if (gap.elementsSkipped != 0)
    llvm::outs() << ", and " << gap.elementsSkipped
                 << " that are not finite are skipped";
  llvm::outs() << '\n';
}

static json::Value describeGap(const Gap &gap) {
  return json::Object{
      {"name",
       gap.name.empty() ? nullptr : json::Value(json::fixUTF8(gap.name))},
      {"largest_difference", std::isfinite(gap.largestDifference)
                                 ? json::Value(gap.largestDifference)
                                 : nullptr},
      {"largest_value", gap.largestValue},
      {"elements", gap.elements},
      {"elements_that_differ", gap.elementsThatDiffer}};
}

std::string describePassed(Difference largest) {
  if (largest.size() == 0)
    return "";
  return llvm::formatv("\n  the largest difference that passed: {0}",
                       llvm::format("%.3g, from %.9g to %.9g",
                                    std::abs(largest.after - largest.before),
                                    largest.before, largest.after));
}

json::Value passedToJson(Difference largest) {
  if (largest.size() == 0)
    return nullptr;
  return json::Object{{"before", largest.before}, {"after", largest.after}};
}

void Results::add(func::FuncOp function, const FunctionFinding &finding,
                  ArrayRef<Gap> gaps) {
  ++counts[finding.verdict];
  llvm::outs() << placeOf(function) << ": @" << function.getName() << ": "
               << wordFor(finding.verdict) << ": " << finding.explanation
               << describePassed(finding.largestPassed) << '\n';
  for (const JudgedFiring &firing : finding.firings)
    if (isExact && firing.finding.verdict == Verdict::Different &&
        firing.rule->claimed != 0) {
      llvm::outs() << "  " << firing.rule->name << " may change "
                   << llvm::join(namesOf(firing.rule->claimed), ", ")
                   << "; --as-claimed allows that\n";
      break;
    }
  for (auto [position, gap] : llvm::enumerate(gaps))
    if (gap.elements + gap.elementsSkipped != 0)
      print(gap, position);
  llvm::outs().flush();
  json::Array firings;
  for (const JudgedFiring &firing : finding.firings) {
    RuleResults &rule = rules[firing.rule->name];
    ++rule.counts[firing.finding.verdict];
    if (!rule.worst || rule.worst->finding.verdict < firing.finding.verdict)
      rule.worst = firing;
    firings.push_back(
        json::Object{{"rule", firing.rule->name},
                     {"op", firing.op},
                     {"place", json::fixUTF8(firing.place)},
                     {"verdict", wordFor(firing.finding.verdict)},
                     {"reason", json::fixUTF8(firing.finding.explanation)}});
  }
  functions.push_back(
      json::Object{{"name", json::fixUTF8(function.getName())},
                   {"place", json::fixUTF8(placeOf(function))},
                   {"verdict", wordFor(finding.verdict)},
                   {"reason", json::fixUTF8(finding.explanation)},
                   {"largest_passed", passedToJson(finding.largestPassed)},
                   {"firings", std::move(firings)}});
  if (!gaps.empty())
    (*functions.back().getAsObject())["outputs"] =
        json::Array(llvm::map_range(gaps, describeGap));
}

std::string Results::describe(const Counts &own, bool withZeros) const {
  SmallVector<std::string> parts;
  for (Verdict verdict :
       {Verdict::Proved, Verdict::ProvedAtSizes, Verdict::Same,
        Verdict::Different, Verdict::Unjudged, Verdict::Skipped})
    if (own.count(verdict) != 0 || (withZeros && verdict >= Verdict::Same))
      parts.push_back(llvm::formatv(
          "{0} {1}", own.count(verdict) != 0 ? own.at(verdict) : 0,
          verdict == Verdict::Unjudged ? "not judged" : wordFor(verdict)));
  return llvm::join(parts, ", ");
}

void Results::printSummary() const {
  if (proves)
    for (const auto &[name, rule] : rules) {
      StringRef reason =
          StringRef(rule.worst->finding.explanation).split('\n').first;
      llvm::outs() << name << ": " << describe(rule.counts, false)
                   << (reason.empty() ? "" : ": ") << reason << '\n';
    }
  if (functions.size() > 1)
    llvm::outs() << describe(counts, true) << '\n';
}

int Results::exitStatus() const {
  if (counts.count(Verdict::Different) != 0)
    return differs;
  return counts.count(Verdict::Unjudged) != 0 ||
                 (proves && counts.count(Verdict::Same) != 0)
             ? couldNotJudge
             : 0;
}

LogicalResult Results::writeJson(raw_ostream &os, bool isComplete) const {
  json::Array byRule;
  for (const auto &[name, rule] : rules) {
    json::Object verdicts;
    for (auto [verdict, count] : rule.counts)
      verdicts[wordFor(verdict)] = count;
    byRule.push_back(json::Object{
        {"name", name},
        {"verdicts", std::move(verdicts)},
        {"reason", json::fixUTF8(rule.worst->finding.explanation)}});
  }
  os << llvm::formatv(
      "{0:2}\n", json::Value(json::Object{{"format_version", 1},
                                          {"complete", isComplete},
                                          {"functions", json::Array(functions)},
                                          {"rules", std::move(byRule)}}));
  return success();
}

LogicalResult saveTest(Outputs &outputs, StringRef folder, StringRef rule,
                       StringRef explanation, StringRef function) {
  if (std::error_code error = llvm::sys::fs::create_directories(folder))
    return printError("cannot make '" + folder + "': " + error.message());
  // A rule with no name is called by its place.
  std::string stem = (folder + "/" + llvm::sys::path::filename(rule)).str();
  // An earlier test may have been edited since.
  std::string path = stem + ".mlir";
  for (unsigned number = 2; llvm::sys::fs::exists(path); ++number)
    path = llvm::formatv("{0}-{1}.mlir", stem, number);
  if (failed(outputs.write(path, [&](raw_ostream &os) {
        os << "// " << rule << " changed this function's values:\n";
        for (StringRef line : llvm::split(explanation, '\n'))
          os << "// " << line.trim() << '\n';
        os << "// CHECK: func.func\n" << function << '\n';
        return success();
      })))
    return failure();
  llvm::outs() << "saved " << path << '\n';
  return success();
}

LogicalResult Results::saveTests(Outputs &outputs, StringRef folder) const {
  if (std::error_code error = llvm::sys::fs::create_directories(folder))
    return printError("cannot make '" + folder + "': " + error.message());
  for (const auto &[name, rule] : rules)
    if (rule.worst->finding.verdict == Verdict::Different &&
        failed(saveTest(outputs, folder, name, rule.worst->finding.explanation,
                        rule.worst->excerpt)))
      return failure();
  return success();
}

} // namespace tosa_rewrite::check
