// Shipped rules that were merged or renamed answer to their old names.

#ifndef TOSA_REWRITE_RULES_FORMERNAMES_H
#define TOSA_REWRITE_RULES_FORMERNAMES_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace tosa_rewrite {

/// As the shipped `include/released/rule-names.txt` lists them.
llvm::ArrayRef<llvm::StringRef> formerNamesOf(llvm::StringRef rule,
                                              llvm::StringRef dataDir);

} // namespace tosa_rewrite

#endif
