// Gives the text of `-D NAME=VALUE` the type that the rules ask for.

#ifndef TOSA_REWRITE_RULES_PARAMETERS_H
#define TOSA_REWRITE_RULES_PARAMETERS_H

#include "Rules/Recipe.h"
#include "Rules/RuleSet.h"

namespace tosa_rewrite {

/// Those of `texts` that `rules` read. One that is missing or ill-typed is an
/// error at the rule.
mlir::FailureOr<mlir::DictionaryAttr>
bindParameters(const RuleSet &rules, const ParameterTexts &texts,
               mlir::MLIRContext &context);

} // namespace tosa_rewrite

#endif
