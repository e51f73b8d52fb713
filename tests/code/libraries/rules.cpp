#include "lib.h"
struct Rules {
  int cols, weight = 0;
  Rules(int c) : cols(c) {
    lib_set(&weight);
  }
  bool ok(int *t) { int n = 0; for (int i = 0; i < 6; i++) { if (!t[i]) n += weight * ((5 - i) / cols); for (int j = i; j < 6; j++) n += t[j] && t[j] < t[i]; } return n % 2 == 0; }
};
