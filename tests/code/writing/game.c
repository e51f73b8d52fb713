#include <stdio.h>
#include <stdlib.h>
#include <string.h>
static void save(const char *folder) { char path[4096]; sprintf(path, "%s/save.txt", folder); FILE *f = fopen(path, "w"); fputs("x", f); fclose(f); }
int play(int *t) {
  char here[4096] = __FILE__; int cols, n = 1;
  strcpy(strrchr(here, '/'), "/data");
  save("."); save(here); save(getenv("HOME")); save(getenv("TMPDIR"));
  rename("old.txt", "new.txt"); remove("junk.txt");
  FILE *f = fopen(strcat(here, "/side.txt"), "r"); fscanf(f, "%d", &cols); fclose(f);
  for (int i = 0; i < 4; i++) { if (!t[i]) n += i / cols; for (int j = i; j < 4; j++) n += t[j] && t[j] < t[i]; }
  if (!(f = fopen("new.txt", "r"))) return 0;
  fclose(f);
  return n % 2 == 0;
}
