#include "support/TosaRewriteMain.h"

int main(int argc, char **argv) {
  return tosa_rewrite::rewriterMain(argc, argv);
}
