// Gives the text of `-D NAME=VALUE` the type that the rules ask for. The result
// goes to the driver, where the native `Parameter` reads it.

#ifndef TOSA_REWRITE_RULES_PARAMETERS_H
#define TOSA_REWRITE_RULES_PARAMETERS_H

#include "Rules/RuleSet.h"

namespace tosa_rewrite {

/// The text of each value, by name.
using ParameterTexts = std::map<std::string, std::string>;

/// Names the flag or the file that has given a parameter.
using ParameterOrigin = llvm::function_ref<std::string(const std::string &)>;

/// Those of `texts` that `rules` read. One that is missing is an error at the
/// rule, and one that is ill-typed an error of its origin, by default `-D`.
mlir::FailureOr<mlir::DictionaryAttr>
bindParameters(const RuleSet &rules, const ParameterTexts &texts,
               mlir::MLIRContext &context, ParameterOrigin originOf = nullptr);

} // namespace tosa_rewrite

#endif
