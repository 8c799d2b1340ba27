#include "support/Heap.h"

#include "llvm/Support/Alignment.h"
#include "llvm/Support/BuryPointer.h"

#include <climits>
#include <cstdlib>
#include <malloc.h>
#include <sys/mman.h>

namespace tosa_rewrite {

void keepFreedMemory() {
  mallopt(M_MMAP_MAX, 0);
  mallopt(M_TRIM_THRESHOLD, INT_MAX);
}

void preferHugePages(size_t bytes) {
  constexpr size_t hugePage = 2 << 20;
  auto *growth = static_cast<char *>(std::malloc(hugePage + bytes));
  if (!growth)
    return;
  size_t gap = llvm::offsetToAlignedAddr(growth, llvm::Align(hugePage));
  madvise(growth + gap, bytes, MADV_HUGEPAGE);
  // What lies before the first huge page is kept, and never touched.
  llvm::BuryPointer(std::realloc(growth, gap + 1));
}

void dropMappedPages(const llvm::MemoryBuffer &file) {
  // LLVM's `dontNeedIfMmap` does nothing with glibc.
  if (file.getBufferKind() == llvm::MemoryBuffer::MemoryBuffer_MMap)
    madvise(const_cast<char *>(file.getBufferStart()), file.getBufferSize(),
            MADV_DONTNEED);
}

} // namespace tosa_rewrite
