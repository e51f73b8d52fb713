#define ROW_WEIGHT 1
static void lib_set(int *to) { *to = 1; }
