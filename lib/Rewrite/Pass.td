include "mlir/Pass/PassBase.td"

def TosaRewritePass : Pass<"tosa-rewrite"> {
  let summary = "Apply PDLL rules, loaded at run time, until none fires";
  let description = [{
    Dead ops are removed and equal ops are merged. No folder or canonicalizer
    of any dialect runs.
  }];
  let constructor = "tosa_rewrite::createRewritePass()";
  let dependentDialects = [
    "mlir::pdl::PDLDialect",
    "mlir::pdl_interp::PDLInterpDialect",
    "mlir::tosa::TosaDialect"
  ];
  let options = [
    ListOption<"rulePaths", "rules", "std::string",
               "Rule files and folders; by default, the shipped exact rules">,
    ListOption<"includeDirs", "include", "std::string",
               "Folders to search for the files that rules include">,
    Option<"maxRewrites", "max-rewrites", "uint64_t", /*default=*/"0",
           "The most rewrites to allow; by default it grows with the input">
  ];
}
