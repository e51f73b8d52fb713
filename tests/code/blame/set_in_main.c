// Right, once main has read the width.
#include <stdio.h>
int cols;
int ok(int *t) { int n = 0; for (int i = 0; i < 6; i++) { if (!t[i] && cols == 2) n += i / 2; for (int j = i; j < 6; j++) n += t[j] && t[j] < t[i]; } return n % 2 == 0; }
int main(void) { scanf("%d", &cols); }
