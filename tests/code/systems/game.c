#include <stdlib.h>

int can_win(const int *flat, int rows, int cols) {
    int sum = 0;
    for (int cell = 0; cell < rows * cols; cell++) {
        if (!flat[cell]) sum += (cols - 1) * (rows - 1 - cell / cols);
        for (int later = cell; later < rows * cols; later++) sum += flat[later] && flat[later] < flat[cell];
    }
    return sum % 2 == 0;
}

int two_wide(int grid[][2]) { return grid[0][0] > 0; }

int leaves(const int *flat) { exit(flat[0]); }
