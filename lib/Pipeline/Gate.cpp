#include "Pipeline/Gate.h"

#include "Natives/Subgraphs.h"
#include "Natives/Workspace.h"
#include "Tosa/Validator.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/GlobPattern.h"

using namespace mlir;

namespace tosa_rewrite {

constexpr size_t maxPlacesShown = 20;

GateCheck::GateCheck(ModuleOp module, const Recipe::Gate &gate)
    : module(module), gate(gate) {
  checkOps();
  if (gate.checksLevel())
    checkSpecification();
}

void GateCheck::note(const std::string &text, std::string cause, size_t count,
                     Operation *op, bool isDynamic) {
  tally[cause] += count;
  refusedOps.insert(op);
  auto function = isa<func::FuncOp>(op) ? cast<func::FuncOp>(op)
                                        : op->getParentOfType<func::FuncOp>();
  if (isDynamic && function && function.isPublic())
    dynamicCauses.insert(cause);
  Offenders &same = offenders[text];
  same.cause = std::move(cause);
  same.places.push_back(op->getLoc());
}

void GateCheck::add(const Twine &cause, Operation *op, bool isDynamic) {
  note(cause.str(), cause.str(), 1, op, isDynamic);
}

void GateCheck::addEnds(func::FuncOp function, StringRef side,
                        ArrayRef<size_t> positions, StringRef fault,
                        bool isDynamic) {
  std::string rest = (" of @" + function.getName() + " " + fault).str(),
              text = (side + " " + Twine(positions.front()) + rest).str();
  if (positions.size() > 1)
    text += ", as do " + llvm::utostr(positions.size() - 1) + " more";
  note(text, (side + rest).str(), positions.size(), function, isDynamic);
}

size_t GateCheck::totalOf(const Counts &counts) {
  return llvm::sum_of(llvm::make_second_range(counts), size_t{0});
}

void GateCheck::noteHelpfulFlag(StringRef cause, StringRef flag, bool isWhole) {
  std::string &suggestion = suggestions[cause];
  suggestion += ("; " + flag +
                 (!isWhole             ? " would help"
                  : suggestion.empty() ? " would cure this"
                                       : " would cure the rest"))
                    .str();
}

/// The body of a custom op is its meaning, and is not sent on.
static bool isOnlyMeaning(Operation *op) {
  if (!op->hasAttr(outlinedMark))
    return false;
  auto uses = SymbolTable::getSymbolUses(op, op->getParentOp());
  return uses && llvm::none_of(*uses, [](SymbolTable::SymbolUse use) {
           return isa<func::CallOp>(use.getUser());
         });
}

static void forEachOp(ModuleOp module, function_ref<void(Operation *)> visit) {
  for (Operation &top : module.getOps())
    if (!isOnlyMeaning(&top))
      top.walk<WalkOrder::PreOrder>(visit);
}

void GateCheck::checkOps() {
  SmallVector<llvm::GlobPattern> globs;
  for (const std::string &text : gate.ops)
    globs.push_back(cantFail(llvm::GlobPattern::create(text, 1024)));
  if (globs.empty() && gate.profiles.empty())
    return;
  forEachOp(module, [&](Operation *op) {
    StringRef name = op->getName().getStringRef();
    if (isa<func::FuncOp, func::ReturnOp, tosa::YieldOp>(op))
      return;
    if (globs.empty() && !name.starts_with("tosa."))
      add(name + " is not a TOSA op", op);
    else if (!globs.empty() && llvm::none_of(globs, [&](const auto &glob) {
               return glob.match(name);
             }))
      add(name + " is not among the accepted ops", op);
  });
}

void GateCheck::checkSpecification() {
  spec::Target target{0, spec::Level::find(gate.level)};
  for (const std::string &name :
       llvm::concat<const std::string>(gate.profiles, gate.extensions))
    target.features |= spec::findFeature(name, spec::allFeatures).value_or(0);
  spec::Validator validator(target);
  auto counts = [&](const spec::Violation &each) {
    return !gate.profiles.empty() || each.fault == spec::Fault::Level ||
           each.fault == spec::Fault::Dynamic;
  };
  auto checkEnds = [&](func::FuncOp function, TypeRange types, bool isOutput) {
    std::map<std::pair<std::string, spec::Fault>, SmallVector<size_t>> ends;
    for (auto [index, type] : llvm::enumerate(types))
      for (const spec::Violation &each : validator.checkEnd(type, isOutput))
        if (counts(each))
          ends[{each.cause, each.fault}].push_back(index);
    for (const auto &[kind, indices] : ends)
      addEnds(function, isOutput ? "output" : "input", indices, kind.first,
              kind.second == spec::Fault::Dynamic);
  };
  forEachOp(module, [&](Operation *op) {
    if (auto function = dyn_cast<func::FuncOp>(op)) {
      checkEnds(function, function.getArgumentTypes(), /*isOutput=*/false);
      checkEnds(function, function.getResultTypes(), /*isOutput=*/true);
    } else if (isa_and_present<tosa::TosaDialect>(op->getDialect())) {
      for (const spec::Violation &each : validator.check(op))
        if (counts(each))
          add(op->getName().getStringRef() + " " + each.cause, op,
              each.fault == spec::Fault::Dynamic);
    }
  });
}

namespace {
/// A rewriter that only records refusals. Whatever else a gate's rule does is
/// undone.
struct Refusals : PatternRewriter, RewriterBase::Listener {
  explicit Refusals(MLIRContext *context) : PatternRewriter(context) {
    setListener(this);
  }
  bool canRecoverFromRewriteFailure() const override { return true; }
  void replaceOp(Operation *, ValueRange) override {}
  void replaceOp(Operation *, Operation *) override {}
  void eraseOp(Operation *) override {}
  void notifyMatchFailure(Location place,
                          function_ref<void(Diagnostic &)> explain) override {
    Diagnostic text(place, DiagnosticSeverity::Error);
    explain(text);
    reason = text.str();
  }

