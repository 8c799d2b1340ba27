#include "Pipeline/Meanings.h"

#include "Support/OwnOps.h"

using namespace mlir;

namespace tosa_rewrite {

static auto labelsIn(const RuleSet &meanings) {
  return llvm::make_filter_range(meanings.names(), [](const auto &name) {
    return name.kind == Mention::Kind::Label;
  });
}

LogicalResult checkMeanings(const RuleSet &meanings, MLIRContext &context) {
  for (const Rule &rule : meanings.rules()) {
    auto refuse = [&] {
      return emitError(rule.locate(&context))
             << "the meaning '" << rule.name << "' ";
    };
    StringRef key = labelAttributeOf(rule.root);
    if (rule.root.empty())
      return refuse() << "must name its op, as in op<acme.conv>";
    if (key.empty() && StringRef(rule.root).starts_with("tosa."))
      return refuse() << "is of " << rule.root << ", which TOSA defines";
    if (!key.empty() && llvm::none_of(labelsIn(meanings), [&](auto &label) {
          return label.name == rule.root && label.file->path == rule.file;
        }))
      return refuse() << "must give the '" << key << "' of its " << rule.root
                      << " as a literal";
    if (rule.isFastMath || rule.isOptional() || rule.makesFunctions ||
        !rule.rewrites())
      return refuse() << "must do nothing but replace its op, and exactly";
  }
  return success();
}

void noteMeanings(const RuleSet &meanings, MLIRContext &context) {
  auto &meant = OwnOps::in(context).meant;
  for (const Rule &rule : meanings.rules())
    if (labelAttributeOf(rule.root).empty())
      meant.emplace(rule.root, "");
  for (const RuleSet::Name &label : labelsIn(meanings))
    meant.emplace(label.name, label.detail);
}

} // namespace tosa_rewrite
