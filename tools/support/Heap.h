// Tunes the allocator for a short run. Page faults take a quarter of a small
// run, and misses in the page table a fifth of a large one.

#ifndef TOSA_REWRITE_TOOLS_HEAP_H
#define TOSA_REWRITE_TOOLS_HEAP_H

#include "llvm/Support/MemoryBuffer.h"

namespace tosa_rewrite {

/// For the whole process.
void keepFreedMemory();

/// For the next `bytes` that this thread allocates.
void preferHugePages(size_t bytes);

/// They are read again if they are needed.
void dropMappedPages(const llvm::MemoryBuffer &file);

} // namespace tosa_rewrite

#endif
