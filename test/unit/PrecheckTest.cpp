// The root filters and the pre-checks only delay compiling a rule to bytecode.
// So neither may turn away an op that the bytecode matches.

#include "Fixture.h"
#include "Rules/Bytecode.h"
#include "mlir/Parser/Parser.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"

#include <set>

using namespace mlir;
using namespace tosa_rewrite;

namespace {
struct PrecheckTest : Fixture {
  /// Each part of each rule test in `folder` that is valid as it stands.
  std::vector<OwningOpRef<ModuleOp>> readTests(const std::string &folder) {
    ScopedDiagnosticHandler ignore(&context, [](Diagnostic &) {});
    std::vector<OwningOpRef<ModuleOp>> modules;
    std::error_code error;
    for (llvm::sys::fs::recursive_directory_iterator file(folder, error), end;
         !error && file != end; file.increment(error))
      if (auto text = llvm::MemoryBuffer::getFile(file->path());
          text && StringRef(file->path()).ends_with(".mlir"))
        for (StringRef part : llvm::split((*text)->getBuffer(), "// -----"))
          if (auto module = parseSourceString<ModuleOp>(part.str(), &context))
            modules.push_back(std::move(module));
    return modules;
  }

  /// The rules whose bytecode matches `op`, with nothing asked beforehand.
  std::set<const Rule *> matchDirectly(const RuleSet &rules, Operation *op) {
    if (applicators.empty())
      for (const RuleSet::Part &part : rules.parts()) {
        patterns.emplace_back(RewritePatternSet(rules.link(
            parseSourceString<ModuleOp>(part.built->matcher, &context))));
        applicators.emplace_back(patterns.back()).applyDefaultCostModel();
      }
    std::set<const Rule *> matched;
    for (auto [part, applicator] : llvm::zip(rules.parts(), applicators))
      std::ignore = applicator.matchAndRewrite(
          op, rewriter, [&, &part = part](const Pattern &pattern) {
            const Rule *rule = part.rules[pattern.getBenefit().getBenefit()];
            if (rule && rule->rewrites())
              matched.insert(rule);
            return false;
          });
    return matched;
  }

  void compareOn(const std::string &rulePath, const std::string &testFolder) {
    RuleOptions options;
    options.dataDir = DATA_DIR;
    options.paths = {rulePath};
    context.allowUnregisteredDialects();
    std::shared_ptr<const RuleSet> rules = RuleSet::load(options, context);
    ASSERT_TRUE(rules);
    Bytecode bytecode(*rules, context);
    std::set<const Rule *> everMatched;
    for (auto &module : readTests(TEST_DIR "/" + testFolder))
      module->walk([&](Operation *op) {
        // A new runner has made no bytecode, and so asks each pre-check.
        std::set<const Rule *> offered;
        RuleRunner(bytecode).run(op, RuleKind::Rewriting, rewriter,
                                 [&](const Rule &rule) {
                                   offered.insert(&rule);
                                   return false;
                                 });
        for (const Rule *rule : matchDirectly(*rules, op))
          EXPECT_EQ(offered.count(rule), 1U) << rule->name;
        everMatched.merge(offered);
        workspace.finishOp();
        workspace.runningExtents.clear();
      });
    EXPECT_GT(everMatched.size(), rules->rules().size() * 3 / 4);
    applicators.clear();
    patterns.clear();
  }

  PatternRewriter rewriter{&context};
  std::deque<FrozenRewritePatternSet> patterns;
  std::deque<PatternApplicator> applicators;
};

TEST_F(PrecheckTest, AdmitsWhatTheExactRulesMatch) {
  compareOn("builtin:exact", "patterns/exact");
}

TEST_F(PrecheckTest, AdmitsWhatTheInexactRulesMatch) {
  compareOn("builtin:fast-math", "patterns/fast-math");
}

TEST_F(PrecheckTest, AdmitsWhatATargetsRulesMatch) {
  compareOn("builtin:targets/ethos-u", "targets/ethos-u");
}
} // namespace