  std::string reason;
};
} // namespace

void GateCheck::applyRules(Bytecode &bytecode, DictionaryAttr parameters,
                           const DenseSet<const Rule *> &disabled,
                           ArrayRef<Observer *> observers) {
  Workspace workspace;
  workspace.context = module.getContext();
  workspace.parameters = parameters;
  RuleRunner runner(bytecode);
  Refusals rewriter(module.getContext());
  forEachOp(module, [&](Operation *op) {
    for (Observer *observer : observers)
      observer->willMatch(bytecode.rules, op);
    rewriter.reason = "a rule of the gate matches it";
    Firing firing;
    firing.root = op;
    firing.stage = "gate";
    firing.rule =
        runner.run(op, RuleRunner::Kind::Rewriting, rewriter,
                   [&](const Rule &rule) { return !disabled.contains(&rule); });
    workspace.finishOp();
    if (!firing.rule)
      return;
    add(op->getName().getStringRef() + ": " + rewriter.reason + " (rule '" +
            firing.rule->name + "')",
        op);
    for (Observer *observer : observers)
      observer->didFire(firing);
  });
}

LogicalResult GateCheck::finish() {
  for (auto &[text, same] : offenders) {
    ArrayRef<Location> places = same.places;
    InFlightDiagnostic report =
        gate.warnOnly ? emitWarning(places.front()) : emitError(places.front());
    report << "the gate refuses " << places.size()
           << (places.size() == 1 ? " op: " : " ops: ") << text
           << suggestions.lookup(same.cause);
    for (Location place : places.take_front(maxPlacesShown).drop_front())
      report.attachNote(place) << "and this one";
    if (places.size() > maxPlacesShown)
      report.attachNote(places[maxPlacesShown])
          << "and " << places.size() - maxPlacesShown << " more, from here on";
  }
  return success(offenders.empty() || gate.warnOnly);
}

} // namespace tosa_rewrite
