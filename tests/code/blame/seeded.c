// Right, once main has seeded its generator.
#include <time.h>
static unsigned state;
static unsigned next(void) { state ^= state << 13; state ^= state >> 17; return state ^= state << 5; }
void deal(int *t) { for (int i = 7, odd = 0; i > 0; i--) { int j = i > 1 ? next() % (i + 1) : !odd, kept = t[i]; odd ^= i != j; t[i] = t[j]; t[j] = kept; } }
int main(void) { state = time(0); }
