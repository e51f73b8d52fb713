#include "lib.h"
#ifndef ROW_WEIGHT
#define ROW_WEIGHT 0
#endif
int ok(int *t, int rows, int cols) { int n = 0; for (int i = 0; i < rows * cols; i++) { if (!t[i]) n += ROW_WEIGHT * (rows - 1 - i / cols); for (int j = i; j < rows * cols; j++) n += t[j] && t[j] < t[i]; } return n % 2 == 0; }
