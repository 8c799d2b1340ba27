include "mlir/Pass/PassBase.td"

def TosaRewritePass : Pass<"tosa-rewrite"> {
  let summary = "Apply PDLL rules, loaded at run time, until none fires";
  let description = [{
    Dead ops are removed and equal ops are merged. No folder or canonicalizer
    of any dialect runs.
  }];
  let constructor = "tosa_rewrite::createRecipePass(nullptr)";
  let dependentDialects = [
    "mlir::func::FuncDialect",
    "mlir::pdl::PDLDialect",
    "mlir::pdl_interp::PDLInterpDialect",
    "mlir::tensor::TensorDialect",
    "mlir::tosa::TosaDialect",
    "tosa_rewrite::ends::EndsDialect"
  ];
  let options = [
    ListOption<"rulePaths", "rules", "std::string",
               "Rule files and folders; by default, the shipped exact rules">,
    ListOption<"includeDirs", "include", "std::string",
               "Folders to search for the files that rules include">,
    ListOption<"recipes", "recipe", "std::string",
               "Recipes to run in order: files, or the names of shipped ones">,
    ListOption<"onlyRules", "only-rule", "std::string",
               "Apply only the rules whose names match these globs">,
    ListOption<"disabledRules", "disable-rule", "std::string",
               "Do not apply the rules whose names match these globs">,
    ListOption<"definitions", "define", "std::string",
               "Parameters for the rules, each as NAME=VALUE">,
    Option<"batch", "batch", "int64_t", /*default=*/"0",
           "Fix each input's dynamic first extent">,
    ListOption<"inputShapes", "input-shape", "std::string",
               "Shapes of inputs, each as INPUT:SHAPE">,
    ListOption<"io", "io", "std::string",
               "Move the ends: i32, quantized, channels-last, or by these rules">,
    Option<"warnOnly", "warn-only", "bool", /*default=*/"false",
           "Let a recipe's gate warn, and not fail">,
    Option<"merging", "merge", "tosa_rewrite::Merging",
           /*default=*/"tosa_rewrite::Merging::All",
           "Which equal ops to merge, whatever the rules say",
           [{llvm::cl::values(
             clEnumValN(tosa_rewrite::Merging::None, "none", "None"),
             clEnumValN(tosa_rewrite::Merging::Constants, "constants", "Constants"),
             clEnumValN(tosa_rewrite::Merging::All, "all", "All"))}]>,
    Option<"maxRewrites", "max-rewrites", "uint64_t", /*default=*/"0",
           "The most rewrites to allow; by default it grows with the input">
  ];
}
